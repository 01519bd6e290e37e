"""What predictions start from: a table, and the stages of a playthrough with what is placed in them."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple, Self

from common.balance import HERO, Balance
from common.campaign_table import CampaignTable, StageRow
from common.errors import InputError
from common.level import Level
from common.platformer.device import Aim
from common.platformer.enemy import Placement
from common.platformer.layout import Layout
from common.platformer.pickup import PlacedPickup
from common.project import Project
from common.tables import Reference, keys_referring_to
from common.tactics.roster import Roster
from common.tactics.stats import Stats

_USUAL_TILE = 16, 16


class Stage(NamedTuple):
    id: str
    row: StageRow
    level: Level

    @classmethod
    def of_map(cls, level: Level, campaign: CampaignTable, project: Project) -> "Stage":
        row = campaign.stage_of(project, level.path)
        return cls(
            next((name for name, it in campaign.stages.items() if it is row), level.path.stem), row, level
        )


@dataclass(frozen=True, slots=True)
class Cast:
    """Who and what is in a stage."""

    earners: tuple[str | None, ...]
    """Each ally that can strike a last blow: the character whose sheet gains by it, or `None` for a guest."""
    foe_levels: tuple[int, ...]
    boss_levels: tuple[int, ...] = ()
    enemies: tuple[Placement, ...] = ()
    """Of a platform stage, with its bosses."""
    potions: int = 0
    """Those that are placed. A potion is any pickup that heals."""
    heals: tuple[float, ...] = ()
    """The HP in each of them."""
    drops: tuple[tuple[float, float], ...] = ()
    """The chance of each potion that an enemy or a device may leave, and the HP in it."""

    @classmethod
    def of(cls, level: Level, balance: Balance) -> Self:
        if level.mode == "battle":
            placed = Roster.of(level, balance).placements
            allies = [it.kind for it in placed if it.team == "ally"]
            characters = dict.fromkeys(kind for kind in allies if balance.units[kind].party)
            guests = [None] * (len(allies) - len(characters))
            levels = (Stats.of(it.kind, balance, it.own).level for it in placed if it.team == "enemy")
            return cls((*characters, *guests), tuple(levels))
        layout = Layout.of(level, balance)
        healing = {
            name: row.healing for name, row in balance.pickup_classes.items() if row.AIM is Aim.HEALING
        }
        heals = [
            it.row.healing for it in layout.devices if isinstance(it, PlacedPickup) and it.row_id in healing
        ]
        rolls = [it for enemy in layout.enemies for it in enemy.row.rolls]
        rolls += [it for device in layout.devices for it in device.rolls]
        return cls(
            (HERO,),
            tuple(enemy.level for enemy in layout.enemies if not enemy.is_boss),
            tuple(enemy.level for enemy in layout.enemies if enemy.is_boss),
            layout.enemies,
            len(heals),
            tuple(heals),
            tuple((it.chance, healing[it.item]) for it in rolls if it.item in healing),
        )


@dataclass(frozen=True)
class Outlook:
    balance: Balance
    stages: tuple[Stage, ...]
    """In the order of play."""
    levelling: bool = True
    xp_share: float = 0
    side_stages: tuple[Stage, ...] = ()
    """Those outside the mode that a second exit leads to."""
    battles: tuple[tuple[str, Level], ...] = ()
    """The maps that triggers start, by the names that they give."""

    @classmethod
    def of_mode(
        cls,
        balance: Balance,
        campaign: CampaignTable,
        mode: str,
        project: Project,
        read: Callable[[Path], Level] = Level.load,
    ) -> Self:
        """The mode's own difficulty is put in force."""
        balance = balance.on(campaign.modes[mode].difficulty)
        rows = [(name, campaign.stages[name]) for name in campaign.modes[mode].stages]
        stages = [Stage(name, row, read((project.levels / row.map).resolve())) for name, row in rows]
        battles: dict[str, Level] = {}
        for stage in stages:  # It grows as side stages are found. Problems lists any that cannot be read.
            for name in _named_by_devices(stage.level, balance, "stage"):
                if name in campaign.stages and all(it.id != name for it in stages):
                    with suppress(InputError):
                        row = campaign.stages[name]
                        stages.append(Stage(name, row, read((project.levels / row.map).resolve())))
            for name in _named_by_devices(stage.level, balance, "map"):
                with suppress(InputError):
                    battles[name] = read((project.levels / name).resolve())
        own, side = tuple(stages[: len(rows)]), tuple(stages[len(rows) :])
        rules = campaign.modes[mode]
        return cls(balance, own, rules.levelling, rules.xp_share, side, tuple(battles.items()))

    @property
    def every_stage(self) -> tuple[Stage, ...]:
        return *self.stages, *self.side_stages

    def battles_in(self, stage: Stage) -> dict[str, Level]:
        """Those that its triggers start."""
        named = _named_by_devices(stage.level, self.balance, "map")
        return {name: level for name, level in self.battles if name in named and level.mode == "battle"}

    def battle_stages_in(self, stage: Stage) -> dict[str, Stage]:
        """`battles_in`, each as a stage of its own."""
        return {
            name: Stage(level.path.stem, StageRow(map=name, name=level.path.stem), level)
            for name, level in self.battles_in(stage).items()
        }

    @cached_property
    def casts(self) -> tuple[Cast, ...]:
        return tuple(map(self.cast_of, self.stages))

    @cached_property
    def _known_casts(self) -> dict[Path, tuple[Level, Cast]]:
        return {}

    @cached_property
    def paced(self) -> dict[object, Any]:
        """What `pacing` has worked out, which several figures start from."""
        return {}

    def cast_of(self, stage: Stage) -> Cast:
        level, known = stage.level, self._known_casts
        if level.path not in known or known[level.path][0] is not level:
            known[level.path] = level, Cast.of(level, self.balance)
        return known[level.path][1]

    def after(self, before: Self) -> Self:
        """Itself, with what `before` has worked out that still holds.

        No cast depends on the progression, nor a platform stage's on the row of a unit that is not in it.
        """
        now, old = self.balance, before.balance
        same_rules = now.model_copy(update={"progression": old.progression, "units": old.units})
        if replace(self, balance=same_rules) != before or now.units.keys() != old.units.keys():
            return self
        changed = {name for name, row in now.units.items() if row != old.units[name]}
        if not changed and now == old:
            return before
        for path, (level, cast) in before._known_casts.items():
            kinds = {it.kind for it in level.things} | {it.unit for it in cast.enemies}
            if not changed or (level.mode == "platform" and changed.isdisjoint(kinds)):
                self._known_casts[path] = level, cast
        return self

    def with_balance(self, balance: Balance) -> Self:
        return replace(self, balance=balance)

    def on(self, difficulty: str) -> Self:
        """Raises `InputError` if the table has no such row."""
        balance = self.balance.on(difficulty)
        return self if balance is self.balance else self.with_balance(balance)

    def alone(self, stage: Stage) -> Self:
        """One stage, for a new party, as in Skirmish."""
        return replace(self, stages=(stage,), side_stages=())

    def place_of(self, stage: Stage) -> int | None:
        """Where a map is first played, if it is."""
        return next((at for at, it in enumerate(self.stages) if it.level.path == stage.level.path), None)


def _named_by_devices(level: Level, balance: Balance, kind: Reference) -> list[str]:
    names: list[str] = []
    for name, usual in balance.devices.items():
        keys = keys_referring_to(type(usual), kind)
        for thing in level.of_kind(name) if keys else ():
            if row := level.read(thing, type(usual), [], usual):
                names += filter(None, (getattr(row, key) for key in keys))
    return names


def main_mode(campaign: CampaignTable) -> str | None:
    """The mode that there is most to balance in: the first with levelling."""
    return min(campaign.modes, key=lambda mode: not campaign.modes[mode].levelling, default=None)


def tile_size_of(stages: Iterable[Stage]) -> tuple[int, int]:
    """The first platform stage's."""
    return next((it.level.terrain.tile_size for it in stages if it.level.mode == "platform"), _USUAL_TILE)
