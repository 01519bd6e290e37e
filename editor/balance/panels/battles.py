"""A battle's first tries, AI against AI, with each build."""

from collections.abc import Sequence

from common.analysis.bots.runs import SKILL_NAMES
from common.analysis.predictions.battles import Tally
from common.analysis.predictions.builds import BUILDS, has_points
from common.analysis.predictions.outlook import Stage
from common.analysis.predictions.playthroughs.figures import StageFigures
from common.analysis.predictions.playthroughs.study import Question
from common.limits import MAX_LEVEL
from common.skills import Skill
from editor import theme
from editor.balance.panels.figure_table import Figure
from editor.balance.panels.panel import Chooser, row_of, spin_box
from editor.balance.panels.stage_panel import StagePanel
from editor.balance.playthrough_jobs import PlaythroughJobs
from editor.balance.prediction_inputs import PredictionInputs
from editor.balance.wording import battle_flags, deed_rows, tally_columns, tally_texts
from game.language import _


class BattlesPanel(StagePanel):
    KIND = "battle"
    WIDTHS = 15, 10, 8

    def __init__(self, inputs: PredictionInputs, jobs: PlaythroughJobs) -> None:
        super().__init__(inputs, jobs, _("Won (%)"), tally_columns())
        self.level = spin_box(0, MAX_LEVEL, 0, self.follow)
        self.level.setSpecialValueText(_("As they arrive"))
        self.skill, self.foe_skill = self.skill_chooser(), Chooser(self._choose_foes, SKILL_NAMES)
        self._chosen_foes: Skill = "average"
        sides = _("Allies"), self.skill, _("Foes"), self.foe_skill
        self.column.insertLayout(0, row_of(_("Stage"), self.stage, *sides, _("Party's level"), self.level))

    def offer_choices(self) -> None:
        super().offer_choices()
        named = self.inputs.now.balance.foe_skill
        self.foe_skill.select(named or self._chosen_foes)
        self.foe_skill.setEnabled(not named)
        self.foe_skill.setToolTip(_("The difficulty chooses the foes' AI") if named else "")

    def players(self, stage: Stage) -> dict[str, Question]:
        even = Question(self.skill.value, stage, "even", self.level.value(), self._chosen_foes)
        played = self.jobs.stage(self.inputs.now, even)
        if (
            played
            and len(self.inputs.shown) == 1
            and not any(has_points(it.arrival.sheets) for it in played.visits)
        ):
            return {_("No points"): even}
        return {_(name): even._replace(build=build) for build, name in BUILDS.items()}

    def questions(self) -> Sequence[Question]:
        """Every build, since a later playthrough may bring points. With none they are one battle."""
        return [it._replace(build=build) for it in super().questions()[:1] for build in BUILDS]

    def texts(self, figures: StageFigures) -> list[str]:
        return tally_texts(figures.tally)

    def warnings(self, rows: Sequence[StageFigures | None]) -> list[str]:
        tallies = {build: it.tally for build, it in zip(BUILDS, rows, strict=False) if it}
        done, total = self.jobs.progress
        return battle_flags(tallies, self.inputs.now.balance) if done == total else []

    def show_details(self, figures: StageFigures | None) -> None:
        deeds = [
            (name, [Figure(text, theme.GOOD if team == "ally" else theme.ERROR) for text in texts])
            for team, name, texts in deed_rows(figures.tally if figures else Tally(), self.inputs.now.balance)
        ]
        self.details.show_figures([_("Uses"), _("Damage")], deeds)

    def _choose_foes(self) -> None:
        self._chosen_foes = self.foe_skill.value
        self.follow()
