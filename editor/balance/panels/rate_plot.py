"""Rates as bars, each with its confidence interval, and a colour for each difficulty."""

from collections.abc import Sequence

from common.analysis.predictions.confidence import Rate
from editor import theme
from editor.balance.panels.plot import Plot, difficulty_colours, trace, trace_intervals
from game.language import _

Rates = Sequence[tuple[Rate, bool] | None]
"""Each with whether it is a quick estimate. `None` for one that is yet to come."""
_GROUP_WIDTH = 0.78


class RatePlot(Plot):
    def __init__(self, title: str) -> None:
        super().__init__(title)
        self.set_ticks("left", [(it, str(it)) for it in range(0, 101, 25)])
        self.rates, self.saved = self.bars(theme.ACCENT), self.ghost()
        self._intervals = self.intervals(theme.TEXT)

    def show_rates(self, names: Sequence[str], groups: Sequence[tuple[str, Rates, Rates]]) -> None:
        """A group is a difficulty's name, its rates, and its saved ones."""
        colours, width = difficulty_colours(len(groups)), _GROUP_WIDTH / len(groups)
        places, rates, brushes, marks = [], [], [], []
        for at, (_name, now, saved) in enumerate(groups):
            first = (1 - _GROUP_WIDTH) / 2 + (at + 0.5) * width
            for row, (rate, is_estimate) in ((row, it) for row, it in enumerate(now) if it):
                places.append(first + row)
                rates.append(rate)
                brushes.append(theme.faded(colours[at], 70 if is_estimate else 190))
            for row, (rate, _is_estimate) in ((row, it) for row, it in enumerate(saved) if it):
                marks += [(first + row + side * width, 100 * rate.value) for side in (-0.6, 0.6)]
        self.rates.setOpts(
            x=places, height=[100 * it.value for it in rates], width=width, brushes=brushes or None
        )
        trace_intervals(
            self._intervals, [(x, 100 * it.low, 100 * it.high) for x, it in zip(places, rates, strict=True)]
        )
        trace(self.saved, marks, connect="pairs")
        legend = [(colour, name) for colour, (name, *_rates) in zip(colours, groups, strict=True)]
        self.set_legend(*legend if len(groups) > 1 else [(theme.TEXT, _("95% interval"))])
        self.set_names(names)
        self.frame((0, max(len(names), 1)), (0, 106))
