"""Adding or changing one target."""

from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit, QListWidget, QListWidgetItem, QWidget

from common.analysis.bots.runs import SKILL_NAMES
from common.analysis.predictions.outlook import Outlook
from common.analysis.predictions.targets.subjects import Subject, as_named_today
from common.balance import HERO
from common.balance.difficulties import NORMAL
from common.errors import InputError
from common.tables import CHANCE, Column, validate
from common.target_table import FIGURES, LARGEST, TargetRow
from common.text import msg
from editor.balance.panels.panel import Chooser
from editor.balance.prediction_inputs import PredictionInputs
from editor.balance.tables.cells import Cell
from editor.balance.wording import name_in
from editor.dialogs import FormDialog
from editor.forms.choices import Choices, row_names
from editor.forms.fields import Field, Kind
from game.language import _

_SHARE = Cell((), Field("", Column("", "", 0, 1, CHANCE), Kind.NUMBER, optional=True))
_AMOUNT = Cell((), Field("", Column("", "", 0, LARGEST), Kind.NUMBER, optional=True))
_LIST_HEIGHT = 120


class TargetDialog(FormDialog):
    def __init__(self, parent: QWidget, inputs: PredictionInputs, at: int | None = None) -> None:
        """`at` is the target to change. A new one starts with the mode and the difficulty on show."""
        super().__init__(
            parent, *((_("Add a target"), _("Add")) if at is None else (_("Change a target"), _("OK")))
        )
        self._workspace, self._at = inputs.workspace, at
        balance, campaign = self._workspace.balance.table, self._workspace.campaign.table
        self.figure = Chooser(self._show_keys, {name: it.title for name, it in FIGURES.items()})
        self.figure.setMaxVisibleItems(len(FIGURES))
        self.mode: Chooser[str] = Chooser(self._show_keys)
        self.stage: Chooser[str] = Chooser(self.refusal.hide)
        self.unit: Chooser[str] = Chooser(self.refusal.hide)
        self.difficulty: Chooser[str] = Chooser(self.refusal.hide)
        self.skill = Chooser(self.refusal.hide, SKILL_NAMES)
        self.stages = QListWidget()
        self.stages.setMaximumHeight(_LIST_HEIGHT)
        self._ticks: dict[str, QListWidgetItem] = {}
        self.at_least, self.at_most = QLineEdit(), QLineEdit()
        self._rows: Mapping[str, tuple[str, QWidget]] = {
            "figure": (_("Figure"), self.figure),
            "mode": (_("Mode"), self.mode),
            "stage": (_("Stage"), self.stage),
            "stages": (_("Stages"), self.stages),
            "unit": (_("Character"), self.unit),
            "skill": (_("Played by"), self.skill),
            "difficulty": (_("Difficulty"), self.difficulty),
            "at_least": (_("At least"), self.at_least),
            "at_most": (_("At most"), self.at_most),
        }
        for title, editor in self._rows.values():
            self.form.addRow(title, editor)
        self.figure.setFocus()
        self.mode.offer(row_names(campaign.modes))
        self.unit.offer({it: name_in(balance.units, it) for it in balance.characters})
        self.difficulty.offer(inputs.difficulties)
        new = TargetRow.model_construct(
            figure="first_try", mode=inputs.mode or "", difficulty=inputs.difficulty
        )
        self._show(as_named_today(new if at is None else self._workspace.targets.table.targets[at], campaign))

    def apply(self) -> None:
        workspace = self._workspace
        if not self.mode.count():
            raise InputError(None, msg("there is no mode with stages to play through"))
        try:
            target = validate(TargetRow, self._values())
        except InputError as error:
            raise InputError(None, error.cause) from None
        (subject,) = workspace.subjects_of([target])
        if not isinstance(subject, Subject):
            raise subject
        workspace.targets.put_target(self._at, target)

    @property
    def _limit(self) -> Cell:
        return _SHARE if FIGURES[self.figure.value].is_share else _AMOUNT

    def _show(self, target: TargetRow) -> None:
        self.figure.select(target.figure)
        self.mode.select(target.mode)
        self._show_keys()
        self.stage.select(target.stage)
        self.unit.select(target.unit or HERO)
        self.skill.select(target.skill)
        self.difficulty.select(target.difficulty or NORMAL)
        for name, item in self._ticks.items():
            is_named = name in target.stages or not target.stages
            item.setCheckState(Qt.CheckState.Checked if is_named else Qt.CheckState.Unchecked)
        self.at_least.setText(self._limit.show(target.at_least))
        self.at_most.setText(self._limit.show(target.at_most))

    def _show_keys(self) -> None:
        kind, campaign = FIGURES[self.figure.value], self._workspace.campaign.table
        stages = {it: name_in(campaign.stages, it) for it in self._stage_ids()}
        self.stage.offer(({} if kind.needs_stage else {"": _("The whole mode")}) | stages)
        self.stages.clear()
        self._ticks = {name: QListWidgetItem(it, self.stages) for name, it in stages.items()}
        for item in self._ticks.values():
            item.setCheckState(Qt.CheckState.Checked)
        for key, (_title, editor) in self._rows.items():
            self.form.setRowVisible(editor, key in ("figure", "mode", "difficulty", *kind.keys))
        for limit in self.at_least, self.at_most:
            limit.setPlaceholderText(
                _("No limit, or a share such as 60%") if kind.is_share else _("No limit")
            )
        self.refusal.hide()
        self.adjustSize()

    def _stage_ids(self) -> list[str]:
        """The mode's, and its side stages if its maps can be read."""
        if not self.mode.count():
            return []
        workspace, mode = self._workspace, self.mode.value
        balance, campaign = workspace.balance.table, workspace.campaign.table
        try:
            outlook = Outlook.of_mode(balance, campaign, mode, workspace.project, workspace.level)
        except InputError:
            return list(campaign.modes[mode].stages)
        return [it.id for it in outlook.every_stage]

    def _values(self) -> dict[str, object]:
        keys = FIGURES[self.figure.value].keys
        ticked = [name for name, it in self._ticks.items() if it.checkState() == Qt.CheckState.Checked]
        if "stages" in keys and not ticked:
            raise InputError(None, msg("Tick at least one stage."))
        choices = Choices(self._workspace.balance.table)
        limits = {"at_least": self.at_least.text(), "at_most": self.at_most.text()}
        own = {
            "stage": self.stage.value,
            "stages": [] if len(ticked) == len(self._ticks) else ticked,  # So that it covers a new stage too.
            "unit": self.unit.value,
            "skill": self.skill.value,
            **{key: self._limit.read(text, choices) for key, text in limits.items() if key in keys},
        }
        difficulty = "" if self.difficulty.value == NORMAL else self.difficulty.value
        shared = {"figure": self.figure.value, "mode": self.mode.value, "difficulty": difficulty}
        return shared | {key: own[key] for key in keys}
