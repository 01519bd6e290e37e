"""The figures that the goal seek offers, in the project's own words."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from common.analysis.bots.runs import SKILL_NAMES
from common.analysis.predictions import goals
from common.analysis.predictions.goal_seek import Relation
from common.analysis.predictions.outlook import Outlook
from common.analysis.predictions.pacing import APPETITES, level_at_boss
from common.limits import MAX_LEVEL
from common.tables import CHANCE, Column
from editor.balance.prediction_inputs import PredictionInputs
from editor.forms.fields import Field, Kind
from game.language import _
from game.wording import name_of

_LEVEL = Field("", Column("", "", 1, MAX_LEVEL), Kind.WHOLE)
_RATE = Field("", Column("", "", 0, 1, CHANCE), Kind.NUMBER)
_AMOUNT = Field("", Column("", "", 0, 9999), Kind.NUMBER)


class GoalOption(NamedTuple):
    name: str
    measure: Callable[[Outlook], float | None]
    field: Field
    """How its target is typed and shown."""
    relation: Relation
    target: float
    """With `relation`: what is first suggested."""
    tolerance: float = 0


def goal_options(inputs: PredictionInputs) -> Iterator[GoalOption]:
    for appetite, player in APPETITES.items():
        name = _("The hero's level at the boss ({player})").format(player=_(player).lower())
        yield GoalOption(name, partial(level_at_boss, appetite=appetite), _LEVEL, "about", 4)
    for stage in inputs.stages("battle").values():
        name = _("{stage}: battles won (AI's play, even build)").format(stage=name_of(stage.row))
        yield GoalOption(name, partial(goals.win_rate, stage=stage, build="even"), _RATE, "about", 0.7, 0.05)
    platforms = list(inputs.stages("platform").values())
    for stage in platforms:
        name = _("{stage}: chance that no potion drops").format(stage=name_of(stage.row))
        yield GoalOption(name, partial(goals.chance_of_no_potion, stage=stage), _RATE, "at_most", 0.1, 0.01)
        name = _("{stage}: potions expected to drop").format(stage=name_of(stage.row))
        yield GoalOption(name, partial(goals.expected_potions, stage=stage), _AMOUNT, "about", 3, 0.1)
        for skill, bot in SKILL_NAMES.items():
            name = _("{stage}: runs finished (bots' play, {skill})").format(
                stage=name_of(stage.row), skill=_(bot).lower()
            )
            yield GoalOption(
                name, partial(goals.completion, stage=stage, skill=skill), _RATE, "at_least", 0.7, 0.1
            )
    for stage in platforms[:1]:
        measure = partial(goals.jump_length, stage=stage, jump="double")
        yield GoalOption(_("The double jump's length in tiles"), measure, _AMOUNT, "at_least", 10, 0.1)
