"""A panel whose figures come from the playthroughs, and are refined as more are played."""

from collections.abc import Sequence

from PySide6.QtGui import QHideEvent

from common.analysis.bots.runs import SKILL_NAMES
from common.analysis.predictions.playthroughs.study import Question
from common.skills import SKILLS, Skill
from editor.balance.panels.panel import Chooser, PredictionPanel
from editor.balance.panels.plot import SERIES
from editor.balance.playthrough_jobs import PlaythroughJobs
from editor.balance.prediction_inputs import PredictionInputs

SKILL_COLOURS = dict(zip(SKILLS, reversed(SERIES), strict=True))


class PlayedPanel(PredictionPanel):
    def __init__(self, inputs: PredictionInputs, jobs: PlaythroughJobs) -> None:
        super().__init__(inputs)
        self.jobs = jobs
        jobs.changed.connect(self.redraw)

    def offer_choices(self) -> None:
        """Bring the controls into step with the project."""

    def questions(self) -> Sequence[Question]:
        return [Question(skill) for skill in SKILLS]

    def draw(self) -> None:
        raise NotImplementedError

    def refresh(self) -> None:
        self.offer_choices()
        self.jobs.ask(self, self.questions())
        self.draw()

    def redraw(self) -> None:
        if self.isVisible():
            self.draw()

    def skill_chooser(self) -> Chooser[Skill]:
        chooser = Chooser(self.follow, SKILL_NAMES)
        chooser.select("average")
        return chooser

    def hideEvent(self, event: QHideEvent) -> None:
        self.jobs.ask(self, ())
