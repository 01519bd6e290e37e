"""The values of the selected things, or with none selected, of the map and its current layer."""

from contextlib import nullcontext

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QPushButton, QScrollArea, QToolButton, QVBoxLayout, QWidget

from common.tmx import Touched
from editor import theme
from editor.dialogs import plain_label
from editor.forms.form import Form, icon_button
from editor.level.inspector.battle import battle_section
from editor.level.inspector.map_and_layer import layer_section, map_section
from editor.level.inspector.rows import Section
from editor.level.inspector.story import story_section
from editor.level.inspector.terrain import object_terrain, tile_terrain
from editor.level.inspector.things import thing_sections
from editor.level.model.layer_targets import refusal
from editor.level.model.session import MapSession
from editor.level.panels.panel import Connections, LevelPanel
from game.language import _

_FOLLOWED_IN_A_DRAG = 20


class _SectionWidget(QWidget):
    """One section. It is kept while the same fields are on show, so that the keyboard keeps its place."""

    def __init__(self, session: MapSession, section: Section) -> None:
        super().__init__()
        self._session, self._section = session, section
        self._title, self._note = plain_label(), plain_label(muted=True, wrap=True)
        self._title.setStyleSheet("font-weight: bold")
        choices = {row.field: row.choices for row in section.rows}
        self.form = Form(list(choices), choices.__getitem__)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(4)
        self.add_button = icon_button("plus", "")
        self.add_button.setStyleSheet("padding: 0")
        self.add_button.clicked.connect(self._add)
        heading = QHBoxLayout()
        heading.addWidget(self._title, 1)
        heading.addWidget(self.add_button)
        layout.addLayout(heading)
        for part in (self._note, self.form):
            layout.addWidget(part)
        self.form.edited.connect(self._write)
        self.form.reset.connect(self._write)

    def suits(self, session: MapSession, section: Section) -> bool:
        old, new = ([(row.field, row.choices) for row in it.rows] for it in (self._section, section))
        return session is self._session and old == new

    def show_section(self, section: Section) -> None:
        self._section = section
        self._title.setText(section.title)
        self.add_button.setVisible(section.adder is not None)
        self.add_button.setToolTip(section.adder.tip if section.adder else "")
        self.add_button.setAccessibleName(self.add_button.toolTip())
        self._note.setText(section.note)
        if (style := f"color: {theme.WARNING.name()}" * section.is_warning) != self._note.styleSheet():
            self._note.setStyleSheet(style)
        self._note.setVisible(bool(section.note))
        self.form.refusal.hide()
        for row in section.rows:
            self.form.show_values(row.field.key, row.values, row.overridden)

    def _add(self) -> None:
        if self._section.adder and not self._session.refuses(refusal(self._section.layers)):
            self._section.adder.ask(self.window())  # This widget is replaced as its rows change.

    def _write(self, key: str, value: object = None) -> None:
        row = next(row for row in self._section.rows if row.field.key == key)
        if reason := self._section.refusal or refusal(self._section.layers):
            self.show_section(self._section)
            self.form.refuse(key, reason)
            return
        text = _("Set {property}")
        if value is None:
            text = _("Remove {property}") if row.field.removable else _("Reset {property}")
        step = self._session.document.edit(text.format(property=row.field.title))
        with nullcontext() if row.makes_step else step:
            row.write(value)
        self.show_section(self._section)  # An edit that changed nothing has told nobody.


class Inspector(LevelPanel):
    finished = Signal()
    """Enter or Esc has ended an edit, so the keyboard belongs to the canvas again."""
    workshop_wanted = Signal(str)
    """With the id of the selected enemy's row."""

    def __init__(self) -> None:
        super().__init__()
        self._cards: list[_SectionWidget] = []
        page = QWidget()
        self._column = QVBoxLayout(page)
        self._column.setContentsMargins(8, 6, 4, 6)
        self._column.setSpacing(10)
        self._column.addStretch()
        scroll = QScrollArea(widgetResizable=True)
        scroll.setFrameShape(QFrame.Shape.NoFrame)
        scroll.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        scroll.setWidget(page)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(scroll)
        self.workshop_button = QPushButton(theme.icon("skull-outline"), _("Edit in the workshop"))
        self.workshop_button.setToolTip(_("How every enemy of this class moves and attacks"))
        self.workshop_button.clicked.connect(lambda: self.workshop_wanted.emit(_enemy(self.session)))
        layout.addWidget(self.workshop_button)
        self.workshop_button.hide()
        self.setMinimumWidth(230)

    @property
    def forms(self) -> list[Form]:
        return [card.form for card in self._cards]

    @property
    def add_buttons(self) -> list[QToolButton]:
        return [card.add_button for card in self._cards if not card.add_button.isHidden()]

    def sizeHint(self) -> QSize:
        return QSize(260, 400)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Escape):
            super().keyPressEvent(event)
        elif event.key() == Qt.Key.Key_Escape or all(form.refusal.isHidden() for form in self.forms):
            self.finished.emit()

    def focus_first_field(self) -> None:
        """A box of text, or else the name."""
        editors = {key: editor for form in reversed(self.forms) for key, editor in form.editors.items()}
        boxes = (it for it in editors.values() if it.field.column.multiline)
        if editor := next(boxes, None) or editors.get("name"):
            editor.setFocus(Qt.FocusReason.TabFocusReason)

    def _show_session(self) -> None:
        session, spare, self._cards = self.session, self._cards, []
        for index, section in enumerate(_sections(session) if session else []):
            assert session
            card = next((it for it in spare if it.suits(session, section)), None)
            if card:
                spare.remove(card)
            card = card or _SectionWidget(session, section)
            if self._column.indexOf(card) != index:
                self._column.insertWidget(index, card)
            card.show_section(section)
            self._cards.append(card)
        self.workshop_button.setVisible(bool(_enemy(session)))
        for card in spare:
            card.form.blockSignals(True)
            self._column.removeWidget(card)
            card.hide()
            card.deleteLater()

    def _signals_to_follow(self, session: MapSession) -> Connections:
        document = session.document
        whole = (
            document.selection_changed,
            document.layer_changed,
            session.choices_changed,
            session.palette_changed,
            session.tool_changed,
        )
        return [
            *((signal, self.refresh) for signal in whole),
            (document.touched, self._follow),
            (document.gesture_ended, self._catch_up),
        ]

    def _follow(self, touched: Touched) -> None:
        document = self.session.document if self.session else None
        if document is None or (document.gesture and len(document.selection) > _FOLLOWED_IN_A_DRAG):
            return
        lists_units = touched.objects and document.mode == "battle" and not document.selection
        if touched.structure or lists_units or not touched.objects.isdisjoint(document.selection):
            self.refresh()

    def _catch_up(self) -> None:
        if self.session and len(self.session.document.selection) > _FOLLOWED_IN_A_DRAG:
            self.refresh()


def _enemy(session: MapSession | None) -> str:
    """The class of the selected things, if they are all one platform enemy."""
    kinds = {it.kind for it in session.document.selection} if session else set()
    unit = session.balance.units.get(min(kinds)) if session and len(kinds) == 1 else None
    return min(kinds) if unit and unit.platform else ""


def _sections(session: MapSession) -> list[Section]:
    if things := session.document.selection:
        first, *rest = thing_sections(session, things)
        return [first, *object_terrain(session, things), *rest]
    layer = session.document.layer
    battle = [battle_section(session), story_section(session)] if session.document.mode == "battle" else []
    return [
        *tile_terrain(session),
        *battle,
        map_section(session),
        *([layer_section(session, layer)] if layer else []),
    ]
