"""A character's level along the campaign."""

import pyqtgraph as pg
from PySide6.QtCore import Qt

from common.analysis.predictions.outlook import Outlook
from common.analysis.predictions.pacing import APPETITES, Appetite, level_at_boss, pacing
from common.balance import HERO
from common.progression import Sheet, level_progress
from editor import theme
from editor.balance.panels.panel import Chooser, PredictionPanel, remark, row_of
from editor.balance.panels.plot import SERIES, Plot, trace
from editor.balance.prediction_inputs import PredictionInputs
from editor.forms.choices import row_names
from game.language import _, say
from game.wording import name_of

_MOST_LEVEL_TICKS = 8
_BOSS_AT = 0.85
"""Of the way through its stage."""


class PacingPanel(PredictionPanel):
    def __init__(self, inputs: PredictionInputs) -> None:
        super().__init__(inputs)
        self.character: Chooser[str] = Chooser(self.follow)
        self.verdict = remark()
        self.plot = Plot(_("Level"))
        colours = dict(zip(APPETITES, SERIES, strict=True))
        legend = [(colours[appetite], _(name)) for appetite, name in APPETITES.items()]
        self.plot.set_legend(
            *legend, (theme.SELECTED, _("Spread by last blows in battles")), (theme.ERROR, _("Boss"))
        )
        self._edges = pg.PlotCurveItem(), pg.PlotCurveItem()
        self.plot.add(pg.FillBetweenItem(*self._edges, brush=theme.faded(theme.ACCENT, 45)))
        self._borders = self.plot.add(pg.PlotCurveItem(pen=pg.mkPen(theme.BORDER)))
        self._bosses = self.plot.add(pg.PlotCurveItem(pen=pg.mkPen(theme.ERROR, style=Qt.PenStyle.DotLine)))
        self.ghosts = {appetite: self.plot.ghost(colour) for appetite, colour in colours.items()}
        self.curves = {appetite: self.plot.line(colour) for appetite, colour in reversed(colours.items())}
        self.column.addLayout(row_of(_("Pacing of"), self.character, self.verdict))
        self.column.addWidget(self.plot, 1)

    def refresh(self) -> None:
        now, saved = self.inputs.now, self.inputs.saved
        party = {name: row for name, row in now.balance.units.items() if row.party or name == HERO}
        self.character.offer(row_names(party))
        paths = [(self.curves[it], self._levels(now, it)) for it in APPETITES]
        paths += [(self.ghosts[it], self._levels(saved, it)) for it in APPETITES]
        paths += [(edge, self._levels(now, "all", share)) for share, edge in enumerate(self._edges)]
        for item, levels in paths:
            trace(item, levels)
        top = int(max(level for _item, levels in paths for _x, level in levels)) + 1
        bosses = [it.place + _BOSS_AT for it in pacing(now) if it.at_boss]
        for lines, places in ((self._borders, range(len(now.stages) + 1)), (self._bosses, bosses)):
            lines.setData(
                [x for x in places for _end in range(2)], [0, top + 1] * len(places), connect="pairs"
            )
        self.plot.frame((-0.05, max(len(now.stages), 1) + 0.05), (1 - top / 20, top * 1.05))
        self.plot.set_ticks("left", [(it, str(it)) for it in range(1, top + 1, top // _MOST_LEVEL_TICKS + 1)])
        self.plot.set_ticks("bottom", [(at + 0.5, name_of(stage.row)) for at, stage in enumerate(now.stages)])
        self.verdict.setText(say(error) if (error := self.inputs.error) else _verdict(now))

    def _levels(
        self, outlook: Outlook, appetite: Appetite, hero_share: float | None = None
    ) -> list[tuple[float, float]]:
        """With the way to the next level as a fraction, so that a small change shows."""
        points = [(0.0, 1.0)]
        for place, at_boss, party in pacing(outlook, appetite, hero_share):
            sheet = party.get(self.character.value, Sheet())
            progress = level_progress(sheet, outlook.balance.progression) % 1
            points.append((place + (_BOSS_AT if at_boss else 1), sheet.level + progress))
        return points


def _verdict(outlook: Outlook) -> str:
    levels: dict[str, int | None] = {appetite: level_at_boss(outlook, appetite) for appetite in APPETITES}
    if not outlook.levelling:
        return _("This mode has no levelling.")
    if levels["all"] is None:
        return _("This mode has no boss.")
    return _("Hero at the boss: level {all} (kills all), {half} (half), {few} (few)").format(**levels)
