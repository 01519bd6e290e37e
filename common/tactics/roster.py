"""A battle map's units, checked against the balance table."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import count
from typing import Self

from common.balance import NO_ITEM, Balance
from common.level import Level, Thing, read_leniently
from common.problems import Problem, Severity
from common.tactics.briefing import Briefing, read_briefing
from common.tactics.grid import Cell
from common.tactics.ground import battle_grid
from common.tactics.muster import free_cell
from common.tactics.placement import Placement
from common.text import Message, msg, plain_name, unknown_name
from common.vocabulary import MARKERS, BattleProperties, Team

# A map may use these words for ends of its own, so a value that means nothing here does not stop the battle.
_OPTIONAL = ("role", "round", "stance")
_ROUT = Briefing()


@dataclass(frozen=True, slots=True)
class Roster:
    """In the map's order. A unit whose properties cannot be used is left out."""

    placements: tuple[Placement, ...]
    problems: tuple[Problem, ...]
    briefing: Briefing = _ROUT

    @classmethod
    def of(cls, level: Level, balance: Balance) -> Self:
        muster = _Muster(level, balance)
        things = level.of_kind(*balance.units)
        placements = tuple(filter(None, map(muster.place, things, _unique_names(things))))
        briefing = _ROUT
        if len(placements) == len(things):
            muster.check_teams(placements)
            muster.check_arrivals(placements, things)
            briefing = read_briefing(level, balance, muster.grid, placements, muster.problems)
        muster.check_strays()
        return cls(placements, (*level.problems, *muster.problems), briefing)


def default_team(kind: str, balance: Balance) -> Team:
    return "ally" if balance.units[kind].party else "enemy"


def _unique_names(things: list[Thing]) -> list[str]:
    """`wolf`, `wolf2`, `wolf3`, skipping any number that a designer has used."""
    wanted = [" ".join(thing.name.split()) or thing.kind for thing in things]
    taken = set(map(plain_name, wanted))
    numbers: dict[str, count[int]] = {}
    names = []
    for name in wanted:
        if (key := plain_name(name)) in numbers:
            names.append(next(f"{name}{number}" for number in numbers[key] if f"{key}{number}" not in taken))
            taken.add(plain_name(names[-1]))
        else:
            numbers[key] = count(2)
            names.append(name)
    return names


class _Muster:
    def __init__(self, level: Level, balance: Balance) -> None:
        self.level, self.balance = level, balance
        self.problems: list[Problem] = []
        self.grid = battle_grid(level, balance)
        self._standing: dict[Cell, Thing] = {}

    def place(self, thing: Thing, name: str) -> Placement | None:
        own, refused = read_leniently(thing.properties, BattleProperties)
        self._check_cell(thing, from_the_start=(own.round or 1) == 1)
        for error in refused:
            severity = Severity.ERROR if error.key[0] in _OPTIONAL else Severity.FATAL
            self._note(
                severity, thing, msg("{key}: {cause}", key=error.key[0], cause=error.cause), "bad_value"
            )
        if any(error.key[0] not in _OPTIONAL for error in refused) or not self._names_are_known(thing, own):
            return None
        team = own.team or default_team(thing.kind, self.balance)
        if team == "ally" and self.balance.units[thing.kind].party and (own.level or 1) > 1:
            self._note(
                Severity.WARNING,
                thing,
                msg("level: a character's level is the one that it has earned"),
                "ignored",
            )
        title = name if plain_name(thing.name) not in ("", thing.kind) else ""
        title_es = str(thing.properties.get("name_es", "")).strip()
        return Placement(thing.id, name, thing.kind, team, thing.cell, own, title, title_es)

    def check_teams(self, placements: Iterable[Placement]) -> None:
        teams = {it.team for it in placements if it.round == 1 or it.team == "enemy"}
        for team, cause in (
            ("ally", msg('no ally. Add a unit of the party, or one whose team is "ally"')),
            ("enemy", msg('no foe. Add an enemy, or a unit whose team is "enemy"')),
        ):
            if team not in teams:
                self.problems.append(Problem(Severity.FATAL, self.level.path, cause, code="missing_team"))

    def check_arrivals(self, placements: Sequence[Placement], things: Sequence[Thing]) -> None:
        """Each reinforcement needs a cell, even if nobody has moved by the time that it comes."""
        taken = set(self._standing)
        for placement, thing in sorted(zip(placements, things, strict=True), key=lambda pair: pair[0].round):
            if placement.round == 1 or not self.grid.is_floor(placement.cell):
                continue
            if cell := free_cell(self.grid, placement.cell, taken):
                taken.add(cell)
            else:
                self._note(
                    Severity.ERROR,
                    thing,
                    msg("no free cell for this reinforcement, here or nearby"),
                    "no_free_cell",
                )

    def check_strays(self) -> None:
        for thing in self.level.of_kind(*MARKERS, *self.balance.device_rows):
            self._note(
                Severity.WARNING, thing, msg("this belongs on platform maps, so it is left out"), "wrong_mode"
            )

    def _check_cell(self, thing: Thing, *, from_the_start: bool) -> None:
        if not self.grid.holds(thing.cell):
            self._note(Severity.FATAL, thing, msg("off the map"), "off_map")
        elif self.grid.is_wall(thing.cell):
            self._note(Severity.FATAL, thing, msg("inside a wall"), "inside_wall")
        elif not self.grid.is_floor(thing.cell):
            self._note(Severity.FATAL, thing, msg("over a pit"), "over_pit")
        elif from_the_start and (first := self._standing.setdefault(thing.cell, thing)) is not thing:
            self._note(
                Severity.FATAL, thing, msg("in the same cell as {other}", other=first.label), "same_cell"
            )

    def _names_are_known(self, thing: Thing, own: BattleProperties) -> bool:
        abilities, items = [*self.balance.abilities], [*self.balance.items, NO_ITEM]
        used = [("habilidades", msg("ability"), name, abilities) for name in own.habilidades or ()]
        used += [("weapon", msg("item"), own.weapon or NO_ITEM, items)]
        used += [("armor", msg("item"), own.armor or NO_ITEM, items)]
        unknown = [
            (key, unknown_name(kind, name, known)) for key, kind, name, known in used if name not in known
        ]
        for key, cause in unknown:
            self._note(Severity.FATAL, thing, msg("{key}: {cause}", key=key, cause=cause), "unknown_name")
        return not unknown

    def _note(self, severity: Severity, thing: Thing, cause: Message, code: str) -> None:
        self.problems.append(self.level.problem(severity, thing, cause, code))
