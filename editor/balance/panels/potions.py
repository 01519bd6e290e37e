"""Each platform stage's potions, against the healing that its players needed."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QHBoxLayout

from common.analysis.predictions.outlook import Outlook, Stage
from common.analysis.predictions.playthroughs.figures import StageFigures
from common.analysis.predictions.playthroughs.healing import Healing
from common.analysis.predictions.playthroughs.study import Question
from common.analysis.predictions.potions import Potions
from editor import theme
from editor.balance.panels.figure_table import Figure, FigureTable, beside_saved
from editor.balance.panels.panel import remark, row_of
from editor.balance.panels.played_panel import PlayedPanel
from editor.balance.panels.plot import Plot, trace
from editor.balance.panels.side_by_side import SideBySide
from editor.balance.played_wording import ESTIMATE, mean_text, spread_text, who_played
from editor.balance.playthrough_jobs import PlaythroughJobs
from editor.balance.prediction_inputs import PredictionInputs
from editor.balance.wording import decimal, potion_columns, potion_texts, rate_text
from game.language import _
from game.wording import name_of

_UNSEEN_CHANCE = 0.001
_MOST_TICKS = 16
_EXACT_COLUMNS = 3
_REST_MS = 150


class _Row(NamedTuple):
    estimate: Potions
    played: StageFigures | None
    healing: Healing | None

    @property
    def drops_needed(self) -> float:
        needed = self.healing.needed.median if self.healing else self.estimate.needed
        return float("inf") if needed is None else needed - self.estimate.placed


class PotionsPlot(Plot):
    def __init__(self) -> None:
        super().__init__(_("Chance (%)"), _("Potions dropped"))
        self.short, self.enough = (self.bars(theme.faded(it, 200)) for it in (theme.ERROR, theme.GOOD))
        self.saved = self.ghost()

    def draw(self, chances: Sequence[float], needed: float, saved: Sequence[float]) -> None:
        for bars, is_enough in ((self.short, False), (self.enough, True)):
            counts = [count for count in range(len(chances)) if (count >= needed) == is_enough]
            bars.setOpts(x=counts, height=[100 * chances[count] for count in counts])
        trace(self.saved, [(at + side, 100 * it) for at, it in enumerate(saved) for side in (-0.5, 0.5)])


class PotionsPanel(PlayedPanel):
    def __init__(self, inputs: PredictionInputs, jobs: PlaythroughJobs) -> None:
        super().__init__(inputs, jobs)
        self.skill, self.about = self.skill_chooser(), remark(muted=True)
        self._saved: tuple[object, list[Potions]] = None, []
        self._rows: list[_Row] = []
        self._rest = QTimer(self, singleShot=True, interval=_REST_MS)
        self._rest.timeout.connect(self._catch_up)
        self.table = FigureTable(_("Potions"), choosable=True)
        self.table.verticalHeader().setDefaultSectionSize(2 * self.fontMetrics().height() + 4)
        self.table.itemSelectionChanged.connect(self.redraw)
        self.plots = SideBySide(PotionsPlot)
        self.plots.legend.show_entries(
            (theme.GOOD, _("Enough, with those placed")), (theme.ERROR, _("Too few"))
        )
        self.column.addLayout(row_of(_("Player"), self.skill, self.about))
        beside = QHBoxLayout()
        beside.addWidget(self.table, 3)
        beside.addWidget(self.plots, 2)
        self.column.addLayout(beside, 1)

    def questions(self) -> Sequence[Question]:
        return [Question(self.skill.value, stage) for stage in self.inputs.stages("platform").values()]

    def draw(self) -> None:
        stages = list(self.inputs.stages("platform").values())
        rows = self._rows = self._rows_of(stages)
        if self._saved[0] != (self.inputs.saved, stages):
            self._saved = (self.inputs.saved, stages), [Potions.of(self.inputs.saved, it) for it in stages]
        saved = self._saved[1]
        exact = potion_columns()
        columns = [
            *exact[:_EXACT_COLUMNS],
            _("Tries\nplayed"),
            _("HP lost"),
            _("Potions\ndrunk"),
            *exact[-2:],
        ]
        names = [name_of(it.row) for it in stages]
        self.table.show_figures(columns, list(zip(names, map(_figures, rows, saved), strict=True)))
        estimate = _("Quick estimate, until it is played: each enemy lands one blow.")
        played = _("Drops are for defeating every enemy. The rest is from first tries.")
        self.about.setText(played if all(it.played for it in rows) else ESTIMATE + estimate)
        self.plots.setVisible(bool(stages))
        if stages:
            at = self.table.currentRow()
            self._plot(stages[at], (rows[at], saved[at]))

    def _rows_of(self, stages: Sequence[Stage]) -> list[_Row]:
        """While a slider moves, only the stage on the plot follows. The others wait for it to rest."""
        now, at = self.inputs.now, self.table.currentRow()
        if self.inputs.workspace.balance.gesture and stages and len(self._rows) == len(stages):
            self._rest.start()
            return [*self._rows[:at], self._row(now, stages[at]), *self._rows[at + 1 :]]
        self._rest.stop()
        return [self._row(now, stage) for stage in stages]

    def _catch_up(self) -> None:
        self._rows = []
        self.redraw()

    def _row(self, outlook: Outlook, stage: Stage) -> _Row:
        played = self.jobs.stage(outlook, Question(self.skill.value, stage))
        return _Row(Potions.of(outlook, stage), played, Healing.of(outlook, played) if played else None)

    def _plot(self, stage: Stage, chosen: tuple[_Row, Potions]) -> None:
        shown = self.inputs.shown
        pairs = [
            chosen if it.now is self.inputs.now else (self._row(it.now, stage), Potions.of(it.saved, stage))
            for it in shown
        ]
        spreads = [it.chances for row, saved in pairs for it in (row.estimate, saved)]
        seen = [at for each in spreads for at, chance in enumerate(each) if chance > _UNSEEN_CHANCE]
        first, last = min(seen, default=0), max([*seen, 5]) + 1
        counts = range(first, last + 1, (last - first) * len(shown) // _MOST_TICKS + 1)
        for plot, (row, saved) in zip(self.plots.plots_for(shown), pairs, strict=True):
            plot.draw(row.estimate.chances, row.drops_needed, saved.chances)
            plot.frame((first - 0.6, last + 0.6), (0, 110 * max(map(max, spreads))))
            plot.set_ticks("bottom", [(count, str(count)) for count in counts])


def _figures(row: _Row, saved: Potions) -> list[Figure]:
    estimate, played, healing = row
    texts = potion_texts(estimate)
    exact = list(map(beside_saved, texts[:_EXACT_COLUMNS], potion_texts(saved)))
    if not (played and healing):
        damage, needed, enough = (ESTIMATE + it for it in (decimal(estimate.damage), *texts[-2:]))
        return exact + [Figure(it, theme.MUTED) for it in ("0", damage, "…", needed, enough)]
    texts = [str(played.runs), mean_text(played.hp_lost), mean_text(played.potions)]
    texts += spread_text(healing.needed), rate_text(healing.chance_of_enough)
    return exact + [Figure(it.replace(" (", "\n("), tip=who_played(played)) for it in texts]
