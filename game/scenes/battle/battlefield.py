"""Draws the battlefield: the map, the marks on its floor, the units and what is happening to them."""

from dataclasses import dataclass
from math import sin

from pygame import Surface

from common.tactics.ability import Forecast
from common.tactics.battle import Battle
from common.tactics.effects.move import Move
from common.tactics.effects.wait import Wait
from common.tactics.grid import Cell
from game.render.tilemap import Layers, MapRenderer
from game.scene import Context
from game.scenes.battle import overlays
from game.scenes.battle.animator import BattleAnimator
from game.scenes.battle.battle_input import BattleInput
from game.scenes.battle.board import Board
from game.scenes.battle.layout import BOARD
from game.scenes.battle.overlays import draw_region
from game.scenes.battle.ranges import Ranges
from game.scenes.battle.unit_views import draw_base, draw_health, draw_unit_view
from game.ui import palette

_GHOST = 130
_HEAD = 46


@dataclass(frozen=True, slots=True)
class Battlefield:
    """One frame's worth of everything that the battlefield shows."""

    context: Context
    battle: Battle
    map_renderer: MapRenderer
    board: Board
    animator: BattleAnimator
    battle_input: BattleInput
    ranges: Ranges
    forecast: Forecast
    planning: bool
    """The player is choosing, and nothing is moving."""
    all_threats: bool
    clock: int

    def draw(self, surface: Surface, blend: float) -> None:
        clip = surface.get_clip()
        surface.set_clip(BOARD)
        self._draw_scenery(surface, Layers.BEHIND)
        floor = set(filter(self.battle.grid.is_floor, self.board.cells_in_view()))
        draw_region(surface, self.board, floor, "grid")
        if self.planning:
            self._draw_ranges(surface, floor)
        self._draw_units(surface, blend)
        if self.planning:
            self._draw_plan(surface)
        self.animator.draw_effects(surface, self.board)
        for x, y in self.board.hidden_sides:
            tip = BOARD.centerx + x * (BOARD.width // 2 - 4), BOARD.centery + y * (BOARD.height // 2 - 4)
            overlays.draw_pointer(surface, tip, (x, y), palette.MUTED)
        surface.set_clip(clip)

    def _draw_scenery(self, surface: Surface, layers: Layers) -> None:
        self.map_renderer.draw(
            surface.subsurface(BOARD), self.board.top_left, self.clock, layers, zoom=self.board.zoom
        )

    def _draw_ranges(self, surface: Surface, floor: set[Cell]) -> None:
        battle, board, ranges, battle_input = self.battle, self.board, self.ranges, self.battle_input
        pointed, unit, ability = (
            battle.unit_at(battle_input.cursor),
            battle_input.selected,
            battle_input.considered,
        )
        foes = battle.foes_of(battle.ready[0])
        inspected = [pointed] if pointed in foes and pointed and not (ability or battle_input.menu) else []
        draw_region(
            surface, board, ranges.threatened(floor, foes if self.all_threats else inspected, unit), "hatch"
        )
        if unit is None:
            if pointed and pointed.team == "ally" and pointed not in battle.ready:
                draw_region(surface, board, ranges.moves(pointed), "dot")
        elif ability and not isinstance(ability, Move | Wait):
            draw_region(surface, board, ranges.aims(unit, ability, unit.cell), "cross")
            if ability.row.area:
                draw_region(
                    surface, board, set(battle.grid.around(battle_input.cursor, ability.row.area)), "blast"
                )
        else:
            moves, origin = ranges.moves(unit), battle_input.cursor if self.forecast.path else unit.cell
            draw_region(surface, board, moves, "dot")
            draw_region(surface, board, ranges.attacks(unit, origin), "cross")
            draw_region(
                surface, board, ranges.threatened(floor & (moves | {unit.cell}), foes, unit), "corner"
            )
        if self.forecast.path:
            overlays.draw_path(surface, board, self.forecast.path)

    def _draw_units(self, surface: Surface, blend: float) -> None:
        board, context, battle_input = self.board, self.context, self.battle_input
        unit_views = [it for it in self.animator.unit_views.values() if it.alpha and board.shows(it.spot)]
        unit_views.sort(key=lambda unit_view: (unit_view.spot.y, unit_view is self.animator.actor))
        for unit_view in unit_views:
            if unit_view.hp:
                lit = unit_view is self.animator.actor or unit_view.unit is battle_input.selected
                draw_base(surface, unit_view, board.feet(unit_view.at(blend)), lit)
        watched = [board.box(battle_input.cursor), *(board.box(unit_view.spot) for unit_view in unit_views)]
        for unit_view in unit_views:
            draw_unit_view(surface, context, unit_view, board.feet(unit_view.at(blend)), watched)
        self._draw_scenery(surface, Layers.FOREGROUND)
        for unit_view in unit_views:
            if unit_view.hp:
                draw_health(surface, unit_view, board.feet(unit_view.at(blend)), self.forecast)

    def _draw_plan(self, surface: Surface) -> None:
        board, battle_input, forecast, sprites = (
            self.board,
            self.battle_input,
            self.forecast,
            self.context.sprites,
        )
        unit, cursor, bob = battle_input.selected, battle_input.cursor, round(2 * sin(self.clock / 8))
        if unit is None:
            for ally in self.battle.ready:
                x, y = board.feet(ally.cell)
                overlays.draw_pointer(surface, (x, y - _HEAD + bob), (0, 1), palette.GOLD)
        elif forecast.path or forecast.summons:
            sprite = self.battle.balance.units[forecast.summons or unit.kind].sprite
            facing = -1 if cursor[0] < unit.cell[0] else 1
            sprites.animation(sprite, "idle").draw(surface, board.feet(cursor), self.clock, facing, _GHOST)
        elif forecast.hits or forecast.cures or battle_input.dragging:
            overlays.draw_aim(surface, board.box(unit.cell).center, board.box(cursor).center, self.clock)
        if unit and not (forecast.hits or forecast.cures):
            reached = self.ranges.attacks(unit, cursor if forecast.path else unit.cell)
            for foe in self.battle.foes_of(unit):
                if foe.cell in reached:
                    overlays.draw_brackets(
                        surface, board.box(foe.cell).inflate(4 + bob, 4 + bob), palette.GOLD
                    )
        overlays.draw_brackets(surface, board.box(cursor).inflate(2, 2), palette.WHITE)
        overlays.draw_forecast(surface, board, sprites, forecast)
