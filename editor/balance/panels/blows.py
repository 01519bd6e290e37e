"""Blows to kill and blows to die, for each of the party against each enemy."""

from PySide6.QtGui import QColor

from common.analysis.predictions.blows import Assault, Duel, battle_matrix, platform_duels
from common.analysis.predictions.builds import BUILDS, built, sheet_at
from common.balance import Balance
from common.limits import MAX_LEVEL
from editor import theme
from editor.balance.panels.figure_table import Figure, FigureTable, beside_saved
from editor.balance.panels.panel import Chooser, PredictionPanel, remark, row_of, spin_box
from editor.balance.prediction_inputs import PredictionInputs
from editor.balance.wording import attack_name, blow_counts, name_in
from editor.forms.numbers import show_number
from game.language import _

_ON_PLATFORMS = ""
"""The row of the hero on platform stages. No unit has this id."""


class BlowsPanel(PredictionPanel):
    def __init__(self, inputs: PredictionInputs) -> None:
        super().__init__(inputs)
        self.level, self.build = spin_box(1, MAX_LEVEL, 1, self.follow), Chooser(self.follow, BUILDS)
        self.table = FigureTable(_("Blows"))
        self.table.verticalHeader().setDefaultSectionSize(2 * self.fontMetrics().height() + 4)
        about = _(
            "Blows to kill / blows to die. Green wins the exchange, red loses it. In brackets: saved values."
        )
        self.column.addLayout(
            row_of(_("Level"), self.level, _("Build"), self.build, remark(about, muted=True))
        )
        self.column.addWidget(self.table, 1)

    def refresh(self) -> None:
        document = self.inputs.workspace.balance
        balance = document.table
        now, saved = self._matrix(balance), self._matrix(document.baseline.table)
        foes = list(dict.fromkeys(foe for duels in now.values() for foe in duels))
        rows = [
            (
                name_in(balance.units, ally) or _("Hero on platforms"),
                [_figure(duels.get(foe), saved.get(ally, {}).get(foe), balance) for foe in foes],
            )
            for ally, duels in now.items()
        ]
        self.table.show_figures([name_in(balance.units, foe) for foe in foes], rows)

    def _matrix(self, balance: Balance) -> dict[str, dict[str, Duel]]:
        points = built(sheet_at(self.level.value(), balance.progression), self.build.value).allocation
        return {**battle_matrix(balance, points), _ON_PLATFORMS: platform_duels(balance, points)}


def _figure(duel: Duel | None, saved: Duel | None, balance: Balance) -> Figure:
    if duel is None:
        return Figure("")
    figure = beside_saved(blow_counts(duel), blow_counts(saved or duel))
    tip = _("Deals {dealt}\nTakes {taken}").format(
        dealt=_blow(duel.kill, balance), taken=_blow(duel.die, balance)
    )
    if duel.stalemate:
        return Figure("⚠ " + _("Stalemate"), theme.CANVAS, theme.WARNING, tip)
    return figure._replace(tint=_tint(duel), tip=tip)


def _blow(assault: Assault, balance: Balance) -> str:
    by = (
        name_in(balance.abilities, assault.by) if assault.by in balance.abilities else attack_name(assault.by)
    )
    return f"{show_number(assault.damage)} " + _("HP") + f" ({by})" * bool(by)


def _tint(duel: Duel) -> QColor:
    kill, die = (1 / it.blows if it.blows else 0 for it in duel)
    return theme.faded(theme.GOOD if kill > die else theme.ERROR, round(90 * abs(kill - die) / (kill + die)))
