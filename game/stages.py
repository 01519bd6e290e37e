"""A map of either kind, opened as a simulation and the scene that shows it."""

from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from common.balance import Balance
from common.campaign import Campaign
from common.events import Outcome
from common.replay import Script
from game.scene import Context, StageScene


class _Simulation(Protocol):
    @property
    def outcome(self) -> Outcome: ...


@dataclass(frozen=True, slots=True)
class OpenStage:
    scene: StageScene
    simulation: _Simulation
    is_battle: bool


# The imports below bring in numpy and the renderers, which the title screen does not wait for.


def is_battle_map(file: Path) -> bool:
    from common.level import mode_of
    from common.tmx import TmxMap

    return mode_of(TmxMap.load(file)) == "battle"


def open_stage(
    context: Context, campaign: Campaign, balance: Balance, seed: int, script: Script | None
) -> OpenStage:
    from common.level import Level, open_map
    from common.platformer.world import World
    from game.scenes.platform import PlatformScene

    tmx = open_map(context.project.levels / campaign.stage.map)
    level = Level.of(tmx)
    if script:
        script.check_start(level, balance.units)
    if level.mode == "battle":
        from common.tactics.battle import Battle
        from game.scenes.battle import BattleScene

        foe_skill = script.start.foe_skill if script else "average"
        battle = Battle(level, balance, campaign.party, seed=seed, foe_skill=foe_skill)
        return OpenStage(BattleScene(context, tmx, battle, script), battle, is_battle=True)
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
    return OpenStage(PlatformScene(context, tmx, world, script), world, is_battle=False)
