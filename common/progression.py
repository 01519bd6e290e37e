"""XP, levels and attribute points: one implementation for both kinds of stage and for predictions."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, Self, get_args

from pydantic import Field

from common.balance.progression import Progression
from common.events import Event, LevelUp, Xp, XpShare
from common.tables import Table

Attribute = Literal["hp", "atk", "def", "spd"]
ATTRIBUTES: tuple[Attribute, ...] = get_args(Attribute)
_MOST = 1_000_000
_REWARD = 0
"""What a stage's reward is claimed as. No object has this id."""


class Allocation(Table):
    """Points spent. `allocation["def"]` reads one, and `Allocation.of({"def": 2})` makes one."""

    hp: int = Field(default=0, ge=0, le=_MOST)
    atk: int = Field(default=0, ge=0, le=_MOST)
    def_: int = Field(default=0, ge=0, le=_MOST, alias="def")
    spd: int = Field(default=0, ge=0, le=_MOST)

    @classmethod
    def of(cls, points: Mapping[Attribute, int]) -> Self:
        return cls.model_validate(points)

    @property
    def total(self) -> int:
        return self.hp + self.atk + self.def_ + self.spd

    def __getitem__(self, attribute: Attribute) -> int:
        return {"hp": self.hp, "atk": self.atk, "def": self.def_, "spd": self.spd}[attribute]

    def __add__(self, other: "Allocation") -> Self:
        return self.of({attribute: self[attribute] + other[attribute] for attribute in ATTRIBUTES})


class Sheet(Table):
    """A character. The level is stored and not derived, so a changed curve takes none away."""

    level: int = Field(default=1, ge=1)
    xp: int = Field(default=0, ge=0)
    unspent: int = Field(default=0, ge=0)
    allocation: Allocation = Field(default_factory=Allocation)
    extra_hp: int = Field(default=0, ge=0, le=_MOST)
    """From hearts."""
    weapon: str | None = None
    armor: str | None = None
    """What the player has equipped. `None` leaves it to the map and the unit's row."""
    joined: bool = False
    """A companion has, once she has fought in a battle that was won. She then assists on platform stages."""

    def having_joined(self) -> Self:
        return self.model_copy(update={"joined": True})

    def with_xp(self, gained: int) -> Self:
        return self.model_copy(update={"xp": self.xp + gained})

    def levelled(self, rules: Progression) -> Self:
        """After every level that its XP has earned."""
        level = _level_at(self.xp, rules, self.level)
        unspent = self.unspent + (level - self.level) * rules.points_per_level
        return self.model_copy(update={"level": level, "unspent": unspent})

    def spending(self, points: Allocation) -> Self:
        if points.total > self.unspent:
            raise ValueError(f"{points.total} points cannot be spent out of {self.unspent}")
        update = {"unspent": self.unspent - points.total, "allocation": self.allocation + points}
        return self.model_copy(update=update)


def xp_for_defeating(enemy_level: int, rules: Progression) -> int:
    return enemy_level * rules.xp_per_enemy_level


def xp_to_leave(level: int, rules: Progression) -> int | None:
    """The XP in all that takes a character from `level` to the next. `None` at the top level."""
    if level >= rules.max_level:
        return None
    if rules.thresholds:
        return rules.thresholds[level - 1] if level <= len(rules.thresholds) else None
    return round(rules.base * math.pow(level, rules.exponent))


def _level_at(xp: int, rules: Progression, at_least: int = 1) -> int:
    level = at_least
    while (needed := xp_to_leave(level, rules)) is not None and xp >= needed:
        level += 1
    return level


def level_progress(sheet: Sheet, rules: Progression) -> float:
    """How far through its level a character is, from 0 to 1."""
    goal = xp_to_leave(sheet.level, rules)
    if goal is None or sheet.xp >= goal:
        return 1
    start = xp_to_leave(sheet.level - 1, rules) if sheet.level > 1 else 0
    return (sheet.xp - start) / (goal - start) if start is not None and sheet.xp > start else 0


class Party:
    """The characters' sheets during one stage, by unit id. A simulation awards XP through it.

    `claimed` holds the ids of this stage's enemies that have given their XP, and its hearts and items taken.
    """

    def __init__(
        self,
        sheets: Mapping[str, Sheet] | None = None,
        *,
        levelling: bool = True,
        claimed: Iterable[int] = (),
        bag: Mapping[str, int] | None = None,
        xp_share: float = 0,
    ) -> None:
        self.sheets = dict(sheets or {})
        self.levelling = levelling
        self.claimed = set(claimed)
        self.bag = Counter(bag)
        """The items that nobody holds, by id."""
        self.xp_share = xp_share
        """Of the XP that a character earns, how much each of the others gains on top."""

    def sheet(self, character: str) -> Sheet:
        return self.sheets.get(character) or self.sheets.setdefault(character, Sheet())

    def copy(self) -> "Party":
        return Party(
            self.sheets, levelling=self.levelling, claimed=self.claimed, bag=self.bag, xp_share=self.xp_share
        )

    def spend(self, character: str, points: Allocation) -> None:
        self.sheets[character] = self.sheet(character).spending(points)

    def award(
        self,
        character: str,
        name: str,
        enemy_id: int,
        enemy_level: int,
        rules: Progression,
        members: Iterable[str] = (),
    ) -> list[Event]:
        """Give a placed enemy's XP, once. `name` is what the character goes by in events.

        `members` are all the party's characters, for the mode's share.
        """
        if not self.levelling or enemy_id in self.claimed:
            return []
        self.claimed.add(enemy_id)
        gained = xp_for_defeating(enemy_level, rules)
        self.sheets[character] = self.sheet(character).with_xp(gained)
        events: list[Event] = [Xp(name, gained, enemy_id)]
        share = round(gained * self.xp_share)
        for other in members:
            if share and other != character:
                self.sheets[other] = self.sheet(other).with_xp(share)
                events.append(XpShare(other, share))
        return events

    def claim_reward(self, items: Sequence[str]) -> Sequence[str]:
        """Put what a battle gives in the bag, once in a playthrough. Returns what went in."""
        if not items or _REWARD in self.claimed:
            return ()
        self.claimed.add(_REWARD)
        self.bag.update(items)
        return items

    def check_level(self, character: str, name: str, rules: Progression) -> list[Event]:
        """The check that follows a combat: one event for each level gained."""
        if not self.levelling:
            return []
        before = self.sheet(character)
        after = self.sheets[character] = before.levelled(rules)
        return [LevelUp(name, level) for level in range(before.level + 1, after.level + 1)]


def sheet_at(level: int, rules: Progression) -> Sheet:
    """A character who has just reached `level`, or the top level if that is lower."""
    needed = (xp_to_leave(below, rules) or 0 for below in range(1, level))
    return Sheet(xp=max(needed, default=0)).levelled(rules)


def spent_evenly(sheet: Sheet) -> Sheet:
    """With its points dealt round, from the top of the game's menu."""
    each, extra = divmod(sheet.unspent, len(ATTRIBUTES))
    dealt = sheet.allocation.total
    turns = {it: (at - dealt) % len(ATTRIBUTES) for at, it in enumerate(ATTRIBUTES)}
    return sheet.spending(Allocation.of({it: each + (turn < extra) for it, turn in turns.items()}))
