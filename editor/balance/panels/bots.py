"""A platform stage's first tries, by bots of each skill."""

from common.analysis.bots.runs import SKILL_NAMES, Figures
from common.analysis.predictions.outlook import Stage
from common.analysis.predictions.playthroughs.figures import StageFigures
from common.analysis.predictions.playthroughs.study import Question
from editor.balance.panels.figure_table import Figure
from editor.balance.panels.panel import row_of
from editor.balance.panels.stage_panel import StagePanel
from editor.balance.playthrough_jobs import PlaythroughJobs
from editor.balance.prediction_inputs import PredictionInputs
from editor.balance.wording import bot_columns, bot_texts, decimal, harm_name
from game.language import _


class BotsPanel(StagePanel):
    KIND = "platform"

    def __init__(self, inputs: PredictionInputs, jobs: PlaythroughJobs) -> None:
        super().__init__(inputs, jobs, _("Finished (%)"), bot_columns())
        self.column.insertLayout(0, row_of(_("Stage"), self.stage))

    def players(self, stage: Stage) -> dict[str, Question]:
        return {_(name): Question(skill, stage) for skill, name in SKILL_NAMES.items()}

    def texts(self, figures: StageFigures) -> list[str]:
        return bot_texts(Figures.of(figures.first_runs))

    def show_details(self, figures: StageFigures | None) -> None:
        harms = Figures.of(figures.first_runs).damage.items() if figures else ()
        balance = self.inputs.now.balance
        self.details.show_figures(
            [_("HP lost")], [(harm_name(*by, balance), [Figure(decimal(it))]) for by, it in harms]
        )
