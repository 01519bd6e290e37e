"""Which marks lie on the floor: the grid, goals, ranges, threats and an ability's area."""

from collections.abc import Collection, Hashable, Iterator

from pygame import Surface

from common.tactics.battle import Battle
from common.tactics.grid import Cell
from game.scenes.battle.battle_input import BattleInput
from game.scenes.battle.board import Board
from game.scenes.battle.overlays import Mark, Pattern, marked_tile, marks_of
from game.scenes.battle.ranges import Ranges

_Region = tuple[Pattern, Collection[Cell]]


class FloorMarks:
    """One picture for each cell in view, chosen again only when the plan or the view has changed."""

    def __init__(self, battle: Battle, battle_input: BattleInput) -> None:
        self._battle, self._input = battle, battle_input
        self._state: Hashable = None
        self._tiles: list[tuple[Surface, int, int]] = []

    def draw(self, surface: Surface, board: Board, ranges: Ranges | None, all_threats: bool) -> None:
        """There are `ranges` only while the player is choosing."""
        (left, top), view = board.origin, board.view
        state = board, view, ranges and (ranges, all_threats, self._input.state)
        if state != self._state:
            self._state = state
            floor = {(x, y) for x in view[0] for y in view[1] if self._battle.grid.is_floor((x, y))}
            regions = [("goal", self._battle.objective.goals), *self._ranges(floor, ranges, all_threats)]
            marks: dict[Cell, tuple[Mark, ...]] = dict.fromkeys(floor, (("grid", ()),))
            for pattern, cells in regions:
                for cell, mark in marks_of(pattern, set(cells), floor):
                    marks[cell] += (mark,)
            boxes = ((board.box(cell), mark) for cell, mark in marks.items())
            self._tiles = [(marked_tile(mark, box.size), box.x - left, box.y - top) for box, mark in boxes]
        surface.fblits([(tile, (left + x, top + y)) for tile, x, y in self._tiles])

    def _ranges(self, floor: set[Cell], ranges: Ranges | None, all_threats: bool) -> Iterator[_Region]:
        if ranges is None:
            return
        battle, unit, offer = self._battle, self._input.selected, self._input.considered
        pointed, foes = battle.unit_at(self._input.cursor), battle.foes_of(battle.ready[0])
        inspected = [pointed] if pointed and pointed in foes and not (offer or self._input.menu) else []
        yield "hatch", ranges.threatened(floor, foes if all_threats else inspected, unit)
        if unit is None:
            if pointed and pointed.team == "ally" and pointed not in battle.ready:
                yield "dot", ranges.moves(pointed)
        elif offer and not (offer.only_moves or offer.only_waits):
            yield "cross", ranges.aims(unit, offer.ability, offer.context.origin)
            yield "blast", offer.area
        else:
            moves = ranges.moves(unit)
            yield "dot", moves
            yield "cross", ranges.attacks(unit, offer.path[-1] if offer and offer.path else unit.cell)
            yield "corner", ranges.threatened(floor & (moves | {unit.cell}), foes, unit)
