"""The hero's jumps, in tiles."""

from math import ceil

from PySide6.QtWidgets import QHBoxLayout

from common.analysis.predictions.jump_arc import JUMPS, Arc, jump_arc
from common.analysis.predictions.outlook import tile_size_of
from editor.balance.panels.figure_table import FigureTable, beside_saved
from editor.balance.panels.panel import PredictionPanel, remark
from editor.balance.panels.plot import SERIES, Plot, trace
from editor.balance.prediction_inputs import PredictionInputs
from editor.balance.wording import arc_columns, arc_texts
from game.language import _

_MOST_TICKS = 24


class JumpPanel(PredictionPanel):
    def __init__(self, inputs: PredictionInputs) -> None:
        super().__init__(inputs)
        self.about = remark(muted=True)
        self.table = FigureTable(_("Jumps"))
        self.plot = Plot(_("Tiles up"), _("Tiles forward"))
        self.plot.canvas.showGrid(x=True)
        colours = dict(zip(JUMPS, reversed(SERIES), strict=True))
        self.plot.set_legend(*((colours[jump], _(name)) for jump, name in JUMPS.items()))
        self.ghosts = {jump: self.plot.ghost(colour) for jump, colour in colours.items()}
        self.curves = {jump: self.plot.line(colour) for jump, colour in colours.items()}
        beside = QHBoxLayout()
        beside.addWidget(self.table, 2)
        beside.addWidget(self.plot, 3)
        self.column.addWidget(self.about)
        self.column.addLayout(beside, 1)

    def refresh(self) -> None:
        tile = tile_size_of(self.inputs.stages("platform").values())
        about = _("The hero's feet, from a run over level ground, in tiles of {width} × {height} px.")
        self.about.setText(about.format(width=tile[0], height=tile[1]))
        rows = []
        arcs: list[Arc] = []
        for jump, name in JUMPS.items():
            now, saved = (
                jump_arc(it.balance.movement, jump, tile) for it in (self.inputs.now, self.inputs.saved)
            )
            trace(self.curves[jump], now.points)
            trace(self.ghosts[jump], saved.points)
            rows.append((_(name), list(map(beside_saved, arc_texts(now), arc_texts(saved)))))
            arcs += now, saved
        self.table.show_figures(arc_columns(), rows)
        length, height = ceil(max(it.length for it in arcs) + 0.2), ceil(max(it.height for it in arcs) + 0.2)
        self.plot.frame((-0.2, length + 0.2), (-0.2, height + 0.2))
        for side, most in (("bottom", length), ("left", height)):
            self.plot.set_ticks(side, [(it, str(it)) for it in range(0, most + 1, most // _MOST_TICKS + 1)])
