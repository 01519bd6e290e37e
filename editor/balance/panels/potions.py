"""Each platform stage's potions, against the healing that it calls for."""

from PySide6.QtWidgets import QDoubleSpinBox, QHBoxLayout

from common.analysis.predictions.potions import Potions
from editor import theme
from editor.balance.panels.figure_table import FigureTable, beside_saved
from editor.balance.panels.panel import PredictionPanel, remark, row_of
from editor.balance.panels.plot import Plot, trace
from editor.balance.prediction_inputs import PredictionInputs
from editor.balance.wording import potion_columns, potion_texts
from game.language import _
from game.wording import name_of

_UNSEEN_CHANCE = 0.001
_MOST_TICKS = 16


class PotionsPanel(PredictionPanel):
    def __init__(self, inputs: PredictionInputs) -> None:
        super().__init__(inputs)
        self.hits = QDoubleSpinBox(decimals=1, minimum=0, maximum=20, singleStep=0.1, value=1)
        self.hits.valueChanged.connect(self.follow)
        self.table = FigureTable(_("Potions"), choosable=True)
        self.table.itemSelectionChanged.connect(self.follow)
        self.plot = Plot(_("Chance (%)"), _("Potions dropped"))
        self.plot.set_legend((theme.GOOD, _("Enough, with those placed")), (theme.ERROR, _("Too few")))
        self.short, self.enough = (
            self.plot.bars(theme.faded(theme.ERROR, 200)),
            self.plot.bars(theme.faded(theme.GOOD, 200)),
        )
        self.ghost = self.plot.ghost()
        about = remark(_("For a player who defeats every enemy, with an even build."), muted=True)
        self.column.addLayout(row_of(_("Hits taken from each enemy"), self.hits, about))
        beside = QHBoxLayout()
        beside.addWidget(self.table, 1)
        beside.addWidget(self.plot, 1)
        self.column.addLayout(beside, 1)

    def refresh(self) -> None:
        stages, hits = self.inputs.stages("platform").values(), self.hits.value()
        pairs = [
            [Potions.of(it, stage, hits) for it in (self.inputs.now, self.inputs.saved)] for stage in stages
        ]
        figures = [list(map(beside_saved, *map(potion_texts, pair))) for pair in pairs]
        names = [name_of(it.row) for it in stages]
        self.table.show_figures(potion_columns(), list(zip(names, figures, strict=True)))
        self.plot.setVisible(bool(pairs))
        if pairs:
            self._draw(*pairs[self.table.currentRow()])

    def _draw(self, now: Potions, saved: Potions) -> None:
        heights = [100 * chance for chance in now.chances]
        split = len(heights) if now.drops_needed is None else now.drops_needed
        for bars, counts in (
            (self.short, range(len(heights))[:split]),
            (self.enough, range(len(heights))[split:]),
        ):
            bars.setOpts(x=list(counts), height=[heights[count] for count in counts])
        trace(
            self.ghost, [(at + side, 100 * it) for at, it in enumerate(saved.chances) for side in (-0.5, 0.5)]
        )
        seen = [at for it in (now, saved) for at, chance in enumerate(it.chances) if chance > _UNSEEN_CHANCE]
        first, last = min(seen, default=0), max([*seen, 5]) + 1
        self.plot.frame((first - 0.6, last + 0.6), (0, 110 * max(*now.chances, *saved.chances)))
        counts = range(first, last + 1, (last - first) // _MOST_TICKS + 1)
        self.plot.set_ticks("bottom", [(count, str(count)) for count in counts])
