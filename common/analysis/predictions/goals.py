"""The figures that `goal_seek.Seek`, of version 1.0.0, can aim at, besides `pacing.level_at_boss`."""

from common.analysis.bots.runs import Figures, Skill
from common.analysis.predictions.battles import play_battles
from common.analysis.predictions.builds import Build, built_party
from common.analysis.predictions.jump_arc import jump_arc
from common.analysis.predictions.outlook import Outlook, Stage
from common.analysis.predictions.pacing import party_before
from common.analysis.predictions.playtests import playtest
from common.analysis.predictions.potions import Potions
from common.analysis.routes.arcs import Jump

_BATTLES = 100
_BOT_RUNS = 10


def win_rate(outlook: Outlook, stage: Stage, build: Build) -> float:
    """Always on the same seeds, so that two tables differ by their numbers and not by luck."""
    party = built_party(party_before(outlook, stage), build)
    return play_battles(stage.level, outlook.balance, party, range(_BATTLES)).win_rate.value


def completion(outlook: Outlook, stage: Stage, skill: Skill) -> float:
    return Figures.of(
        [run for task in playtest(outlook, stage, skill, _BOT_RUNS) for run in task()]
    ).completion


def chance_of_no_potion(outlook: Outlook, stage: Stage) -> float:
    return Potions.of(outlook, stage).chance_of_none


def expected_potions(outlook: Outlook, stage: Stage) -> float:
    return Potions.of(outlook, stage).expected


def jump_length(outlook: Outlook, stage: Stage, jump: Jump) -> float:
    return jump_arc(outlook.balance.movement, jump, stage.level.terrain.tile_size).length
