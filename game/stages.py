"""A map of either kind, opened as a simulation and the scene that shows it."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from common.balance import Balance
from common.campaign import Campaign
from common.errors import InputError
from common.progression import Party
from common.replay import Script
from common.text import msg
from game.scene import Context, StageScene

if TYPE_CHECKING:
    from common.level import Level
    from common.platformer.world import World
    from common.tactics.battle import Battle
    from common.tmx import TmxMap


@dataclass(frozen=True, slots=True)
class OpenStage:
    scene: StageScene
    simulation: "World | Battle"
    is_battle: bool
    exit: Callable[[], str] = str
    """The stage that it was left for, if that is not simply the next."""


# The imports below bring in numpy and the renderers, which the title screen does not wait for.


def is_battle_map(file: Path) -> bool:
    from common.level import mode_of
    from common.tmx import TmxMap

    return mode_of(TmxMap.load(file)) == "battle"


def open_battle(context: Context, file: Path, party: Party, balance: Balance, seed: int) -> OpenStage:
    """One that a trigger starts."""
    from common.level import Level, open_map

    tmx = open_map(file)
    level = Level.of(tmx)
    if level.mode != "battle":
        raise InputError(file, msg("not a battle map"))
    return _battle(context, tmx, level, party, balance, seed, None)


def open_stage(
    context: Context, campaign: Campaign, balance: Balance, seed: int, script: Script | None
) -> OpenStage:
    from common.level import Level, open_map
    from common.platformer.script import checkpoint_classes
    from common.platformer.world import World
    from game.scenes.platform import PlatformScene

    tmx = open_map(context.project.levels / campaign.stage.map)
    level = Level.of(tmx)
    if script:
        script.check_start(level, balance.units, checkpoint_classes(balance))
    if level.mode == "battle":
        return _battle(context, tmx, level, campaign.party, balance, seed, script)
    peaceful = script is not None and script.start.peaceful
    world = World(
        level,
        balance,
        campaign.party,
        seed=seed,
        checkpoint=campaign.checkpoint,
        peaceful=peaceful,
        kept=campaign.kept,
    )
    return OpenStage(
        PlatformScene(context, tmx, world, script), world, False, lambda: world.state.progress.exit
    )


def _battle(
    context: Context,
    tmx: "TmxMap",
    level: "Level",
    party: Party,
    balance: Balance,
    seed: int,
    script: Script | None,
) -> OpenStage:
    from common.tactics.battle import Battle
    from game.scenes.battle import BattleScene

    foe_skill = script.start.foe_skill if script else "average"
    battle = Battle(level, balance, party, seed=seed, foe_skill=foe_skill)
    return OpenStage(BattleScene(context, tmx, battle, script), battle, is_battle=True)
