"""The player's side of a turn: select an ally, select or drag to a target, choose from the menu."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial

from pygame import Rect

from common.tactics.battle import Battle, Order
from common.tactics.grid import Cell
from common.tactics.unit import Unit
from game.audio import Audio
from game.controls import Action, Controls, Pointer
from game.language import _
from game.scenes.battle.board import Board
from game.scenes.battle.layout import BOARD
from game.scenes.battle.offers import Offer, offers_at
from game.ui.menu import Item, Menu
from game.ui.text import text_width

MENU_PADDING = 8
_ROW_HEIGHT = 22
_MOST_ROWS = 9
_WIDEST_MENU = 320


class BattleInput:
    def __init__(
        self,
        battle: Battle,
        board: Board,
        audio: Audio,
        give: Callable[[Sequence[Order]], None],
        drawn_at: Callable[[tuple[int, int]], Unit | None],
    ) -> None:
        """`drawn_at` gives the unit whose picture covers a point of the screen."""
        self.board = board
        self.selected: Unit | None = None
        self.cursor: Cell = next(unit.cell for unit in battle.units if unit.team == "ally")
        self.menu: Menu | None = None
        self.dragging = False
        self._battle, self._audio, self._give, self._drawn_at = battle, audio, give, drawn_at
        self._offers: dict[tuple[Unit, Cell], list[Offer]] = {}
        self._rows: Sequence[Offer | None] = ()
        """What each row of the menu does. `None` closes it."""
        self._grabbed: Unit | None = None
        self._by_pointer = False

    @property
    def can_go_back(self) -> bool:
        return self.selected is not None

    @property
    def offers(self) -> list[Offer]:
        """For the selected unit at the cursor."""
        return self._offers_at(self.cursor)

    @property
    def considered(self) -> Offer | None:
        """What the screen previews: the menu's highlighted row, else the obvious one here."""
        if self.menu:
            return self._rows[self.menu.index]
        if self.selected and self.selected.cell == self.cursor:
            return None  # Where it can go matters more than what it could do to itself.
        offers = [offer for offer in self.offers if not offer.only_waits]
        if offers and self._battle.unit_at(self.cursor) is None:
            offers = [it for it in offers if it.only_moves] or [it for it in offers if it.area]
        return next(iter(offers), None)

    @property
    def state(self) -> Hashable:
        """Equal for as long as the same plan is on the screen."""
        return self.selected, self.cursor, self.considered, self.menu

    def rethink(self) -> None:
        """The battle has changed, and with it what is on offer."""
        self._offers.clear()
        self.menu = None

    def begin(self) -> None:
        """The allies may act again. A unit that has moved stays selected."""
        self.deselect()
        self.rethink()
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
            self.cursor = self._cell_under(pointer.position) or self.cursor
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
            self.rethink()
            self._point_at(mover.cell)

    def _cell_under(self, position: tuple[int, int]) -> Cell | None:
        """A head reaches into the cell above, which keeps its own upper half if there is a use for it."""
        cell = self.board.cell_at(position)
        unit = self._drawn_at(position) if BOARD.collidepoint(position) else None
        if unit is None or (self.dragging and unit is self.selected):
            return cell
        if cell and position[1] <= self.board.box(cell).centery:
            uses = self._offers_at(cell)
            if self._battle.unit_at(cell) or not all(offer.only_waits for offer in uses):
                return cell
        return unit.cell

    def _offers_at(self, cell: Cell) -> list[Offer]:
        if self.selected is None:
            return []
        key = self.selected, cell
        if key not in self._offers:
            self._offers[key] = offers_at(self._battle, *key)
        return self._offers[key]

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
            if self._cell_under(pointer.position) != self.cursor:
                self.look(controls)
                self._follow_pointer(pointer)
        else:
            menu.update(controls)

    def _follow_pointer(self, pointer: Pointer) -> None:
        """A press on an ally who may act can be a click or the start of a drag, so it waits to see."""
        on_board = self._cell_under(pointer.position) is not None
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
            and all(offer.only_waits for offer in self.offers)
        ):
            self.selected = there
            self._audio.play("menu_confirm")
        elif unit:
            self._open_menu(unit)
        else:
            self._audio.play("menu_deny")

    def _open_menu(self, unit: Unit) -> None:
        """Wait is preselected only on the unit itself. Elsewhere a second press would waste the turn."""
        offers = self.offers
        self._rows = [None, *offers] if offers[0].only_waits and self.cursor != unit.cell else offers
        items = [
            Item(
                it.label,
                partial(self._give, it.orders),
                _("{cost} MP").format(cost=it.cost) if it.cost else "",
            )
            if it
            else Item(_("Cancel"), self.rethink)
            for it in self._rows
        ]
        width = min(max(Menu.width_for(items) + text_width("  "), 104), _WIDEST_MENU)
        box = self._place_menu(width, min(len(items), _MOST_ROWS) * _ROW_HEIGHT)
        self.menu = Menu(self._audio, items, box, row_height=_ROW_HEIGHT)
        if self.cursor == unit.cell:
            self.menu.index = len(items) - 1
        self._audio.play("menu_confirm")

    def _place_menu(self, width: int, height: int) -> Rect:
        """Beside the target, wherever it hides the fewest units and the least of what is forecast."""
        target, panel = (
            self.board.box(self.cursor),
            Rect(0, 0, width + 2 * MENU_PADDING, height + 2 * MENU_PADDING),
        )
        bodies = [self.board.box(unit.cell).inflate(0, 24).move(0, -12) for unit in self._battle.standing]
        for offer in self.offers:
            ends = (offer.forecast.cell_after(unit) for unit in offer.affected)
            bodies += map(self.board.box, (*offer.path, *offer.area, *ends))
        places = [
            panel.move(x, y).clamp(BOARD)
            for gap in (6, 6 + target.width)
            for y in (target.top - MENU_PADDING, target.bottom + gap - 4, target.top - panel.height - gap)
            for x in (target.right + gap, target.left - gap - panel.width)
        ]
        best = min(places, key=lambda place: (place.colliderect(target), len(place.collidelistall(bodies))))
        return best.inflate(-2 * MENU_PADDING, -2 * MENU_PADDING)
