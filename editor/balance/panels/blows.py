"""Blows to kill and blows to die, for each ally against each foe of a stage."""

from contextlib import suppress

from PySide6.QtGui import QColor

from common.analysis.predictions.blows import (
    Assault,
    Duel,
    Fighter,
    Matrix,
    battle_matrix,
    placed_matrix,
    platform_duels,
    without_repeats,
)
from common.analysis.predictions.builds import BUILDS, built, sheet_at
from common.analysis.predictions.outlook import Stage
from common.balance import HERO, Balance
from common.errors import InputError
from common.limits import MAX_LEVEL
from editor import theme
from editor.balance.panels.figure_table import Figure, FigureTable, beside_saved
from editor.balance.panels.panel import Chooser, PredictionPanel, remark, row_of, spin_box
from editor.balance.prediction_inputs import PredictionInputs
from editor.balance.wording import attack_name, blow_counts, fighter_names, name_in
from editor.forms.numbers import show_number
from game.language import _, say
from game.wording import name_of

_ROWS = ""
"""In place of a stage: the table's rows, as no map has changed them."""
_ON_PLATFORMS = Fighter("", "")


class BlowsPanel(PredictionPanel):
    def __init__(self, inputs: PredictionInputs) -> None:
        super().__init__(inputs)
        self.stage: Chooser[str] = Chooser(self.follow)
        self.level, self.build = spin_box(1, MAX_LEVEL, 1, self.follow), Chooser(self.follow, BUILDS)
        self.table = FigureTable(_("Blows"))
        self.table.verticalHeader().setDefaultSectionSize(2 * self.fontMetrics().height() + 4)
        self._saved: tuple[object, Matrix] = None, {}
        self.about = remark(muted=True)
        self.column.addLayout(
            row_of(_("Stage"), self.stage, _("Level"), self.level, _("Build"), self.build, self.about)
        )
        self.column.addWidget(self.table, 1)

    def refresh(self) -> None:
        inputs = self.inputs
        stages, balance = inputs.stages("battle") | inputs.stages("platform"), inputs.now.balance
        names = {key: name_of(it.row, it.id) for key, it in stages.items()}
        self.stage.offer(names | {_ROWS: _("The table's rows, with no map")})
        stage, now = stages.get(self.stage.value), {}
        about = _(
            "Blows to kill / blows to die. Green wins the exchange, red loses it. In brackets: saved values."
        )
        try:
            now = without_repeats(self._matrix(stage, balance)) if stage else self._matrix(None, balance)
        except InputError as error:
            about = say(error.without_file())
        self.about.setText(about)
        self._show(now, self._saved_matrix(stage), balance)

    def _saved_matrix(self, stage: Stage | None) -> Matrix:
        """It stays the same all through a slider's drag."""
        balance = self.inputs.saved.balance
        if (asked := (stage, balance, self.level.value(), self.build.value)) != self._saved[0]:
            self._saved = asked, {}
            with suppress(InputError):
                self._saved = asked, self._matrix(stage, balance)
        return self._saved[1]

    def _show(self, now: Matrix, saved: Matrix, balance: Balance) -> None:
        foes = list(dict.fromkeys(foe for duels in now.values() for foe in duels))
        rows = [
            (
                name or _("Hero on platforms"),
                [_figure(duels.get(foe), saved.get(ally, {}).get(foe), balance) for foe in foes],
            )
            for name, (ally, duels) in zip(fighter_names(now, balance), now.items(), strict=True)
        ]
        self.table.show_figures(fighter_names(foes, balance), rows)

    def _matrix(self, stage: Stage | None, balance: Balance) -> Matrix:
        sheet = built(sheet_at(self.level.value(), balance.progression), self.build.value)
        if stage:
            return placed_matrix(stage.level, balance, dict.fromkeys((HERO, *balance.characters), sheet))
        rows = {Fighter(it, it): duels for it, duels in battle_matrix(balance, sheet.allocation).items()}
        rows[_ON_PLATFORMS] = platform_duels(balance, sheet.allocation)
        return {ally: {Fighter(foe, foe): it for foe, it in duels.items()} for ally, duels in rows.items()}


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
