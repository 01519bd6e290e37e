from functools import partial

import pytest

from common.analysis.predictions import goals
from common.analysis.predictions.battles import Tally, batch, dominant_build, play_battles, unused_abilities
from common.analysis.predictions.builds import party_at
from common.analysis.predictions.confidence import rate_of
from common.analysis.predictions.goal_seek import Dial, Goal, Seek
from common.analysis.predictions.pacing import pacing
from common.analysis.predictions.stalemates import stalemates
from common.tactics.ai import play_out
from common.tactics.battle import Battle
from tests.support.maps import shipped_balance, tuned
from tests.support.outlooks import battle_stage, corridor, outlook_of

DUEL = battle_stage("H..W")


@pytest.mark.parametrize(
    ("wins", "runs", "low", "high"), [(81, 263, 0.2553, 0.3662), (0, 20, 0, 0.1611), (29, 29, 0.8830, 1)]
)
def test_a_rate_has_wilsons_interval(wins, runs, low, high):
    assert rate_of(wins, runs)[1:] == pytest.approx((low, high), abs=1e-4)


def test_a_tally_says_who_did_what():
    tally = play_battles(DUEL.level, shipped_balance(), {}, range(3))
    assert (tally.runs, tally.wins, tally.survivors) == (3, 3, 3)
    assert tally.uses["ally", "hero", "melee"] == 3 * 3
    assert tally.damage["ally", "hero", "melee"] == 3 * 3 * 3


def test_a_batch_plays_each_seed_once_for_each_build():
    level, balance = battle_stage("HA....\n...WWW").level, shipped_balance()
    tasks = batch(level, balance, {}, 17, seed=5)
    shared = Tally()
    for _, task in reversed(tasks):
        shared.add(task())

    battles = [Battle(level, balance, seed=seed) for seed in range(5, 22)]
    for battle in battles:
        play_out(battle)
    assert (shared.wins, shared.rounds) == (
        sum(it.outcome == "won" for it in battles),
        sum(it.round for it in battles),
    )
    assert {build for build, _ in tasks} == {"even"}


def test_a_build_that_alone_wins_dominates():
    balance = tuned(units__wolf__def=8, units__wolf__atk=9, units__wolf__battle_hp=2, units__hero__hp=30)
    balance = balance.with_value(("units", "hero", "learns"), {})  # A push would hurt it whatever his Attack.
    tallies = {}
    for build, task in batch(DUEL.level, balance, party_at(3, balance), 8):
        tallies.setdefault(build, Tally()).add(task())
    assert dominant_build(tallies) == "atk"


def test_a_lead_within_the_intervals_is_not_dominance():
    assert dominant_build({"atk": Tally(runs=20, wins=18), "def": Tally(runs=20, wins=14)}) is None


def test_an_ability_that_is_carried_and_never_used_is_flagged():
    balance = tuned(units__hero__abilities=["move", "melee", "fireball", "wait"])
    tally = play_battles(DUEL.level, balance, {}, range(2))
    assert unused_abilities([tally], balance) == ["fireball"]
    never = [name for name in balance.abilities if name not in ("move", "melee", "wait")]
    assert unused_abilities([tally], balance, carried_only=False) == never


def test_a_battle_that_nobody_can_end_is_a_draw_and_a_problem():
    balance = tuned(units__wolf__def=50, units__wolf__atk=0)
    assert play_battles(DUEL.level, balance, {}, [0]).draws == 1
    assert [str(it.cause) for it in stalemates(DUEL.level, balance)] == [
        "stalemate: with no points spent, no ally can hurt it"
    ]
    assert stalemates(DUEL.level, shipped_balance()) == []


def test_a_pair_that_cannot_hurt_each_other_is_named():
    (problem,) = stalemates(battle_stage("HM..W", wolf={"def": 50, "atk": 0}).level, shipped_balance())
    assert "it and hero cannot" in str(problem.cause)


def seek(stage, dial, *goal):
    return Seek(outlook_of(stage), dial, Goal(*goal)).run()


def test_goal_seek_finds_the_least_drop_chance_that_is_enough():
    stage, dial = corridor("W" * 10), Dial(("units", "wolf", "platform", "drop_chance"), 0.1, 0, 1, 0.01)
    assert seek(stage, dial, partial(goals.chance_of_no_potion, stage=stage), "at_most", 0.1) == (
        0.21,
        pytest.approx(0.79**10),
        True,
    )


@pytest.mark.parametrize(
    ("level", "base", "met"), [(4, 55, True), (2, 126, True), (3, 100, True), (60, 1, False)]
)
def test_goal_seek_finds_the_nearest_value_on_either_side_or_says_there_is_none(level, base, met):
    def final_level(outlook):
        return pacing(outlook)[-1].party["hero"].level

    finding = seek(
        corridor("W" * 10), Dial(("progression", "base"), 100, 1, 100_000, 1), final_level, "about", level
    )
    assert (finding.value, finding.met) == (base, met)


def test_goal_seek_finds_where_a_battle_turns():
    dial = Dial(("units", "wolf", "atk"), 4, 0, 999, 1)
    finding = seek(DUEL, dial, partial(goals.win_rate, stage=DUEL, build="even"), "at_most", 0.5)
    before = goals.win_rate(outlook_of(DUEL, balance=tuned(units__wolf__atk=finding.value - 1)), DUEL, "even")
    assert finding.figure <= 0.5 < before


def test_goal_seek_stops_at_values_that_the_table_refuses():
    def nearest_cell(outlook):
        return outlook.balance.abilities["bow"].min_range

    dial = Dial(("abilities", "bow", "min_range"), 2, 0, 99, 1)
    assert seek(DUEL, dial, nearest_cell, "at_least", 9) == (4, 4, False)
