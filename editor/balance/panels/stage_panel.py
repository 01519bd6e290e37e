"""A panel about one stage."""

from collections.abc import Sequence
from typing import ClassVar

from PySide6.QtWidgets import QHBoxLayout

from common.analysis.predictions.outlook import Outlook, Stage
from common.analysis.predictions.playthroughs.figures import StageFigures
from common.analysis.predictions.playthroughs.study import Question
from common.vocabulary import Mode
from editor import theme
from editor.balance.panels.figure_table import Figure, FigureTable
from editor.balance.panels.panel import Chooser, remark, row_of
from editor.balance.panels.played_panel import PlayedPanel
from editor.balance.panels.rate_plot import RatePlot, Rates
from editor.balance.played_wording import ESTIMATE, arrival_levels, who_played
from editor.balance.playthrough_jobs import PlaythroughJobs
from editor.balance.prediction_inputs import PredictionInputs
from game.language import _
from game.wording import name_of


class StagePanel(PlayedPanel):
    """A summary with a row for each kind of player, their rates as a plot, and the details of one of them."""

    KIND: ClassVar[Mode]
    WIDTHS: ClassVar[tuple[int, int, int]]
    """The shares of those three."""

    def __init__(
        self, inputs: PredictionInputs, jobs: PlaythroughJobs, rate_title: str, columns: list[str]
    ) -> None:
        super().__init__(inputs, jobs)
        self._columns = [_("Runs"), *columns]
        self.stage: Chooser[str] = Chooser(self.follow)
        self.summary, self.details = FigureTable(rate_title, choosable=True), FigureTable(_("Damage"))
        self.plot = RatePlot(rate_title)
        self.party, self.flags = remark(muted=True), remark()
        self.flags.setStyleSheet(f"color: {theme.WARNING.name()}")
        beside = QHBoxLayout()
        for widget, share in zip((self.summary, self.plot, self.details), self.WIDTHS, strict=True):
            beside.addWidget(widget, share)
        self.column.addLayout(beside, 1)
        self.column.addLayout(row_of(self.party, self.flags))
        self.summary.itemSelectionChanged.connect(self.redraw)

    def players(self, stage: Stage) -> dict[str, Question]:
        """The summary's rows, by their names."""
        raise NotImplementedError

    def texts(self, figures: StageFigures) -> list[str]:
        raise NotImplementedError

    def show_details(self, figures: StageFigures | None) -> None:
        raise NotImplementedError

    def warnings(self, rows: Sequence[StageFigures | None]) -> list[str]:
        return []

    def offer_choices(self) -> None:
        self.stage.offer({key: name_of(it.row) for key, it in self.inputs.stages(self.KIND).items()})

    def questions(self) -> Sequence[Question]:
        return list(self._players().values())

    def draw(self) -> None:
        players, now = self._players(), self.inputs.now
        rows = [self.jobs.stage(now, it) for it in players.values()]
        self.summary.show_figures(self._columns, list(zip(players, map(self._figures, rows), strict=True)))
        groups = [
            (it.name, self._rates(it.now), [] if it.saved is it.now else self._rates(it.saved))
            for it in self.inputs.shown
        ]
        self.plot.show_rates(list(players), groups)
        chosen = rows[self.summary.currentRow()] if rows else None
        self.show_details(chosen)
        self.party.setText(_party(chosen, now) if chosen else "")
        self.flags.setText(
            " ".join(self.warnings(rows)) if rows else _("The project has no map of this kind.")
        )

    def _players(self) -> dict[str, Question]:
        return self.players(self.inputs.stages(self.KIND)[self.stage.value]) if self.stage.count() else {}

    def _rates(self, outlook: Outlook) -> Rates:
        rows = (self.jobs.stage(outlook, it) for it in self._players().values())
        return [(it.first_try, it.estimated) if it else None for it in rows]

    def _figures(self, figures: StageFigures | None) -> list[Figure]:
        if not figures:
            return [Figure("…", theme.MUTED)] * len(self._columns)
        rate, *rest = self.texts(figures)
        texts = str(figures.runs), ESTIMATE * figures.estimated + rate, *rest
        return [
            Figure(it, theme.MUTED if figures.estimated else theme.TEXT, tip=who_played(figures))
            for it in texts
        ]


def _party(figures: StageFigures, outlook: Outlook) -> str:
    estimate = ESTIMATE + _("Quick estimate, since no playthrough has come this far: {levels}")
    text = estimate if figures.estimated else _("Levels on arrival: {levels}")
    return text.format(levels=arrival_levels(figures, outlook.balance))
