"""The part of the Playtest panel that says what stops the hero, with a button for each fix."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QIcon, QPixmap
from PySide6.QtWidgets import (
    QComboBox,
    QHBoxLayout,
    QPushButton,
    QSizePolicy,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from common.analysis.repair.search import Repair
from editor import theme
from editor.dialogs import plain_label
from editor.playtest.playtest import Playtest
from editor.playtest.repair_jobs import RepairOffer
from editor.playtest.repair_marks import COLOURS, tag_text
from game.language import _, say

_MOST_LISTED = 100
_POINTING = QEvent.Type.Enter, QEvent.Type.FocusIn
_LEAVING = QEvent.Type.Leave, QEvent.Type.FocusOut


class RepairList(QWidget):
    def __init__(self, playtest: Playtest) -> None:
        super().__init__()
        self._playtest, self._jobs = playtest, playtest.repair_jobs
        self._listed: RepairOffer | None = None
        self.flaws = QComboBox(
            sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.flaws.setAccessibleName(_("What to repair"))
        self.flaws.activated.connect(self._choose)
        self.cause, self.status = plain_label(wrap=True), plain_label(muted=True, wrap=True)
        self.locate = QToolButton(autoRaise=True)
        self.locate.setIcon(theme.icon("crosshairs-gps"))
        self.locate.setToolTip(_("Show where it fails"))
        self.locate.setAccessibleName(self.locate.toolTip())
        self.locate.clicked.connect(self._reveal)
        self.buttons = [QPushButton() for _colour in COLOURS]
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 6)
        layout.setSpacing(4)
        layout.addWidget(self.flaws)
        row = QHBoxLayout()
        row.addWidget(self.cause, 1)
        row.addWidget(self.locate, 0, Qt.AlignmentFlag.AlignTop)
        layout.addLayout(row)
        for number, (button, colour) in enumerate(zip(self.buttons, COLOURS, strict=True)):
            swatch = QPixmap(10, 10)
            swatch.fill(colour)
            button.setIcon(QIcon(swatch))
            button.setStyleSheet("text-align: left")
            button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            button.clicked.connect(partial(self._apply, number))
            button.installEventFilter(self)
            layout.addWidget(button)
        layout.addWidget(self.status)
        self._jobs.changed.connect(self._show)
        self._show()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _POINTING and isinstance(watched, QPushButton):
            self._jobs.point_at(self._repair(self.buttons.index(watched)))
        elif event.type() in _LEAVING:
            self._jobs.point_at(None)
        return False

    def _show(self) -> None:
        offer = self._jobs.offer
        self.setVisible(offer is not None)
        if offer and offer is not self._listed:
            self.flaws.clear()
            for flaw in dict.fromkeys((*offer.flaws[:_MOST_LISTED], offer.flaw)):
                self.flaws.addItem(_sentence(say(flaw.label(offer.level))), offer.flaws.index(flaw))
            self.flaws.setCurrentIndex(self.flaws.findData(offer.flaws.index(offer.flaw)))
            self.flaws.setVisible(offer.flaw.kind != "goal")
        self._listed = offer
        if offer is None:
            return
        self.cause.setText(_sentence(say(offer.shortfall.cause)) + "." if offer.shortfall else "")
        for widget in self.cause, self.locate:
            widget.setVisible(offer.shortfall is not None)
        for number, button in enumerate(self.buttons):
            button.setVisible(bool(repair := self._repair(number)))
            if repair:
                refusal = self._jobs.refusal(repair)
                button.setText(tag_text(offer, number + 1).replace("&", "&&"))
                button.setEnabled(not refusal)
                button.setToolTip(theme.plain_tip(refusal or say(repair.summary)))
        self.status.setText(
            _("Looking for fixes…")
            if offer.is_searching
            else _("Each is proved by a route to the goal. Undo takes it back.")
            if offer.repairs
            else _("No small fix was found.")
        )

    def _repair(self, number: int) -> Repair | None:
        offer = self._jobs.offer
        return offer.repairs[number] if offer and number < len(offer.repairs) else None

    def _apply(self, number: int) -> None:
        if repair := self._repair(number):
            self._reveal()
            self._jobs.apply(repair)

    def _choose(self) -> None:
        if offer := self._jobs.offer:
            self._jobs.choose(offer.flaws[self.flaws.currentData()])

    def _reveal(self) -> None:
        if (offer := self._jobs.offer) and offer.shortfall:
            self._playtest.workspace.reveal(offer.document.path, position=offer.shortfall.nearest)


def _sentence(text: str) -> str:
    return text[:1].upper() + text[1:]
