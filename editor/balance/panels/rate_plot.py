"""Rates as bars, each with its confidence interval."""

from collections.abc import Sequence

import numpy as np
import pyqtgraph as pg

from common.analysis.predictions.confidence import Rate
from editor import theme
from editor.balance.panels.plot import Plot
from game.language import _


class RatePlot(Plot):
    def __init__(self, title: str) -> None:
        super().__init__(title)
        self.set_legend((theme.TEXT, _("95% interval")))
        self.canvas.getAxis("bottom").setHeight(2 * self.fontMetrics().height() + 10)
        self.set_ticks("left", [(it, str(it)) for it in range(0, 101, 25)])
        self.rates, self.saved = self.bars(theme.faded(theme.ACCENT, 190)), self.ghost()
        self._intervals = self.add(
            pg.ErrorBarItem(x=np.zeros(0), y=np.zeros(0), beam=0.15, pen=pg.mkPen(theme.TEXT))
        )

    def show_rates(self, names: Sequence[str], rates: Sequence[Rate], saved: Sequence[Rate]) -> None:
        places = np.arange(len(rates), dtype=float)
        value, low, high = 100 * np.array(rates, dtype=float).reshape(-1, 3).T
        self.rates.setOpts(x=places, height=value)
        self._intervals.setData(x=places, y=value, top=high - value, bottom=value - low)
        ends = [at + side for at in range(len(saved)) for side in (-0.48, 0.48)]
        self.saved.setData(ends, [100.0 * it.value for it in saved for _end in range(2)], connect="pairs")
        self.set_ticks("bottom", [(at, name.replace(" ", "\n", 1)) for at, name in enumerate(names)])
        self.frame((-0.6, max(len(rates), 1) - 0.4), (0, 106))
