"""A platform stage, as played by bots of each skill."""

from common.analysis.bots.runs import SKILL_NAMES, Figures
from common.analysis.predictions.confidence import rate_of
from common.analysis.predictions.outlook import Stage
from common.analysis.predictions.playthroughs.figures import StageFigures
from common.analysis.predictions.playthroughs.study import Question
from editor.balance.panels.figure_table import Figure
from editor.balance.panels.panel import remark, row_of
from editor.balance.panels.stage_panel import StagePanel
from editor.balance.playthrough_jobs import PlaythroughJobs
from editor.balance.prediction_inputs import PredictionInputs
from editor.balance.wording import decimal, harm_name, rate_text
from game.language import _


class BotsPanel(StagePanel):
    KIND = "platform"
    WIDTHS = 21, 7, 6

    def __init__(self, inputs: PredictionInputs, jobs: PlaythroughJobs) -> None:
        every_try = _("Finished"), _("Defeats"), _("Minutes")
        first_try = _("Stuck"), _("HP lost"), _("Potions\ndrunk"), _("Level\nreached")
        super().__init__(inputs, jobs, _("First try (%)"), [_("First try"), *first_try, *every_try])
        about = _("The last three columns count every try, and the others only the first.")
        self.column.insertLayout(0, row_of(_("Stage"), self.stage, remark(about, muted=True)))

    def players(self, stage: Stage) -> dict[str, Question]:
        return {_(name): Question(skill, stage) for skill, name in SKILL_NAMES.items()}

    def texts(self, figures: StageFigures) -> list[str]:
        first = Figures.of(figures.first_runs)
        first_try = map(decimal, (figures.hp_lost.value, figures.potions.value, first.level))
        every_try = rate_text(figures.won), decimal(figures.deaths.value), decimal(figures.minutes.value)
        stuck = rate_text(rate_of(first.stuck, first.runs))
        return [rate_text(figures.first_try), stuck, *first_try, *every_try]

    def show_details(self, figures: StageFigures | None) -> None:
        harms = Figures.of(figures.first_runs).damage.items() if figures else ()
        balance = self.inputs.now.balance
        self.details.show_figures(
            [_("HP lost")], [(harm_name(*by, balance), [Figure(decimal(it))]) for by, it in harms]
        )
