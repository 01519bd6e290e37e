"""The level and the points with which the party starts a preview."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QSpinBox, QWidget

from common.balance import HERO, Balance
from common.balance.difficulties import NORMAL
from common.progression import ATTRIBUTES, Allocation, Attribute, Sheet, xp_to_leave
from common.replay import Start
from editor.dialogs import plain_label
from editor.forms.choices import difficulty_names
from editor.workspace import Workspace
from game.hosting import fresh_seed
from game.language import _

_MOST_POINTS = 999


class PartyForm(QWidget):
    changed = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.level = QSpinBox(minimum=1)
        self.points: dict[Attribute, QSpinBox] = {
            attribute: QSpinBox(maximum=_MOST_POINTS, prefix="+") for attribute in ATTRIBUTES
        }
        self.peaceful = QCheckBox(_("No enemies on platform stages"))
        self.companions = QCheckBox(_("The companions have joined, and assist"))
        self.difficulty = QComboBox()
        self._spent = plain_label(muted=True)
        form = QFormLayout(self)
        form.addRow(_("Level"), self.level)
        for title, box in zip(
            (_("HP"), _("Attack"), _("Defence"), _("Speed")), self.points.values(), strict=True
        ):
            form.addRow(title, box)
        form.addRow(self._spent)
        form.addRow(_("Difficulty"), self.difficulty)
        form.addRow(self.companions)
        form.addRow(self.peaceful)
        self._list_difficulties()
        self.difficulty.activated.connect(self._edited)
        workspace.balance.changed.connect(self._list_difficulties)
        for box in (self.level, *self.points.values()):
            box.setKeyboardTracking(False)
            box.valueChanged.connect(self._edited)
        self.companions.toggled.connect(self._edited)
        self.peaceful.toggled.connect(self._edited)
        workspace.balance.changed.connect(self._show_budget)
        self.setFocusProxy(self.level)
        # A menu keeps its first width, so leave room for the longest figures.
        self._spent.setMinimumWidth(self.fontMetrics().horizontalAdvance(_budget(_MOST_POINTS, _MOST_POINTS)))
        self._show_budget()

    @property
    def summary(self) -> str:
        """`Hero: level 3 · Hard`"""
        hero, menu = _("Hero: level {level}").format(level=self.level.value()), self.difficulty
        return hero if menu.currentData() == NORMAL else f"{hero} · {menu.currentText()}"

    def start(self, balance: Balance) -> Start:
        """Every character of the party gets the same, and each run rolls afresh."""
        level, balance = self.level.value(), balance.on(self.difficulty.currentData())
        xp = xp_to_leave(level - 1, balance.progression) if level > 1 else 0
        sheet = Sheet(level=level, xp=xp or 0, allocation=self._allocation())
        party = [HERO, *(name for name, row in balance.units.items() if row.party)]
        sheets, peaceful = dict.fromkeys(party, sheet), self.peaceful.isChecked()
        start = Start(fresh_seed(), peaceful=peaceful, sheets=sheets, difficulties=balance.in_force)
        return start.joined_by(balance.assistants if self.companions.isChecked() else ())

    def focusNextPrevChild(self, next: bool) -> bool:
        """The menu that holds this form would take Tab for itself."""
        fields: list[QWidget] = [
            self.level,
            *self.points.values(),
            self.difficulty,
            self.companions,
            self.peaceful,
        ]
        at = fields.index(held) if (held := self.focusWidget()) in fields else -1
        fields[(at + (1 if next else -1)) % len(fields)].setFocus(Qt.FocusReason.TabFocusReason)
        return True

    def _list_difficulties(self) -> None:
        menu, names = self.difficulty, difficulty_names(self._workspace.balance.table)
        chosen = menu.currentData()
        if [(menu.itemData(at), menu.itemText(at)) for at in range(menu.count())] != list(names.items()):
            menu.clear()
            for name, label in names.items():
                menu.addItem(label, name)
            menu.setCurrentIndex(menu.findData(chosen if chosen in names else NORMAL))
            if chosen not in (None, NORMAL):
                self.changed.emit()
        menu.setEnabled(len(names) > 1)

    def _allocation(self) -> Allocation:
        return Allocation.of({attribute: box.value() for attribute, box in self.points.items()})

    def _edited(self) -> None:
        self._show_budget()
        self.changed.emit()

    def _show_budget(self) -> None:
        rules = self._workspace.balance.table.progression
        self.level.setMaximum(rules.max_level)
        earned = (self.level.value() - 1) * rules.points_per_level
        self._spent.setText(_budget(self._allocation().total, earned))


def _budget(spent: int, earned: int) -> str:
    return _("Points spent: {spent}. This level has earned {earned}.").format(spent=spent, earned=earned)
