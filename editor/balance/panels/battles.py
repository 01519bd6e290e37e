"""A battle played many times, AI against AI, with each build."""

from collections.abc import Sequence
from itertools import zip_longest

from PySide6.QtWidgets import QHBoxLayout

from common.analysis.predictions.battles import Tally, batch, dominant_build
from common.analysis.predictions.builds import Build, party_at
from common.analysis.predictions.confidence import Rate
from common.analysis.predictions.outlook import Stage
from common.analysis.predictions.pacing import party_before
from common.errors import InputError
from common.problems import refuse_fatal
from common.tactics.roster import Roster
from common.text import msg
from editor import theme
from editor.balance.panels.batch_panel import BatchPanel
from editor.balance.panels.figure_table import Figure, FigureTable
from editor.balance.panels.panel import Chooser, remark, row_of, spin_box
from editor.balance.panels.rate_plot import RatePlot
from editor.balance.prospects import Prospects, name_of
from editor.balance.wording import battle_flags, build_name, decimal, name_in, tally_columns, tally_texts
from editor.workers import Task
from game.language import _


class BattlesPanel(BatchPanel):
    def __init__(self, prospects: Prospects) -> None:
        super().__init__(prospects)
        self.tallies: dict[Build, Tally] = {}
        self._builds: list[Build] = []
        """Each task's."""
        self._saved: dict[tuple[str, int], list[Rate]] = {}
        self.stage: Chooser[str] = Chooser(self.follow)
        self.level, self.runs = spin_box(0, 999, 0, self.follow), spin_box(1, 100_000, 100, self.follow)
        self.level.setSpecialValueText(_("As they arrive"))
        self.runs.setSingleStep(50)
        self.builds, self.deeds = FigureTable(_("Builds"), choosable=True), FigureTable(_("Damage"))
        self.plot = RatePlot(_("Won (%)"))
        self.party = remark(muted=True)
        about = remark(_("These figures describe the AI's play, not a person's."), muted=True)
        controls = _("Battle"), self.stage, _("Party's level"), self.level, _("Runs"), self.runs
        self.column.addLayout(row_of(*controls, self.button, self.progress, about))
        beside = QHBoxLayout()
        for widget, share in ((self.builds, 10), (self.plot, 10), (self.deeds, 7)):
            beside.addWidget(widget, share)
        self.column.addLayout(beside, 1)
        self.column.addLayout(row_of(self.party, self.flags))
        self.builds.itemSelectionChanged.connect(self._show_deeds)
        self.job.finished.connect(self._conclude)

    def question(self) -> object:
        self.stage.offer({key: name_of(it) for key, it in self.prospects.stages("battle").items()})
        return self.prospects.now, self._stage(), self.level.value(), self.runs.value()

    def tasks(self) -> Sequence[Task[object]]:
        stage, outlook, self.tallies = self._stage(), self.prospects.now, {}
        self.party.clear()
        if stage is None:
            raise InputError(None, msg("this project has no battle map"))
        balance = outlook.balance
        refuse_fatal(Roster.of(stage.level, balance).problems)
        arriving = party_at(1, balance) | dict(party_before(outlook, stage))
        party = party_at(self.level.value(), balance) if self.level.value() else arriving
        levels = ", ".join(f"{name_in(balance.units, name)} {sheet.level}" for name, sheet in party.items())
        self.party.setText(_("Levels: {levels}").format(levels=levels))
        tasks = batch(stage.level, balance, party, self.runs.value())
        self._builds = [build for build, _task in tasks]
        self.tallies = {build: Tally() for build in self._builds}
        return [task for _build, task in tasks]

    def take(self, number: int, result: object) -> None:
        assert isinstance(result, Tally)
        self.tallies[self._builds[number]].add(result)
        self.show_results()

    def show_results(self, *, stale: bool = False) -> None:
        if stale:
            self.tallies = {build: Tally() for build in self.tallies}
        names, columns = [build_name(build, self.tallies) for build in self.tallies], tally_columns()
        dominant, rows = None if self.job.running else dominant_build(self.tallies), []
        for build, tally in self.tallies.items():
            texts = zip_longest(tally_texts(tally) if tally.runs else (), columns, fillvalue="…")
            rows.append(
                [Figure(text, theme.WARNING if build == dominant else theme.TEXT) for text, _column in texts]
            )
        self.builds.show_figures(columns, list(zip(names, rows, strict=True)))
        saved = self._saved.get(self._setting(), [])
        self.plot.show_rates(names, [tally.win_rate for tally in self.tallies.values()], saved)
        self._show_deeds()

    def _show_deeds(self) -> None:
        tallies, balance = list(self.tallies.values()), self.prospects.now.balance
        tally = tallies[self.builds.currentRow()] if 0 <= self.builds.currentRow() < len(tallies) else Tally()
        rows = []
        for deed in tally.deeds():
            team, kind, ability = deed
            if ability in balance.abilities and balance.abilities[ability].effect not in ("move", "wait"):
                colour = theme.GOOD if team == "ally" else theme.ERROR
                means = (Figure(decimal(tally.mean(it[deed])), colour) for it in (tally.uses, tally.damage))
                rows.append(
                    (f"{name_in(balance.units, kind)}: {name_in(balance.abilities, ability)}", list(means))
                )
        self.deeds.show_figures([_("Uses"), _("Damage")], rows)

    def _conclude(self) -> None:
        self.show_results()
        self.flags.setText(" ".join(battle_flags(self.tallies, self.prospects.now.balance)))
        if self.prospects.now == self.prospects.saved:
            self._saved[self._setting()] = [tally.win_rate for tally in self.tallies.values()]

    def _stage(self) -> Stage | None:
        return self.prospects.stages("battle")[self.stage.value] if self.stage.count() else None

    def _setting(self) -> tuple[str, int]:
        return self.stage.currentText(), self.level.value()
