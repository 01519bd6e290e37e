"""A battle played many times, AI against AI, with each build."""

from collections.abc import Sequence

from common.analysis.bots.runs import SKILL_NAMES
from common.analysis.predictions.battles import Tally, batch
from common.analysis.predictions.builds import Build, party_at
from common.analysis.predictions.outlook import Stage
from common.analysis.predictions.pacing import party_before
from common.limits import MAX_LEVEL
from editor import theme
from editor.balance.panels.batch_panel import BatchPanel
from editor.balance.panels.figure_table import Figure
from editor.balance.panels.panel import Chooser, remark, row_of, spin_box
from editor.balance.prediction_inputs import PredictionInputs
from editor.balance.wording import (
    ai_caveat,
    battle_flags,
    build_name,
    deed_rows,
    party_levels,
    tally_columns,
    tally_texts,
)
from editor.jobs import Job
from editor.workers import Task, usual_worker_count
from game.language import _


class BattlesPanel(BatchPanel):
    KIND = "battle"

    def __init__(self, inputs: PredictionInputs) -> None:
        super().__init__(inputs, _("Won (%)"), 100, ai_caveat())
        self.tallies: dict[Build, Tally] = {}
        self._builds: list[Build] = []
        """Each task's."""
        self.runs.setSingleStep(50)
        self.level, self.party = spin_box(0, MAX_LEVEL, 0, self.follow), remark(muted=True)
        self.level.setSpecialValueText(_("As they arrive"))
        self.skill, self.foe_skill = (Chooser(self.follow, SKILL_NAMES) for _side in range(2))
        for chooser in (self.skill, self.foe_skill):
            chooser.select("average")
        sides = _("Allies"), self.skill, _("Foes"), self.foe_skill
        self.column.insertLayout(1, row_of(*sides, _("Party's level"), self.level, self.party))
        # Starting a worker takes longer than its first battles, so that is done while the page is read.
        Job(self).start([Tally] * usual_worker_count())

    def setting(self) -> object:
        return super().setting(), self.level.value(), self.skill.value, self.foe_skill.value

    def tasks(self, stage: Stage) -> Sequence[Task[object]]:
        outlook, level = self.inputs.now, self.level.value()
        party = party_at(level, outlook.balance) if level else party_before(outlook, stage)
        self.party.setText(party_levels(party, outlook.balance))
        tasks = batch(
            stage.level, outlook.balance, party, self.runs.value(), 0, self.skill.value, self.foe_skill.value
        )
        self._builds = [build for build, _task in tasks]
        self.tallies = {build: Tally() for build in self._builds}
        return [task for _build, task in tasks]

    def take(self, number: int, result: object) -> None:
        assert isinstance(result, Tally)
        self.tallies[self._builds[number]].add(result)

    def forget(self) -> None:
        self.tallies = {build: Tally() for build in self.tallies}

    def conclude(self) -> None:
        super().conclude()
        self.flags.setText(" ".join(battle_flags(self.tallies, self.inputs.now.balance)))

    def show_results(self) -> None:
        tallies = self.tallies
        rows = [
            (build_name(build, tallies), tally_texts(it) if it.runs else []) for build, it in tallies.items()
        ]
        self.show_rates(tally_columns(), rows, [it.win_rate for it in tallies.values()])
        chosen = list(tallies.values())[self.summary.currentRow()] if tallies else Tally()
        deeds = [
            (name, [Figure(text, theme.GOOD if team == "ally" else theme.ERROR) for text in texts])
            for team, name, texts in deed_rows(chosen, self.inputs.now.balance)
        ]
        self.details.show_figures([_("Uses"), _("Damage")], deeds)
