"""Draws the battlefield: the map, the marks on its floor, the units and what is happening to them."""

from dataclasses import dataclass
from math import sin

from pygame import Surface

from common.tactics.battle import Battle
from common.tactics.grid import Cell
from common.vocabulary import GOAL
from game.language import _
from game.render.figures import figure, sprite_of
from game.render.tilemap import Layers, MapRenderer
from game.scene import Context
from game.scenes.battle import hints, icons, overlays
from game.scenes.battle.animator import BattleAnimator
from game.scenes.battle.battle_input import BattleInput
from game.scenes.battle.board import Board
from game.scenes.battle.floor import FloorMarks
from game.scenes.battle.forecast_view import draw_outcome
from game.scenes.battle.layout import BOARD, TEAM_COLOURS
from game.scenes.battle.ranges import Ranges
from game.scenes.battle.unit_views import UnitView, draw_badges, draw_base, draw_health, draw_unit_view
from game.ui import palette
from game.ui.text import draw_text

_HEAD = 46
_FAINT = 80


@dataclass(frozen=True, slots=True)
class Battlefield:
    """One frame's worth of everything that the battlefield shows."""

    context: Context
    battle: Battle
    map_renderer: MapRenderer
    board: Board
    animator: BattleAnimator
    battle_input: BattleInput
    floor: FloorMarks
    ranges: Ranges | None
    """Only while the player is choosing, and nothing is moving."""
    all_threats: bool
    clock: int

    def draw(self, surface: Surface, blend: float) -> None:
        clip, board = surface.get_clip(), self.board
        surface.set_clip(BOARD)
        surface.fill(palette.INK)
        self._draw_scenery(surface, Layers.BEHIND)
        self.floor.draw(surface, board, self.ranges, self.all_threats)
        self._draw_places(surface)
        if (offer := self.battle_input.considered) and offer.path:
            overlays.draw_path(surface, board, offer.path)
        self._draw_units(surface, blend)
        self._label_held_goals(surface)
        if self.ranges:
            self._draw_plan(surface, self.ranges)
        self.animator.sparks.draw(surface, board)
        for x, y in board.hidden_sides:
            tip = BOARD.centerx + x * (BOARD.width // 2 - 4), BOARD.centery + y * (BOARD.height // 2 - 4)
            overlays.draw_pointer(surface, tip, (x, y), palette.MUTED)
        if self.ranges:
            self._draw_notes(surface, self.ranges)
        surface.set_clip(clip)

    def _draw_scenery(self, surface: Surface, layers: Layers) -> None:
        self.map_renderer.draw(
            surface.subsurface(BOARD), self.board.top_left, self.clock, layers, zoom=self.board.zoom
        )

    def _draw_places(self, surface: Surface) -> None:
        """Goals, and the cells where reinforcements are about to arrive."""
        board, sprites = self.board, self.context.sprites
        for goal in filter(board.shows, self.battle.objective.goals):
            sprites.animation(GOAL, "idle").draw(surface, board.box(goal).center, self.clock)
        for unit in self.animator.arrivals:
            box, pulse = board.box(unit.cell), round(2 * sin(self.clock / 8))
            image = figure(sprites, sprite_of(sprites, self.battle.balance, unit))
            image.draw(surface, board.feet(unit.cell), 0, -1 if unit.team == "enemy" else 1, _FAINT)
            overlays.draw_brackets(surface, box.inflate(pulse - 2, pulse - 2), TEAM_COLOURS[unit.team])
            icons.draw_icon(surface, sprites, icons.ARRIVAL, box.center, self.clock)

    def _draw_units(self, surface: Surface, blend: float) -> None:
        board, context, battle_input = self.board, self.context, self.battle_input
        unit_views = [it for it in self.animator.unit_views.values() if it.alpha and board.shows(it.spot)]
        unit_views.sort(key=lambda unit_view: (unit_view.spot.y, unit_view is self.animator.actor))
        placed = [(unit_view, board.feet(unit_view.at(blend))) for unit_view in unit_views]
        for unit_view, feet in placed:
            if unit_view.hp:
                lit = unit_view is self.animator.actor or unit_view.unit is battle_input.selected
                draw_base(surface, unit_view, feet, lit)
        marked = self._marked_cells(unit_views)
        for unit_view, feet in placed:
            x, y = _cell_of(unit_view)
            behind = ((x + side, y - 1) for side in (-1, 0, 1))
            watched = (
                board.box(cell)
                for cell in behind
                if cell in marked or (battle_input.selected and self.battle.grid.ground(cell).id)
            )
            draw_unit_view(surface, context, unit_view, feet, watched)
        self._draw_scenery(surface, Layers.FOREGROUND)
        for unit_view, feet in placed:
            if unit_view.hp:
                draw_health(surface, unit_view, feet, battle_input.considered)
                draw_badges(surface, context.sprites, unit_view, feet, self.clock)

    def _label_held_goals(self, surface: Surface) -> None:
        """A foe who stands on a goal hides its glow."""
        for goal in filter(self.board.shows, self.battle.objective.goals):
            if (holder := self.animator.unit_view_at(goal)) and holder.unit.team == "enemy":
                x, y = self.board.feet(goal)
                tip = x, y - _HEAD + round(2 * sin(self.clock / 8))
                overlays.draw_pointer(surface, tip, (0, 1), palette.GOOD)
                draw_text(surface, _("Goal"), (x, tip[1] - 9), palette.GOOD, anchor="midbottom", outline=True)

    def _draw_notes(self, surface: Surface, ranges: Ranges) -> None:
        """Of the cell under the cursor, and of a fall that the plan would risk: no HP bar warns of that."""
        battle, battle_input = self.battle, self.battle_input
        notes = hints.cell_notes(battle, battle_input.cursor, self.animator.arrivals)
        if unit := battle_input.selected:
            offer = battle_input.considered
            end = offer.path[-1] if offer and offer.path else unit.cell
            left = (it for it in ranges.throwers(unit, end) if not offer or offer.forecast.hp_after(it))
            if thrower := next(left, None):
                overlays.draw_lethal(surface, self.context.sprites, self.board.box(end), "!")
                notes.append(hints.pit_warning(battle, thrower, unit))
        if notes:
            overlays.draw_notes(surface, notes, self.board.box(battle_input.cursor))

    def _marked_cells(self, unit_views: list[UnitView]) -> set[Cell]:
        """Those that the player must be able to see, whatever their ground."""
        offer = self.battle_input.considered
        return {
            self.battle_input.cursor,
            *self.battle.objective.goals,
            *(unit.cell for unit in self.animator.arrivals),
            *map(_cell_of, unit_views),
            *(offer.path if offer else ()),
        }

    def _draw_plan(self, surface: Surface, ranges: Ranges) -> None:
        board, unit, offer = self.board, self.battle_input.selected, self.battle_input.considered
        cursor, bob = board.box(self.battle_input.cursor), round(2 * sin(self.clock / 8))
        if unit is None:
            for ally in self.battle.ready:
                x, y = board.feet(ally.cell)
                overlays.draw_pointer(surface, (x, y - _HEAD + bob), (0, 1), palette.GOLD)
        elif not (offer and offer.affected):
            reached = ranges.attacks(unit, offer.path[-1] if offer and offer.path else unit.cell)
            for box in (board.box(foe.cell) for foe in self.battle.foes_of(unit) if foe.cell in reached):
                overlays.draw_brackets(surface, box.inflate(4 + bob, 4 + bob), palette.GOLD)
            if self.battle_input.dragging and not offer:
                overlays.draw_aim(surface, board.box(unit.cell).center, cursor.center, self.clock)
        overlays.draw_brackets(surface, cursor.inflate(2, 2), palette.WHITE)
        if offer:
            draw_outcome(surface, board, self.context.sprites, self.battle, offer, self.clock)


def _cell_of(unit_view: UnitView) -> Cell:
    return round(unit_view.spot.x), round(unit_view.spot.y)
