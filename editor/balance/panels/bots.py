"""A platform stage played many times by bots of each skill."""

from collections.abc import Sequence

from common.analysis.bots.runs import SKILL_NAMES, Skill
from common.analysis.bots.tries import Effort, Tries
from common.analysis.predictions.confidence import rate_of
from common.analysis.predictions.outlook import Stage
from common.analysis.predictions.playtests import playtest_tries
from editor.balance.panels.batch_panel import BatchPanel
from editor.balance.panels.figure_table import Figure
from editor.balance.prediction_inputs import PredictionInputs
from editor.balance.wording import bot_columns, bot_texts, bots_caveat, decimal, harm_name
from editor.workers import Task
from game.language import _


class BotsPanel(BatchPanel):
    KIND = "platform"

    def __init__(self, inputs: PredictionInputs) -> None:
        super().__init__(inputs, _("First try (%)"), 8, bots_caveat())
        self.played: dict[Skill, list[Tries]] = {skill: [] for skill in SKILL_NAMES}
        self._skills: list[Skill] = []
        """Each task's."""

    def tasks(self, stage: Stage) -> Sequence[Task[object]]:
        each = [
            [(it, task) for task in playtest_tries(self.inputs.now, stage, it, self.runs.value())]
            for it in self.played
        ]
        tasks = [task for turn in zip(*each, strict=True) for task in turn]
        self._skills = [skill for skill, _task in tasks]
        return [task for _skill, task in tasks]

    def take(self, number: int, result: object) -> None:
        assert isinstance(result, list)
        self.played[self._skills[number]] += result

    def forget(self) -> None:
        self.played = {skill: [] for skill in SKILL_NAMES}

    def show_results(self) -> None:
        figures = {skill: Effort.of(bots) if bots else None for skill, bots in self.played.items()}
        rows = [(_(SKILL_NAMES[skill]), bot_texts(it) if it else []) for skill, it in figures.items()]
        rates = [rate_of(it.first.wins, it.first.runs) if it else rate_of(0, 0) for it in figures.values()]
        self.show_rates(bot_columns(), rows, rates)
        chosen, balance = list(figures.values())[self.summary.currentRow()], self.inputs.now.balance
        harms = chosen.first.damage.items() if chosen else ()
        self.details.show_figures(
            [_("HP lost")], [(harm_name(*by, balance), [Figure(decimal(it))]) for by, it in harms]
        )
