"""What every prediction shares: the mode, the difficulty, and the playthroughs with their progress."""

from PySide6.QtWidgets import QCheckBox, QProgressBar, QPushButton, QWidget

from common.limits import MAX_PLAYTHROUGHS
from editor import theme
from editor.balance.panels.panel import Chooser, remark, row_of, spin_box
from editor.balance.played_wording import caveat
from editor.balance.playthrough_jobs import PlaythroughJobs
from editor.balance.prediction_inputs import PredictionInputs
from editor.forms.choices import row_names
from game.language import _, say
from game.wording import name_of

_PROGRESS_WIDTH = 110


class SettingsBar(QWidget):
    def __init__(self, inputs: PredictionInputs, jobs: PlaythroughJobs) -> None:
        super().__init__()
        self._inputs, self._jobs = inputs, jobs
        self._shows_targets = False
        self.mode: Chooser[str] = Chooser(lambda: inputs.choose_mode(self.mode.value))
        self.mode.setToolTip(_("The mode whose stages the predictions follow"))
        self.difficulty: Chooser[str] = Chooser(self._choose_difficulty)
        self.side_by_side = QCheckBox(_("Side by side"))
        self.side_by_side.setToolTip(_("Plot every difficulty. The tables show the chosen one"))
        self.count = spin_box(1, MAX_PLAYTHROUGHS, jobs.count, lambda: jobs.set_count(self.count.value()))
        self.count.setSingleStep(10)
        self.count.setToolTip(_("At each skill. Four times as many halve the intervals"))
        self.button, self.progress, self.status = QPushButton(), QProgressBar(), remark()
        self.progress.setFixedWidth(_PROGRESS_WIDTH)
        choices = _("Mode"), self.mode, _("Difficulty"), self.difficulty, self.side_by_side
        row = row_of(*choices, _("Playthroughs"), self.count, self.progress, self.button, self.status)
        row.setContentsMargins(8, 2, 8, 4)
        self.setLayout(row)
        self.side_by_side.toggled.connect(self._choose_difficulty)
        self.button.clicked.connect(lambda: jobs.resume() if jobs.cancelled else jobs.cancel())
        inputs.changed.connect(self._offer_choices)
        jobs.changed.connect(self._show_progress)
        self._offer_choices()
        self._show_progress()

    def set_shows_targets(self, shows_targets: bool) -> None:
        """Their tabs play by themselves, and the bar still says who played."""
        self._shows_targets = shows_targets
        self._show_progress()

    def _choose_difficulty(self) -> None:
        self._inputs.choose_difficulty(self.difficulty.value, side_by_side=self.side_by_side.isChecked())

    def _offer_choices(self) -> None:
        inputs = self._inputs
        self.mode.offer(row_names(inputs.workspace.campaign.table.modes))
        self.mode.select(inputs.mode or "")
        self.difficulty.offer(inputs.difficulties)
        self.difficulty.select(inputs.difficulty)
        self.side_by_side.setEnabled(self.difficulty.count() > 1)

    def _show_progress(self) -> None:
        jobs = self._jobs
        done, total = jobs.progress
        self.progress.setRange(0, max(total, 1))
        self.progress.setValue(done)
        self.button.setText(_("Continue") if jobs.cancelled else _("Cancel"))
        for part in (self.progress, self.button):
            part.setVisible(done < total)
        warnings = [f"{name_of(stage.row)}: {say(error.without_file())}" for stage, error in jobs.refusals]
        if jobs.cancelled:
            warnings.append(_("Cancelled: these figures are from the runs so far."))
        text = warnings[0] if warnings else caveat() if total or self._shows_targets else ""
        if text != self.status.text():
            self.status.setText(text)
            self.status.setToolTip(theme.plain_tip(text))
            self.status.setStyleSheet(f"color: {(theme.WARNING if warnings else theme.MUTED).name()}")
