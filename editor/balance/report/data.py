"""Predictions as JSON. Rates and chances run from 0 to 1, and rows go by their ids."""

from common.analysis.bots.tries import Effort
from common.analysis.predictions.battles import Tally, dominant_build, unused_abilities
from common.analysis.predictions.blows import Duel, battle_matrix, placed_matrix, platform_duels
from common.analysis.predictions.builds import built, built_party, sheet_at
from common.analysis.predictions.confidence import rate_of
from common.analysis.predictions.jump_arc import JUMPS, jump_arc
from common.analysis.predictions.outlook import tile_size_of
from common.analysis.predictions.pacing import APPETITES, Milestone, level_at_boss, pacing
from common.analysis.predictions.potions import Potions
from common.analysis.predictions.stalemates import stalemates
from common.analysis.predictions.xp_curve import xp_curve
from editor.balance.report.exploits import exploit_data
from editor.balance.report.playthroughs import playthrough_data
from editor.balance.report.predictions import CURVE_LEVELS, Predictions, StagePredictions
from editor.balance.report.targets import target_data
from game.language import say

_VERSION = 1
Data = dict[str, object]


def as_data(predictions: Predictions) -> Data:
    balance, outlook = predictions.balance, predictions.outlook
    sheet = built(sheet_at(predictions.level or 1, balance.progression), "even")
    tile = tile_size_of(it.stage for it in predictions.stages)
    arcs = {jump: jump_arc(balance.movement, jump, tile) for jump in JUMPS}
    return {
        "version": _VERSION,
        "mode": predictions.mode,
        **target_data(predictions),
        "difficulties": balance.in_force,
        "xp_curve": [rung._asdict() for rung in xp_curve(balance.progression, CURVE_LEVELS)],
        "pacing": {it: [_milestone(predictions, each) for each in pacing(outlook, it)] for it in APPETITES},
        "level_at_boss": {it: level_at_boss(outlook, it) for it in APPETITES},
        "blows": {
            "level": sheet.level,
            "battle": {ally: _duels(it) for ally, it in battle_matrix(balance, sheet.allocation).items()},
            "platform": _duels(platform_duels(balance, sheet.allocation)),
        },
        "jumps": {
            jump: {"height": it.height, "length": it.length, "seconds": it.seconds}
            for jump, it in arcs.items()
        },
        "stages": [_stage(predictions, it) for it in predictions.stages],
        "unused_abilities": predictions.unused_abilities,
        "left_out": list(map(say, predictions.left_out)),
        **exploit_data(predictions),
    } | ({"playthroughs": playthrough_data(predictions)} if predictions.playthroughs else {})


def _milestone(predictions: Predictions, milestone: Milestone) -> Data:
    return {
        "stage": predictions.outlook.stages[milestone.place].id,
        "at": "boss" if milestone.at_boss else "end",
        "party": {name: {"level": it.level, "xp": it.xp} for name, it in milestone.party.items()},
    }


def _duels(duels: dict[str, Duel]) -> Data:
    return {foe: _duel(it) for foe, it in duels.items()}


def _duel(duel: Duel) -> Data:
    return {"to_kill": duel.kill.blows, "to_die": duel.die.blows, "stalemate": duel.stalemate}


def _stage(predictions: Predictions, own: StagePredictions) -> Data:
    level = own.stage.level
    shared: Data = {
        "stage": own.stage.id,
        "map": predictions.location.project.name_of(level.path),
        "kind": level.mode,
        "levels": {name: sheet.level for name, sheet in own.party.items()},
        "blows": [
            {"ally": ally.name, "foe": foe.name, "object": foe.id or None, **_duel(duel)}
            for ally, duels in placed_matrix(
                level, predictions.balance, built_party(own.party, "even")
            ).items()
            for foe, duel in duels.items()
        ],
        "stalemates": [
            {"object": it.object_id, "message": say(it.cause)}
            for it in stalemates(level, predictions.balance)
        ],
    }
    if level.mode == "battle":
        return shared | {
            "played_by": "ai",
            "skill": predictions.skill,
            "builds": {build: _tally(tally) for build, tally in own.tallies.items()},
            "dominant_build": dominant_build(own.tallies),
            "unused_abilities": unused_abilities(own.tallies.values(), predictions.balance),
        }
    return shared | {
        "played_by": "bots",
        "potions": _potions(Potions.of(predictions.outlook, own.stage)),
        "bots": {skill: _bots(effort) for skill, effort in own.bots.items()},
    }


def _tally(tally: Tally) -> Data:
    return {
        "runs": tally.runs,
        "wins": tally.wins,
        "draws": tally.draws,
        "win_rate": tally.win_rate.value,
        "interval": tally.win_rate[1:],
        "rounds": tally.mean(tally.rounds),
        "survivors": tally.mean(tally.survivors),
        "falls": [
            {"team": team, "x": x, "y": y, "units": tally.mean(count)}
            for (team, (x, y)), count in sorted(tally.falls.items())
        ],
        "abilities": [
            dict(zip(("team", "unit", "ability"), deed, strict=True))
            | {"uses": tally.mean(tally.uses[deed]), "damage": tally.mean(tally.damage[deed])}
            for deed in tally.deeds()
        ],
    }


def _potions(potions: Potions) -> Data:
    return {
        "placed": potions.placed,
        "expected": potions.expected,
        "distribution": potions.chances,
        "chance_of_none": potions.chance_of_none,
        "healing_needed": potions.healing_needed,
        "needed": potions.needed,
        "chance_of_enough": potions.chance_of_enough,
    }


def _bots(effort: Effort) -> Data:
    figures = effort.first
    return {
        "runs": figures.runs,
        "wins": figures.wins,
        "stuck": figures.stuck,
        "completion": figures.completion,
        "interval": rate_of(figures.wins, figures.runs)[1:],
        "seconds": figures.seconds,
        "potions": figures.potions,
        "level": figures.level,
        "damage": [{"source": source, "by": by, "amount": it} for (source, by), it in figures.damage.items()],
        "with_restarts": {"finished": effort.finished, "deaths": effort.deaths, "minutes": effort.minutes},
    }
