"""Tries the proposals for a flaw, the smallest first, and offers those that are proved."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from common.analysis.repair.edits import MapEdit, Move, area_of
from common.analysis.repair.flaws import Flaw, find_impasse, flaws_of
from common.analysis.repair.materials import Materials
from common.analysis.repair.proof import might_cross, route_by_way_of
from common.analysis.repair.proposals import Proposal, proposals
from common.analysis.routes.locks.dead_end import Cause
from common.analysis.routes.memory import Memory
from common.analysis.routes.survey import Footing, Point, Reach, Route, survey
from common.balance import Balance
from common.errors import InputError
from common.level import Level
from common.platformer.layout import Layout
from common.problems import Severity
from common.text import Message, msg
from common.tmx import TmxMap

MOST_OFFERED = 3
_MOST_PLACES = 5  # That one repair may change, where one break hides the next.
_MOST_TRIES = 8  # Quick ones, for each kind of fix at each place.
_MOST_SEARCHES = 12  # Of the whole stage, for each repair.


@dataclass(frozen=True, slots=True)
class Repair:
    """It holds only for the map that it was found for."""

    kind: str
    title: Message
    edits: tuple[MapEdit, ...]
    size: int
    """The cells of terrain that it changes, and those that it moves a thing by."""
    route: Route
    """To the goal of the mended map, by way of what was wrong."""
    reach: Reach
    """Of the mended map."""

    @property
    def summary(self) -> Message:
        """With where it is, and how large."""
        first = self.edits[0]
        if isinstance(first, Move):
            return msg("{fix} to {x}, {y} px", fix=self.title, x=first.end[0], y=first.end[1])
        column, row = area_of(first.cells)[:2]
        return msg(
            "{fix} at {column}, {row} (cells: {count})",
            fix=self.title,
            column=column,
            row=row,
            count=self.size,
        )

    def apply(self, tmx: TmxMap) -> None:
        for edit in self.edits:
            edit.apply(tmx)


def repairs(
    tmx: TmxMap,
    balance: Balance,
    reach: Reach,
    flaw: Flaw,
    tilesets: Sequence[Path] = (),
    but: Collection[str] = (),
) -> Iterator[Repair]:
    """One of each kind that works, `but` for some. `tmx` is edited meanwhile, and is as it was at each."""
    return _Search(tmx, balance, reach, flaw, tilesets).run(set(but))


class _Search:
    def __init__(
        self, tmx: TmxMap, balance: Balance, reach: Reach, flaw: Flaw, tilesets: Sequence[Path]
    ) -> None:
        self._tmx, self._balance, self._before, self._flaw = tmx, balance, reach, flaw
        self._tilesets, self._searches_left = tilesets, _MOST_SEARCHES
        self._level, self._memory = Level.of(tmx), Memory()
        self._old_errors = self._errors(self._level)

    def run(self, taken: set[str]) -> Iterator[Repair]:
        for proposal in self._hopeful(self._level, self._before, self._flaw, taken):
            if repair := self._complete([proposal], self._before):
                taken.add(repair.kind)
                self._searches_left = _MOST_SEARCHES
                yield repair

    def _hopeful(self, level: Level, reach: Reach, flaw: Flaw, taken: Collection[str]) -> Iterator[Proposal]:
        impasse = find_impasse(level, self._balance, reach, flaw)
        if impasse is None:
            return
        tried: list[str] = []
        for proposal in proposals(impasse, Materials(self._tmx, level, self._balance, self._tilesets)):
            if self._searches_left <= 0:
                return
            if proposal.kind in taken or tried.count(proposal.kind) >= _MOST_TRIES:
                continue
            tried.append(proposal.kind)
            with self._trying(proposal) as is_made:
                crossing = proposal.crossing
                passes = is_made and (
                    not crossing or might_cross(self._tmx, self._balance, impasse.cells, crossing)
                )
            if passes:
                yield proposal

    def _complete(self, made: list[Proposal], last: Reach) -> Repair | None:
        """All but the newest of `made` are in the map. If it only gets him to another break, that is next."""
        with self._trying(made[-1]):
            level = Level.of(self._tmx)
            if not self._errors(level) <= self._old_errors:
                return None
            self._searches_left -= 1
            # A way on that only the search of the buttons finds is a poor fix, and slow to rule out.
            reach = survey(level, self._balance, memory=self._memory, buttons=self._flaw.kind != "goal")
            if reach is None or reach.gave_up or not set(reach.missed) <= set(self._before.missed):
                return None
            left = self._left_to_mend(reach, made)
            if left is None:
                return self._proved(level, reach, made)
            if len(made) < _MOST_PLACES and self._has_got_further(last, reach, made[-1]):
                for proposal in self._hopeful(level, reach, left, ()):
                    if repair := self._complete([*made, proposal], reach):
                        return repair
        return None

    def _left_to_mend(self, reach: Reach, made: list[Proposal]) -> Flaw | None:
        """The flaw itself, or a trap that the fix has made. Those beyond a goal's fix were there before."""
        flaw, flaws = self._flaw, flaws_of(reach)
        if lasting := next(
            (it for it in flaws if it.kind == "goal" or (it.ids and it[:2] == flaw[:2])), None
        ):
            return lasting
        if flaw.kind == "trap" and self._footing(reach, flaw.point) == Footing.TRAP:
            return flaw
        new = [
            it for it in flaws if it.kind == "trap" and self._footing(self._before, it.point) != Footing.TRAP
        ]
        if flaw.kind == "goal":
            edits = (it for proposal in made for it in proposal.edits if not isinstance(it, Move))
            areas = [area_of(it.cells).grown(2) for it in edits]
            new = [it for it in new if any(area.contains(*self._cell(it.point)) for area in areas)]
        return next(iter(new), None)

    def _has_got_further(self, last: Reach, reach: Reach, proposal: Proposal) -> bool:
        """On to ground that was there before, or to a thing."""
        gained = (last.footing == Footing.NOT_FOUND) & (reach.footing > Footing.NOT_FOUND)
        freed = (last.footing == Footing.TRAP) & (reach.footing != Footing.TRAP) & (reach.footing > 0)
        return bool(gained.any() or freed.any()) or len(reach.missed) < len(last.missed)

    def _proved(self, level: Level, reach: Reach, made: list[Proposal]) -> Repair | None:
        route = reach.route
        if route and self._flaw.kind != "goal":
            if not _soft_locks(reach) <= _soft_locks(self._before):
                return None
            route = route_by_way_of(level, self._balance, self._flaw)
        if route is None:
            return None
        first, edits = made[0], tuple(it for proposal in made for it in proposal.edits)
        title = (
            msg("{fix}, and {count} more", fix=first.title, count=len(made) - 1) if made[1:] else first.title
        )
        return Repair(first.kind, title, edits, sum(it.size for it in made), route, reach)

    @contextmanager
    def _trying(self, proposal: Proposal) -> Iterator[bool]:
        """False if the map has no room for it, as for another layer."""
        try:
            with self._tmx.edit() as change:
                for edit in proposal.edits:
                    edit.apply(self._tmx)
        except InputError:
            yield False
            return
        try:
            yield True
        finally:
            change.undo()

    def _errors(self, level: Level) -> set[tuple[str, int | None]]:
        """A fix must not bury a thing, nor take the ground from under one."""
        problems = Layout.of(level, self._balance).problems
        return {(it.code, it.object_id) for it in problems if it.severity > Severity.WARNING or it.object_id}

    def _cell(self, point: Point) -> tuple[int, int]:
        return point[0] // self._tmx.tile_width, point[1] // self._tmx.tile_height

    def _footing(self, reach: Reach, point: Point) -> int:
        (column, row), bounds = self._cell(point), self._level.marks.area
        return int(reach.footing[row - bounds.y, column - bounds.x]) if bounds.contains(column, row) else 0


def _soft_locks(reach: Reach) -> set[tuple[Cause, int | None]]:
    return {(it.cause, it.thing) for it in reach.dead_ends if it.cause is not Cause.TRAP}
