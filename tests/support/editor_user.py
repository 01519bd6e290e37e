"""A designer at the editor's window, who answers its dialogs as they come."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMessageBox

from common.tmx import ObjectLayer


class Dialogs:
    """Answers modal dialogs in the order expected. Any other is dismissed, and fails the test."""

    def __init__(self):
        self.said = []
        self.unexpected = []
        self._answers = []
        self._timer = QTimer(interval=5)
        self._timer.timeout.connect(self._answer)
        self._timer.start()

    def expect(self, *answers):
        """Each is a button's text, or a function that is given the dialog and closes it."""
        self._answers += answers

    def finish(self):
        self._timer.stop()
        assert not self.unexpected
        assert not self._answers

    def _answer(self):
        dialog = QApplication.activeModalWidget()
        if dialog is None:
            return
        self.said.append(dialog.text() if isinstance(dialog, QMessageBox) else dialog.windowTitle())
        answer = self._answers.pop(0) if self._answers else None
        try:
            if callable(answer):
                answer(dialog)
            elif answer:
                next(it for it in dialog.buttons() if it.text().replace("&", "") == answer).click()
        finally:
            if dialog.isVisible():
                self.unexpected.append(self.said[-1])
                dialog.done(0)


def fill_in(**fields):
    """An answer that types into a form's line edits, and presses Enter."""

    def answer(dialog):
        for name, text in fields.items():
            getattr(dialog, name).setText(str(text))
        QTest.keyClick(dialog, Qt.Key.Key_Return)

    return answer


def add_sign(document, text="Hello"):
    """Any edit."""
    with document.edit("Add sign") as tmx:
        layer = tmx.object_layers[0] if tmx.object_layers else tmx.add_layer(ObjectLayer, "things")
        return layer.add_object(
            "sign", tmx.objects[0].feet if tmx.objects else (8, 8), properties={"text": text}
        )
