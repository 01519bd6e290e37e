"""The XP curve, with a handle on each level."""

from functools import partial

import pyqtgraph as pg

from common.analysis.predictions.xp_curve import Rung, as_table, bent_through, xp_curve
from common.text import N_
from editor import theme
from editor.balance.panels.panel import Chooser, PredictionPanel, row_of, spin_box
from editor.balance.panels.plot import Item, Plot, difficulty_colours, trace
from editor.balance.prediction_inputs import PredictionInputs
from editor.balance.tables.cells import THRESHOLDS
from editor.forms.choices import row_names
from game.language import _

_FORMS = {"formula": N_("Formula"), "table": N_("Table")}
_TABLE_LEVELS = 20


class XpCurvePanel(PredictionPanel):
    def __init__(self, inputs: PredictionInputs) -> None:
        super().__init__(inputs)
        self._document = inputs.workspace.balance
        self.form = Chooser(self._change_form, _FORMS)
        self.enemy: Chooser[str] = Chooser(self.follow)
        self.top = spin_box(3, 30, 7, self.follow)
        self.plot = Plot(_("XP in all"), _("Level"))
        self.plot.show_axis("top", _("Kills from the level before"))
        self.others: list[Item] = []
        self.ghost, self.curve = self.plot.ghost(), self.plot.line(theme.ACCENT)
        self.handles: dict[int, Item] = {}
        self._placing = False
        self.column.addLayout(
            row_of(_("XP curve"), self.form, _("Kills of"), self.enemy, _("Up to level"), self.top)
        )
        self.column.addWidget(self.plot, 1)

    def refresh(self) -> None:
        balance, top = self._document.table, self.top.value()
        self.form.select("table" if balance.progression.thresholds else "formula")
        self.form.setEnabled(not self._document.error)
        foes = {name: row for name, row in balance.units.items() if not row.party}
        self.enemy.offer(row_names(dict(sorted(foes.items(), key=lambda foe: not foe[1].platform))))
        rungs = xp_curve(balance.progression, top, foes[self.enemy.value].level if foes else 1)
        saved = xp_curve(self._document.saved_table.progression, top)
        trace(self.curve, [(1, 0), *((it.level, it.xp) for it in rungs)])
        trace(self.ghost, [(1, 0), *((it.level, it.xp) for it in saved)])
        self.plot.set_ticks("bottom", [(level, str(level)) for level in range(1, top + 1)])
        self.plot.set_ticks("top", [(it.level, "∞" if it.kills is None else str(it.kills)) for it in rungs])
        others = self._draw_difficulties(rungs)
        self._place_handles({} if self._document.error else {it.level: it.xp for it in rungs})
        if not any(handle.moving for handle in self.handles.values()):  # The scale holds still under a drag.
            highest = max((it.xp for it in (*rungs, *saved, *others)), default=1)
            self.plot.frame((0.8, top + 0.2), (-0.04 * highest, 1.15 * highest))

    def _draw_difficulties(self, own: list[Rung]) -> list[Rung]:
        """The handles move the table's own curve. A difficulty on show that changes it gets another."""
        shown, drawn = self.inputs.shown, []
        legend = [(theme.ACCENT, _("Drag a handle to bend the curve"))]
        self.others += [self.plot.line(theme.TEXT) for _new in shown[len(self.others) :]]
        for line in self.others:
            line.hide()
        for line, each, colour in zip(self.others, shown, difficulty_colours(len(shown)), strict=False):
            rungs = xp_curve(each.now.balance.progression, self.top.value())
            if [it.xp for it in rungs] != [it.xp for it in own]:
                legend.append((theme.TEXT if colour == theme.ACCENT else colour, each.name))
                trace(line, [(1, 0), *((it.level, it.xp) for it in rungs)])
                line.setPen(legend[-1][0], width=2)
                line.show()
                drawn += rungs
        if len(shown) > 1 and not drawn:
            legend = [(theme.ACCENT, _("The same on every difficulty"))]
        self.plot.set_legend(*legend)
        return drawn

    def _place_handles(self, points: dict[int, int]) -> None:
        self._placing = True
        for level in points.keys() - self.handles.keys():
            pens = {"pen": pg.mkPen(theme.TEXT), "hoverPen": pg.mkPen(theme.TEXT, width=2)}
            handle = pg.TargetItem(size=11, symbol="o", brush=theme.ACCENT, hoverBrush=theme.TEXT, **pens)
            handle.sigPositionChanged.connect(partial(self._drag, level))
            handle.sigPositionChangeFinished.connect(self._let_go)
            self.handles[level] = self.plot.add(handle)
        for level, handle in self.handles.items():
            handle.setVisible(level in points)
            if level in points:
                handle.setPos(level, float(points[level]))
                handle.setToolTip(_("Level {level}: {xp} XP").format(level=level, xp=points[level]))
        self._placing = False

    def _drag(self, level: int, handle: Item) -> None:
        if not self._placing:
            key, value = bent_through(self._document.table.progression, level, handle.pos().y())
            self._document.set(("progression", key), value, _("Bend the XP curve"), dragging=True)
            self.refresh()  # Puts the handle back on the curve, even if the table did not change.

    def _let_go(self) -> None:
        self._document.finish_gesture()
        self.refresh()

    def _change_form(self) -> None:
        rules = self._document.table.progression
        if (self.form.value == "table") != bool(rules.thresholds):
            thresholds = None if rules.thresholds else as_table(rules, max(_TABLE_LEVELS, self.top.value()))
            self._document.set(THRESHOLDS, thresholds, _("Change the XP curve's form"))
