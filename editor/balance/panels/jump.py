"""The hero's jumps, in tiles."""

from math import ceil

from PySide6.QtWidgets import QHBoxLayout

from common.analysis.predictions.jump_arc import JUMPS, jump_arc
from common.analysis.predictions.outlook import tile_size_of
from editor.balance.panels.figure_table import FigureTable, beside_saved
from editor.balance.panels.panel import PredictionPanel, remark
from editor.balance.panels.plot import SERIES, Plot, trace
from editor.balance.panels.side_by_side import SideBySide
from editor.balance.prediction_inputs import PredictionInputs
from editor.balance.wording import arc_columns, arc_texts
from game.language import _

_MOST_TICKS = 24
_COLOURS = dict(zip(JUMPS, reversed(SERIES), strict=True))


class JumpPlot(Plot):
    def __init__(self) -> None:
        super().__init__(_("Tiles up"), _("Tiles forward"))
        self.canvas.showGrid(x=True)
        self.ghosts = {jump: self.ghost(colour) for jump, colour in _COLOURS.items()}
        self.curves = {jump: self.line(colour) for jump, colour in _COLOURS.items()}


class JumpPanel(PredictionPanel):
    def __init__(self, inputs: PredictionInputs) -> None:
        super().__init__(inputs)
        self.about = remark(muted=True)
        self.table = FigureTable(_("Jumps"))
        self.plots = SideBySide(JumpPlot)
        self.plots.legend.show_entries(*((_COLOURS[jump], _(name)) for jump, name in JUMPS.items()))
        beside = QHBoxLayout()
        beside.addWidget(self.table, 2)
        beside.addWidget(self.plots, 3)
        self.column.addWidget(self.about)
        self.column.addLayout(beside, 1)

    def refresh(self) -> None:
        tile = tile_size_of(self.inputs.stages("platform").values())
        about = _("The hero's feet, from a run over level ground, in tiles of {width} × {height} px.")
        self.about.setText(about.format(width=tile[0], height=tile[1]))
        shown = self.inputs.shown
        plots, arcs = self.plots.plots_for(shown), []
        for plot, each in zip(plots, shown, strict=True):
            rows = []
            for jump, name in JUMPS.items():
                now, saved = (jump_arc(it.balance.movement, jump, tile) for it in (each.now, each.saved))
                trace(plot.curves[jump], now.points)
                trace(plot.ghosts[jump], saved.points)
                rows.append((_(name), list(map(beside_saved, arc_texts(now), arc_texts(saved)))))
                arcs += [now, saved]
            if each.now is self.inputs.now:
                self.table.show_figures(arc_columns(), rows)
        length, height = ceil(max(it.length for it in arcs) + 0.2), ceil(max(it.height for it in arcs) + 0.2)
        for plot in plots:
            plot.frame((-0.2, length + 0.2), (-0.2, height + 0.2))
            for side, most, sharing in (("bottom", length, len(plots)), ("left", height, 1)):
                step = most * sharing // _MOST_TICKS + 1
                plot.set_ticks(side, [(it, str(it)) for it in range(0, most + 1, step)])
