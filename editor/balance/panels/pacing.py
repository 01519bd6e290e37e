"""A character's level along the campaign: as played, or by the quick estimate until then."""

from collections.abc import Sequence

import pyqtgraph as pg
from PySide6.QtCore import Qt

from common.analysis.bots.runs import SKILL_NAMES
from common.analysis.predictions.outlook import Outlook
from common.analysis.predictions.pacing import APPETITES, Appetite, level_at_boss, pacing
from common.analysis.predictions.playthroughs.figures import CampaignFigures, Spread
from common.balance import HERO
from common.progression import Sheet, level_progress
from common.skills import SKILLS, Skill
from editor import theme
from editor.balance.panels.panel import Chooser, remark, row_of
from editor.balance.panels.played_panel import SKILL_COLOURS, PlayedPanel
from editor.balance.panels.plot import Plot, trace
from editor.balance.panels.side_by_side import SideBySide
from editor.balance.played_wording import ESTIMATE, spread_text
from editor.balance.playthrough_jobs import PlaythroughJobs
from editor.balance.prediction_inputs import PredictionInputs
from editor.forms.choices import row_names
from game.language import _, say
from game.wording import name_of

_MOST_LEVEL_TICKS = 8
_BOSS_AT = 0.85
"""Of the way through its stage."""
_STAND_INS: dict[Skill, Appetite] = {"novice": "few", "average": "half", "expert": "all"}
"""Which estimate is drawn with each skill's curve. It says nothing of how that skill plays."""
Levels = dict[Skill, list[tuple[float, Spread]]]


class PacingPlot(Plot):
    def __init__(self) -> None:
        super().__init__(_("Level"))
        self._bands = {skill: self.band(colour) for skill, colour in SKILL_COLOURS.items()}
        self._borders = self.add(pg.PlotCurveItem(pen=pg.mkPen(theme.BORDER)))
        self._bosses = self.add(pg.PlotCurveItem(pen=pg.mkPen(theme.ERROR, style=Qt.PenStyle.DotLine)))
        self.ghosts = {skill: self.ghost(colour) for skill, colour in SKILL_COLOURS.items()}
        self.curves = {skill: self.line(colour) for skill, colour in SKILL_COLOURS.items()}

    def draw(self, now: Levels, saved: Levels) -> None:
        for skill in SKILLS:
            for items, levels in ((self.curves, now), (self.ghosts, saved)):
                trace(items[skill], [(x, it.median) for x, it in levels.get(skill, ())])
            self._bands[skill].show([(x, it.least, it.most) for x, it in now[skill]])

    def lay_out(self, names: Sequence[str], bosses: Sequence[float], top: int) -> None:
        for lines, places in ((self._borders, range(len(names) + 1)), (self._bosses, bosses)):
            lines.setData(
                [x for x in places for _end in range(2)], [0, top + 1] * len(places), connect="pairs"
            )
        self.frame((-0.05, max(len(names), 1) + 0.05), (1 - top / 20, top * 1.05))
        self.set_ticks("left", [(it, str(it)) for it in range(1, top + 1, top // _MOST_LEVEL_TICKS + 1)])
        self.set_names(names)


class PacingPanel(PlayedPanel):
    def __init__(self, inputs: PredictionInputs, jobs: PlaythroughJobs) -> None:
        super().__init__(inputs, jobs)
        self.character: Chooser[str] = Chooser(self.redraw)
        self.verdict = remark()
        self.plots = SideBySide(PacingPlot)
        self.column.addLayout(row_of(_("Pacing of"), self.character, self.verdict))
        self.column.addWidget(self.plots, 1)

    def offer_choices(self) -> None:
        units = self.inputs.now.balance.units
        self.character.offer(
            row_names({name: row for name, row in units.items() if row.party or name == HERO})
        )

    def draw(self) -> None:
        now, shown = self.inputs.now, self.inputs.shown
        played = [self.jobs.campaign(now, skill) for skill in SKILLS]
        is_played = any(it.runs for it in played)
        levels = self._played if is_played else self._estimated
        pairs = [(levels(it.now), {} if it.saved is it.now else levels(it.saved)) for it in shown]
        highest = (it.most for pair in pairs for each in pair for path in each.values() for _x, it in path)
        top, names = int(max(highest, default=1)) + 1, [name_of(it.row) for it in now.stages]
        bosses = [place + _BOSS_AT for place, cast in enumerate(now.casts) if cast.boss_levels]
        for plot, pair in zip(self.plots.plots_for(shown), pairs, strict=True):
            plot.draw(*pair)
            plot.lay_out(names, bosses, top)
        legend = [(SKILL_COLOURS[it.skill], _label(it, is_played=is_played)) for it in played]
        self.plots.legend.show_entries(*legend, (theme.ERROR, _("Boss")))
        error = self.inputs.error
        self.verdict.setText(say(error) if error else _verdict(now, played if is_played else ()))

    def _estimated(self, outlook: Outlook) -> Levels:
        levels: Levels = {}
        for skill, appetite in _STAND_INS.items():
            levels[skill] = [(0, Spread(1, 1, 1))]
            for place, at_boss, party in pacing(outlook, appetite):
                sheet = party.get(self.character.value) or Sheet()
                levels[skill].append((place + (_BOSS_AT if at_boss else 1), _spread([sheet], outlook)))
        return levels

    def _played(self, outlook: Outlook) -> Levels:
        levels: Levels = {}
        who = self.character.value
        for skill in SKILLS:
            unseen, levels[skill] = dict(self.jobs.campaign(outlook, skill).stages), [(0, Spread(1, 1, 1))]
            for place, stage in enumerate(outlook.stages):
                visits = unseen.pop(stage.id).visits if stage.id in unseen else ()
                at_boss = [it.at_boss for it in visits if it.at_boss and who == HERO]
                for part, sheets in ((_BOSS_AT, at_boss), (1, [it.departure.sheet(who) for it in visits])):
                    levels[skill] += [(place + part, _spread(sheets, outlook))] if sheets else []
        return levels


def _spread(sheets: Sequence[Sheet], outlook: Outlook) -> Spread:
    """With the way to the next level as a fraction, so that a small change shows."""
    return Spread.of([it.level + level_progress(it, outlook.balance.progression) % 1 for it in sheets])


def _label(figures: CampaignFigures, *, is_played: bool) -> str:
    if not is_played:
        return ESTIMATE + _(APPETITES[_STAND_INS[figures.skill]])
    return _("{skill}: {count} played").format(skill=_(SKILL_NAMES[figures.skill]), count=figures.runs)


def _verdict(outlook: Outlook, played: Sequence[CampaignFigures]) -> str:
    if not outlook.levelling:
        return _("This mode has no levelling.")
    if not any(cast.boss_levels for cast in outlook.casts):
        return _("This mode has no boss.")
    if not played:
        levels = {str(appetite): level_at_boss(outlook, appetite) for appetite in APPETITES}
        estimate = _("Quick estimate at the last boss: level {all} (kills all), {half} (half), {few} (few)")
        return ESTIMATE + estimate.format(**levels)
    spreads = {str(it.skill): spread_text(it.level_at_boss) if it.level_at_boss else "–" for it in played}
    return _("Hero's level at the last boss: novice {novice}, average {average}, expert {expert}").format(
        **spreads
    )
