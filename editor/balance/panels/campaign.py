"""How hard each stage is for each skill, as the playthroughs found it."""

from collections.abc import Mapping, Sequence
from math import isfinite

from PySide6.QtWidgets import QHBoxLayout

from common.analysis.bots.runs import SKILL_NAMES
from common.analysis.predictions.confidence import Mean
from common.analysis.predictions.outlook import Outlook
from common.analysis.predictions.playthroughs.figures import CampaignFigures, StageFigures
from common.skills import SKILLS, Skill
from editor import theme
from editor.balance.panels.figure_table import Figure, FigureTable
from editor.balance.panels.panel import Chooser, remark, row_of
from editor.balance.panels.played_panel import SKILL_COLOURS, PlayedPanel
from editor.balance.panels.plot import Plot, trace, trace_intervals
from editor.balance.panels.side_by_side import SideBySide
from editor.balance.played_wording import (
    Measure,
    mean_text,
    measure_names,
    measure_text,
    who_played,
)
from editor.balance.playthrough_jobs import PlaythroughJobs
from editor.balance.prediction_inputs import PredictionInputs
from editor.balance.wording import rate_text
from game.language import _, say
from game.wording import name_of

_APART = 0.09
"""Of a stage's width, between the skills' marks."""
Points = Mapping[Skill, Sequence[tuple[float, Mean]]]


class CampaignPlot(Plot):
    def __init__(self) -> None:
        super().__init__("")
        self.ghosts = {skill: self.ghost(colour) for skill, colour in SKILL_COLOURS.items()}
        self._intervals = {skill: self.intervals(colour) for skill, colour in SKILL_COLOURS.items()}
        self.curves = {skill: self.line(colour) for skill, colour in SKILL_COLOURS.items()}
        self._dots = {skill: self.dots(colour) for skill, colour in SKILL_COLOURS.items()}

    def draw(self, now: Points, saved: Points) -> None:
        for skill in SKILLS:
            for items, points in ((self.ghosts, saved), (self.curves, now), (self._dots, now)):
                trace(items[skill], [(x, it.value) for x, it in points.get(skill, ())])
            trace_intervals(
                self._intervals[skill], [(x, *it[1:]) for x, it in now[skill] if isfinite(it.high)]
            )


class CampaignPanel(PlayedPanel):
    def __init__(self, inputs: PredictionInputs, jobs: PlaythroughJobs) -> None:
        super().__init__(inputs, jobs)
        self.measure: Chooser[Measure] = Chooser(self.redraw)
        self.measure.offer(measure_names())
        self.about = remark(muted=True)
        self.table = FigureTable(_("Campaign"))
        self.plots = SideBySide(CampaignPlot)
        self.plots.legend.show_entries(*((it, _(SKILL_NAMES[skill])) for skill, it in SKILL_COLOURS.items()))
        beside = QHBoxLayout()
        beside.addWidget(self.table, 3)
        beside.addWidget(self.plots, 5)
        self.column.addLayout(row_of(_("Show"), self.measure, self.about))
        self.column.addLayout(beside, 1)

    def draw(self) -> None:
        shown, is_rate = self.inputs.shown, self.measure.value == "first_try"
        about = _("Each stage counts those who reached it. A player gives up after ten defeats there.")
        self.about.setText(say(error) if (error := self.inputs.error) else about)
        self._fill_table(self.inputs.now)
        pairs = [(self._points(it.now), {} if it.saved is it.now else self._points(it.saved)) for it in shown]
        means = [it for pair in pairs for points in pair for each in points.values() for _x, it in each]
        # The interval of two or three runs can be many times the mean, and would flatten the curves.
        top = 100 if is_rate else max([1, *(min(it.high, 2 * it.value) for it in means)])
        names = [name_of(it.row) for it in self.inputs.now.stages]
        for plot, pair in zip(self.plots.plots_for(shown), pairs, strict=True):
            plot.draw(*pair)
            plot.show_axis("left", self.measure.currentText() + " (%)" * is_rate)
            plot.set_names(names)
            plot.frame((0, max(len(names), 1)), (-0.04 * top, 1.06 * top))

    def _points(self, outlook: Outlook) -> Points:
        measure = self.measure.value
        scale = 100 if measure == "first_try" else 1
        points = {}
        for at, skill in enumerate(SKILLS):
            played = self.jobs.campaign(outlook, skill).stages
            points[skill] = [
                (
                    place + 0.5 + (at - 1) * _APART,
                    Mean(*(scale * it for it in getattr(played[stage.id], measure))),
                )
                for place, stage in enumerate(outlook.stages)
                if stage.id in played
            ]
        return points

    def _fill_table(self, outlook: Outlook) -> None:
        each = [self.jobs.campaign(outlook, skill) for skill in SKILLS]
        rows = [
            (name_of(stage.row), [self._figure(it, it.stages.get(stage.id)) for it in each])
            for stage in outlook.every_stage
            if stage in outlook.stages or any(stage.id in it.stages for it in each)
        ]
        finished = [Figure(rate_text(it.finished)) if it.runs else self._missing(it) for it in each]
        minutes = [Figure(mean_text(it.minutes)) if it.minutes else self._missing(it) for it in each]
        rows += (_("Finished the mode"), finished), (_("Minutes in all"), minutes)
        heading = _("{skill}\n{count} played")
        self.table.show_figures(
            [heading.format(skill=_(SKILL_NAMES[it.skill]), count=it.runs) for it in each], rows
        )

    def _figure(self, campaign: CampaignFigures, figures: StageFigures | None) -> Figure:
        if not figures:
            return self._missing(campaign)
        return Figure(measure_text(figures, self.measure.value), tip=who_played(figures))

    def _missing(self, campaign: CampaignFigures) -> Figure:
        return Figure("–" if campaign.runs == self.jobs.count else "…", theme.MUTED)
