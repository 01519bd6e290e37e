"""The fields of one line, made for writing a scene without leaving the keyboard."""

from collections.abc import Mapping
from itertools import pairwise

from PySide6.QtCore import QEvent, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QFocusEvent, QIcon, QKeyEvent, QKeySequence, QTextCursor
from PySide6.QtWidgets import (
    QComboBox,
    QCompleter,
    QFormLayout,
    QHBoxLayout,
    QLineEdit,
    QPlainTextEdit,
    QWidget,
)

from common.limits import MAX_SCENE_TEXT
from common.story import SceneLine
from common.text import plain_name
from editor.assets.kinds import AssetKind
from editor.assets.library import AssetLibrary
from editor.assets.picker import AssetPicker
from editor.assets.thumbnails import thumbnail
from game.language import _
from game.wording import name_of

_ICON_SIDE = 24
_TEXT_ROWS = 3
_ENTER = Qt.Key.Key_Return, Qt.Key.Key_Enter
_HISTORY_KEYS = QKeySequence.StandardKey.Undo, QKeySequence.StandardKey.Redo


class TextBox(QPlainTextEdit):
    """Enter and a Backspace in the empty box are its owner's, and Undo is the window's."""

    entered = Signal()
    emptied = Signal()
    focused = Signal()

    def __init__(self, placeholder: str) -> None:
        super().__init__(placeholderText=placeholder, tabChangesFocus=True, undoRedoEnabled=False)
        self.setFixedHeight(_TEXT_ROWS * self.fontMetrics().lineSpacing() + 14)

    def show_text(self, text: str) -> None:
        if text != self.toPlainText():
            with QSignalBlocker(self):
                self.setPlainText(text)
                self.moveCursor(QTextCursor.MoveOperation.End)

    def event(self, event: QEvent) -> bool:
        is_offered = isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride
        if is_offered and isinstance(event, QKeyEvent) and any(map(event.matches, _HISTORY_KEYS)):
            event.ignore()
            return True
        return super().event(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.focused.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _ENTER and event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self.insertPlainText("\n")
        elif event.key() in _ENTER:
            self.entered.emit()
        elif event.key() == Qt.Key.Key_Backspace and not self.toPlainText():
            if not event.isAutoRepeat():  # Holding the key clears one line, and not the scene.
                self.emptied.emit()
        else:
            super().keyPressEvent(event)


class LineForm(QWidget):
    typed = Signal(object)
    """With the `SceneLine` as it now is, at each key."""
    picked = Signal(object)
    """The same after a choice from a list."""
    refused = Signal(str)

    def __init__(self, library: AssetLibrary) -> None:
        super().__init__()
        self._library = library
        self._line = SceneLine(text="")
        self._cast: Mapping[str, SceneLine] = {}
        self.speaker = QComboBox(editable=True, iconSize=QSize(_ICON_SIDE, _ICON_SIDE), maxVisibleItems=16)
        self.speaker.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        self.speaker.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.speaker.setLineEdit(name := QLineEdit(placeholderText=_("Narration"), maxLength=MAX_SCENE_TEXT))
        self.speaker.setCompleter(
            QCompleter(self.speaker.model(), self)
        )  # In a list, so that it types nothing.
        self.speaker.setToolTip(_("A unit's id, which gives its name and portrait, or any name"))
        self.speaker_es = QLineEdit(placeholderText=_("The name in Spanish"), maxLength=MAX_SCENE_TEXT)
        self.portrait = AssetPicker(library, AssetKind.SPRITE, blank=_("The unit's, or none"))
        self.picture = AssetPicker(library, AssetKind.PICTURE, blank=_("None: the stage shows"))
        self.text = TextBox(
            _('Begin with "hero:" to choose the speaker. {jump} becomes the player\'s button.')
        )
        self.text_es = TextBox(_("Until this is written, Spanish players read the text above."))
        names = QHBoxLayout()
        names.addWidget(self.speaker, 1)
        names.addWidget(self.speaker_es, 1)
        form = QFormLayout(self, fieldGrowthPolicy=QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        form.addRow(_("Speaker"), names)
        form.addRow(_("Text"), self.text)
        form.addRow(_("Spanish text"), self.text_es)
        form.addRow(_("Portrait"), self.portrait)
        form.addRow(_("Picture"), self.picture)
        order = self.speaker, self.speaker_es, self.text, self.text_es, self.portrait, self.picture
        for first, second in pairwise(order):
            QWidget.setTabOrder(first, second)
        name.textEdited.connect(lambda typed: self.typed.emit(self._spoken_by(typed)))
        name.returnPressed.connect(self.text.setFocus)
        self.speaker.textActivated.connect(lambda chosen: self.picked.emit(self._spoken_by(chosen)))
        self.speaker_es.textEdited.connect(lambda typed: self.typed.emit(self._with(speaker_es=typed)))
        self.portrait.chosen.connect(lambda chosen: self.picked.emit(self._with(portrait=chosen)))
        self.picture.chosen.connect(lambda chosen: self.picked.emit(self._with(picture=chosen)))
        self.text.textChanged.connect(lambda: self._take("text", self.text))
        self.text_es.textChanged.connect(lambda: self._take("text_es", self.text_es))

    def show_line(self, line: SceneLine) -> None:
        self._line = line
        if self.speaker.currentText() != line.speaker:
            self.speaker.setEditText(line.speaker)
        with QSignalBlocker(self.speaker):
            if (index := self.speaker.findText(line.speaker)) != self.speaker.currentIndex():
                self.speaker.setCurrentIndex(index)  # For its icon.
                self.speaker.setEditText(line.speaker)
        if self.speaker_es.text() != line.speaker_es:
            self.speaker_es.setText(line.speaker_es)
        self.portrait.set_value(line.portrait)
        self.picture.set_value(line.picture)
        self.text.show_text(line.text)
        self.text_es.show_text(line.text_es)

    def offer_speakers(self) -> None:
        """Those who speak in any scene, as they last did, and the units."""
        workspace = self._library.workspace
        units, sprites = (
            workspace.balance.table.units,
            {it.name: it for it in self._library.of(AssetKind.SPRITE)},
        )
        lines = (it for scene in workspace.scenes.table.scenes.values() for it in scene.lines if it.speaker)
        cast = {plain_name(it.speaker): it for it in lines}
        cast |= {it: SceneLine(speaker=it, text="") for it in units if it not in cast}
        self._cast = {"": SceneLine(text=""), **cast}
        with QSignalBlocker(self.speaker):
            self.speaker.clear()
            for name, line in cast.items():
                sprite = sprites.get(line.portrait or (units[name].sprite if name in units else ""))
                icon = thumbnail(sprite, workspace.sprites, _ICON_SIDE) if sprite else QIcon()
                self.speaker.addItem(icon, line.speaker)
        self.show_line(self._line)

    def _with(self, **values: str) -> SceneLine:
        return self._line.model_copy(update=values)

    def _spoken_by(self, speaker: str) -> SceneLine:
        """A known speaker brings a portrait and a Spanish name."""
        known = self._cast.get(plain_name(speaker))
        if known is None or plain_name(speaker) == plain_name(self._line.speaker):
            return self._with(speaker=speaker)
        return self._with(speaker=speaker, speaker_es=known.speaker_es, portrait=known.portrait)

    def _called(self, name: str) -> SceneLine | None:
        """A unit answers to its name as well as to its id, with spaces or underscores."""
        units = self._library.workspace.balance.table.units
        named = {plain_name(name_of(row, it)): self._cast.get(it) for it, row in units.items()}
        spelt = {key.replace("_", " "): it for key, it in {**named, **self._cast}.items()}
        return spelt.get(plain_name(name).replace("_", " "))

    def _take(self, key: str, box: TextBox) -> None:
        text = box.toPlainText()
        name, colon, rest = text.partition(":")
        if len(text) > MAX_SCENE_TEXT:
            self.show_line(self._line)
            self.refused.emit(_("A line has at most {most} letters.").format(most=MAX_SCENE_TEXT))
        elif box is self.text and colon and ":" not in self._line.text and (known := self._called(name)):
            line = self._spoken_by(known.speaker)
            self.typed.emit(line.model_copy(update={"text": rest.lstrip()}))
        else:
            self.typed.emit(self._with(**{key: text.lstrip(" ") if not getattr(self._line, key) else text}))
