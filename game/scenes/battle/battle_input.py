"""The player's side of a turn: select an ally, select or drag to a target, choose from the menu."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from common.tactics.ability import Ability, Forecast
from common.tactics.battle import Battle, Order
from common.tactics.effects.move import Move
from common.tactics.effects.wait import Wait
from common.tactics.grid import Cell
from common.tactics.unit import Unit
from game.audio import Audio
from game.controls import Action, Controls, Pointer
from game.language import _
from game.scenes.battle.board import Board
from game.scenes.battle.layout import BOARD
from game.scenes.battle.names import ability_name
from game.ui.menu import Item, Menu
from game.ui.text import text_width

MENU_PADDING = 8
_ROW_HEIGHT = 22
_MOST_ROWS = 9
_WIDEST_MENU = 320


class BattleInput:
    def __init__(self, battle: Battle, board: Board, audio: Audio, give: Callable[[Order], None]) -> None:
        self.board = board
        self.selected: Unit | None = None
        self.cursor: Cell = next(unit.cell for unit in battle.units if unit.team == "ally")
        self.menu: Menu | None = None
        self.dragging = False
        self._battle, self._audio, self._give = battle, audio, give
        self._offers: list[Ability] = []
        self._grabbed: Unit | None = None
        self._by_pointer = False

    @property
    def can_go_back(self) -> bool:
        return self.selected is not None

    @property
    def considered(self) -> Ability | None:
        """The ability that the screen previews: the menu's highlighted one, else the obvious one here."""
        if self.menu:
            return self._offers[self.menu.index]
        if self.selected is None:
            return None
        offers = self._useful(self.selected, self.cursor)
        if self._battle.unit_at(self.cursor) is None:
            moves: list[Ability] = [ability for ability in offers if isinstance(ability, Move)]
            offers = moves or [ability for ability in offers if ability.row.area]
        return next(iter(offers), None)

    @property
    def forecast(self) -> Forecast:
        ability, unit = self.considered, self.selected
        return ability.forecast(self._battle.context(unit, self.cursor)) if ability and unit else Forecast()

    def begin(self) -> None:
        """The allies may act again. A unit that has moved stays selected."""
        self.deselect()
        self.selected = self._battle.mover
        if not self.selected:
            self.board.follow(self._battle.ready[0].cell)
            if not self._by_pointer:
                self.cursor = self._battle.ready[0].cell

    def deselect(self) -> None:
        self.selected = self.menu = self._grabbed = None
        self.dragging = False

    def update(self, controls: Controls) -> None:
        if controls.interrupted:
            self._grabbed, self.dragging = None, False
        if controls.cancelled:
            self._go_back()
        elif Action.UNDO in controls.pressed:
            self.take_back()
        elif Action.NEXT_UNIT in controls.pressed:
            self._select_next()
        elif self.menu:
            self._update_menu(self.menu, controls)
        else:
            self.look(controls)
            self._follow_pointer(controls.pointer)
            if Action.CONFIRM in controls.pressed and not self.menu:
                self._choose_cell()

    def look(self, controls: Controls) -> None:
        """Move the cursor, which the player may do during the foes' turns too."""
        pointer, (across, down) = controls.pointer, controls.direction
        self._by_pointer = pointer.moved or pointer.pressed or (self._by_pointer and not controls.pressed)
        if self._by_pointer:
            self.board.scroll(pointer.position, pointer.wheel)
            self.cursor = self.board.cell_at(pointer.position) or self.cursor
        elif across or down:
            cell = self.cursor[0] + across, self.cursor[1] + down
            self._point_at(cell if self._battle.grid.holds(cell) else self.cursor)
            self._audio.play("menu_move")

    def select(self, unit: Unit) -> None:
        """Select it if it may act, and in any case show it."""
        self.menu, self._by_pointer = None, False
        self._point_at(unit.cell)
        if unit in self._battle.ready:
            self.selected = unit
        self._audio.play("menu_move")

    def _select_next(self) -> None:
        ready = self._battle.ready
        self.select(ready[(ready.index(self.selected) + 1) % len(ready)] if self.selected else ready[0])

    def take_back(self) -> None:
        mover = self._battle.mover
        self._audio.play("menu_back" if mover else "menu_deny")
        if mover:
            self._battle.take_back()
            self.menu = None
            self._point_at(mover.cell)

    def _point_at(self, cell: Cell) -> None:
        self.cursor = cell
        self.board.follow(cell)

    def _go_back(self) -> None:
        self._grabbed, self.dragging = None, False
        if self.menu:
            self.menu = None
            self._audio.play("menu_back")
        elif self._battle.mover:
            self.take_back()
        elif self.selected:
            self.selected = None
            self._audio.play("menu_back")

    def _update_menu(self, menu: Menu, controls: Controls) -> None:
        pointer = controls.pointer
        if pointer.pressed and not menu.box.inflate(2 * MENU_PADDING, 2 * MENU_PADDING).collidepoint(
            pointer.position
        ):
            self.menu = None
            if self.board.cell_at(pointer.position) != self.cursor:
                self.look(controls)
                self._follow_pointer(pointer)
        else:
            menu.update(controls)

    def _follow_pointer(self, pointer: Pointer) -> None:
        """A press on an ally who may act can be a click or the start of a drag, so it waits to see."""
        on_board = self.board.cell_at(pointer.position) is not None
        if pointer.pressed and on_board:
            unit = self._battle.unit_at(self.cursor)
            self._grabbed = unit if unit in self._battle.ready else None
            if not self._grabbed:
                self._choose_cell()
        elif grabbed := self._grabbed:
            if self.cursor != grabbed.cell:
                self.selected, self.dragging = grabbed, True
            if not pointer.held:
                came_back = self.dragging and self.cursor == grabbed.cell
                self._grabbed, self.dragging = None, False
                if on_board and pointer.released and not came_back:
                    self._choose_cell()

    def _choose_cell(self) -> None:
        there, unit = self._battle.unit_at(self.cursor), self.selected
        if (
            there in self._battle.ready
            and there is not unit
            and not (unit and self._useful(unit, self.cursor))
        ):
            self.selected = there
            self._audio.play("menu_confirm")
        elif unit:
            self._open_menu(unit)
        else:
            self._audio.play("menu_deny")

    def _useful(self, unit: Unit, cell: Cell) -> list[Ability]:
        return [ability for ability in self._battle.menu(unit, cell) if not isinstance(ability, Wait)]

    def _open_menu(self, unit: Unit) -> None:
        self._offers = self._battle.menu(unit, self.cursor)
        items = [
            Item(
                ability_name(ability),
                partial(self._give, Order(unit, ability, self.cursor)),
                _("{cost} MP").format(cost=ability.cost) if ability.cost else "",
            )
            for ability in self._offers
        ]
        width = min(max(Menu.width_for(items) + text_width("  "), 104), _WIDEST_MENU)
        box = self._place_menu(width, min(len(items), _MOST_ROWS) * _ROW_HEIGHT)
        self.menu = Menu(self._audio, items, box, row_height=_ROW_HEIGHT)
        self._audio.play("menu_confirm")

    def _place_menu(self, width: int, height: int) -> Rect:
        """Beside the target, wherever it hides the fewest units."""
        target, panel = (
            self.board.box(self.cursor),
            Rect(0, 0, width + 2 * MENU_PADDING, height + 2 * MENU_PADDING),
        )
        bodies = [self.board.box(unit.cell).inflate(0, 24).move(0, -12) for unit in self._battle.standing]
        places = [
            panel.move(x, y).clamp(BOARD)
            for gap in (6, 6 + target.width)
            for y in (target.top - MENU_PADDING, target.bottom + gap - 4, target.top - panel.height - gap)
            for x in (target.right + gap, target.left - gap - panel.width)
        ]
        best = min(places, key=lambda place: (place.colliderect(target), len(place.collidelistall(bodies))))
        return best.inflate(-2 * MENU_PADDING, -2 * MENU_PADDING)
