"""An enemy's forms: a tab for what it is, and one for each phase."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QFrame, QHBoxLayout, QScrollArea, QTabBar, QToolButton, QVBoxLayout, QWidget

from common.analysis.enemy_checks import enemy_problems
from common.limits import MAX_PHASES
from common.platformer.behaviours.composed import ComposedRow
from editor import theme
from editor.actions import action
from editor.balance.tables.cells import Cell, changing
from editor.balance.tables.edits import apply_changes
from editor.balance.tables.row_dialogs import IdDialog
from editor.balance.tables.schema import (
    PART_TITLES,
    PLATFORM,
    as_written,
    is_tag,
    phase_keys,
    value_at,
    variants_at,
)
from editor.documents import Key
from editor.forms.choices import Choices
from editor.forms.fields import Kind
from editor.forms.numbers import show_number
from editor.workshop import edits
from editor.workshop.art import SpriteChoices
from editor.workshop.card_widget import CardWidget
from editor.workshop.cards import Card, EnemyCards
from editor.workspace import Workspace
from game.audio import music_names, sound_names
from game.language import _, say


class EnemyForms(QWidget):
    phase_chosen = Signal(int)

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self._document = workspace, workspace.balance
        self.unit = ""
        self.cards: list[CardWidget] = []
        self.read_art()
        self.tabs = QTabBar(expanding=False, elideMode=Qt.TextElideMode.ElideNone)
        self.add_phase = action(
            self, _("Add a phase"), self._add_phase, "plus", tip=_("It starts when the enemy's HP falls")
        )
        self._lay_out()
        self.tabs.currentChanged.connect(self._turn)

    @property
    def phase(self) -> int:
        return max(self.tabs.currentIndex() - 1, 0)

    def read_art(self) -> None:
        project = self._workspace.project
        self.art = SpriteChoices(self._workspace.sprites)
        self._sounds, self._music = sound_names(project), music_names(project)

    def show_unit(self, unit: str) -> None:
        self.unit = unit
        self.setEnabled(bool(unit) and not self._document.error)
        warnings = self._warnings()
        self._show_tabs(warnings)
        cards = EnemyCards(self._document, unit, self)
        shown = [*(cards.phase(self.phase) if self.tabs.currentIndex() else cards.general())] if unit else []
        here = {key: it for key, it in warnings.items() if self._tab_of(key) == self.tabs.currentIndex()}
        self._show_cards(shown, here)

    def reveal(self, key: Key) -> None:
        """Go to the field for a key of the table, or to the nearest card."""
        self.tabs.setCurrentIndex(self._tab_of(key))
        for card in self.cards:
            if editor := card.editor_of(key):
                editor.setFocus()
                self._scroll.ensureWidgetVisible(editor)

    # What the cards ask of it.

    def value(self, cell: Cell) -> object:
        return as_written(value_at(self._document.table, cell.key))

    def options(self, cell: Cell) -> Mapping[str, str]:
        balance, reference = self._document.table, cell.field.column.refers_to
        if cell.field.kind is not Kind.ONE_OF:
            return {}
        if is_tag(cell.key) and (variants := variants_at(cell.key[:-1])):
            return {name: _(getattr(row, "TITLE", name)) for name, row in variants.rows.items()}
        if reference == "sprite":
            names = self.art.for_units(balance) if cell.key[0] == "units" else self.art.for_shots(balance)
            return {name: name for name in names}
        options = cell.options(Choices(balance, (), self._sounds, self._music))
        if reference == "unit":
            options = {name: options[name] for name in ("", *balance.summonable)}
        return {name: label or _("None") for name, label in options.items()}

    def icon(self, sprite: str) -> QIcon:
        return self.art.icon(sprite)

    def write(self, cell: Cell, value: object) -> None:
        shown = phase_keys(self._document.table, self.unit)[self.phase]
        if value != self.value(cell):
            apply_changes(self._document, {cell.key: value}, changing(cell))
        if cell.key == (*shown, "below"):  # Which may have moved the phase past another.
            self.tabs.setCurrentIndex(self._tab_of(cell.key))

    def ask_for_shot(self, attack: Key, copying: str) -> None:
        make = partial(edits.new_shot, self._document, attack, copying=copying)
        if copying:
            title, name = _("Copy {name}").format(name=copying), f"{self.unit}_{copying}"
            IdDialog(self, title, _("Copy"), name, make).open()
        else:
            IdDialog(self, _("New shot"), _("Add"), "", make).open()

    def fit_body(self) -> None:
        size = self.art.body_of(self._document.table.units[self.unit].sprite)
        keys = (("units", self.unit, PLATFORM, it) for it in ("width", "height"))
        self._document.set_all(dict(zip(keys, size, strict=True)), _("Fit to the sprite"))

    def move_phase(self, by: int) -> None:
        edits.Phases(self._document, self.unit).swap(self.phase, self.phase + by)
        self.tabs.setCurrentIndex(self.tabs.currentIndex() + by)

    def _lay_out(self) -> None:
        adder = QToolButton(toolButtonStyle=Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        adder.setDefaultAction(self.add_phase)
        head = QHBoxLayout()
        head.addWidget(self.tabs)
        head.addWidget(adder)
        head.addStretch()
        page = QWidget()
        self._column = QVBoxLayout(page)
        self._column.setContentsMargins(12, 0, 8, 12)
        self._column.addStretch()
        self._scroll = QScrollArea(widgetResizable=True)
        self._scroll.setFrameShape(QFrame.Shape.NoFrame)
        self._scroll.setWidget(page)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 2, 0, 0)
        layout.setSpacing(0)
        layout.addLayout(head)
        layout.addWidget(self._scroll, 1)

    def _warnings(self) -> dict[Key, str]:
        found = ((tuple(str(it.place).split(".")), it.cause) for it in enemy_problems(self._document.table))
        return {key: say(cause) for key, cause in found if key[1] == self.unit}

    def _tab_of(self, key: Key) -> int:
        phases = phase_keys(self._document.table, self.unit)
        if key[:5] in phases[1:]:
            return phases.index(key[:5]) + 1
        cards = EnemyCards(self._document, self.unit, self).phase(0)
        is_own = any(key == cell.key for it in cards for cell in it.cells)
        return int(is_own or (key[:3] == phases[0] and key[3:4] in [(it,) for it in PART_TITLES]))

    def _show_tabs(self, warnings: Mapping[Key, str]) -> None:
        balance = self._document.table
        keys = phase_keys(balance, self.unit)
        is_composed = isinstance(value_at(balance, keys[0]), ComposedRow)
        titles = [_("General"), _("Phase {number}").format(number=1) if is_composed else _("Behaviour")]
        for number, key in enumerate(keys[1:], 2):
            share = show_number(round(float(str(value_at(balance, (*key, "below")))) * 100, 1))
            titles.append(_("Phase {number}").format(number=number) + f" · {share} %")
        self.add_phase.setEnabled(is_composed and len(keys) <= MAX_PHASES)
        warned = set(map(self._tab_of, warnings))
        self.tabs.blockSignals(True)
        while self.tabs.count() > len(titles):
            self.tabs.removeTab(self.tabs.count() - 1)
        for at, title in enumerate(titles):
            if at == self.tabs.count():
                self.tabs.addTab(title)
            self.tabs.setTabText(at, title)
            self.tabs.setTabIcon(at, theme.icon("alert-outline", theme.WARNING) if at in warned else QIcon())
        self.tabs.blockSignals(False)

    def _show_cards(self, cards: list[Card], warnings: Mapping[Key, str]) -> None:
        placed: dict[Key, list[str]] = {}
        for key, warning in warnings.items():
            nearest = max((it.key for it in cards if key[: len(it.key)] == it.key), key=len)
            placed.setdefault(nearest, []).append(warning)
        spare, self.cards = self.cards, []
        for at, card in enumerate(cards):
            widget = next((it for it in spare if it.suits(card)), None)
            if widget:
                spare.remove(widget)
            widget = widget or CardWidget(self, card)
            if self._column.indexOf(widget) != at:
                self._column.insertWidget(at, widget)
            widget.show_card(card, placed.get(card.key, ()))
            self.cards.append(widget)
        for widget in spare:
            widget.retire()

    def _turn(self) -> None:
        self.setFocus()
        self.show_unit(self.unit)
        self._scroll.verticalScrollBar().setValue(0)
        self.phase_chosen.emit(self.phase)

    def _add_phase(self) -> None:
        edits.Phases(self._document, self.unit).add()
        self.tabs.setCurrentIndex(self.tabs.count() - 1)
