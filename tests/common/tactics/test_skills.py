"""What each skill of the AI makes of objectives, stances, ground and statuses."""

from itertools import pairwise
from random import Random

import pytest

from common.analysis.predictions.battles import play_battles
from common.level import Level
from common.replay import Script
from common.skills import SKILLS
from common.tactics import expert, one_turn
from common.tactics.ai import Thinking, plan_turn, play_out, take_turn
from common.tactics.attacks import attacks_on
from common.tactics.battle import Battle
from common.tactics.script import Recorder, begin, report
from tests.support.battles import battle_map, battle_of, damage, use
from tests.support.maps import shipped_balance, tuned

FIRST = {"spd": 50}
HARMLESS = {"habilidades": "wait", "hp": 99, "spd": 0}
MELEE = "H......W\nA......S\nM......K"
every_skill = pytest.mark.parametrize("skill", SKILLS)


@every_skill
def test_it_walks_round_walls_and_pits_to_the_goal(skill):
    battle = battle_of("H.#...*\n..o.#..\nK...#..", map={"objective": "reach"}, knight=HARMLESS)
    play_out(battle, skill=skill)
    assert (battle.outcome, battle.units[0].cell) == ("won", (6, 0))
    assert battle.round <= 3


@every_skill
def test_it_fights_a_foe_who_bars_the_way_to_the_goal(skill):
    battle = battle_of("H..G.*", map={"objective": "reach"}, ghost={"stance": "hold"})
    play_out(battle, skill=skill)
    assert battle.outcome == "won"


@every_skill
def test_it_seeks_out_the_leader(skill):
    leader = {**HARMLESS, "hp": 3, "role": "leader"}
    battle = battle_of("K.......H..........G", map={"objective": "leader"}, knight=HARMLESS, ghost=leader)
    play_out(battle, skill=skill)
    assert (battle.outcome, battle.units[0].hp) == ("won", 99)


@every_skill
def test_it_keeps_away_when_it_has_only_to_survive(skill):
    knight = {"atk": 99, "hp": 99, "move": 2}
    battle = battle_of("......H.....K", map={"objective": "survive", "rounds": 4}, hero=FIRST, knight=knight)
    play_out(battle, skill=skill)
    assert battle.outcome == "won"


@every_skill
def test_the_ward_stays_out_of_the_fight(skill):
    ward = {**FIRST, "role": "ward", "hp": 1, "habilidades": "move, melee"}
    battle = battle_of(".......M.H.G", map={"objective": "protect"}, mage=ward, ghost={"hp": 7})
    play_out(battle, skill=skill)
    assert battle.outcome == "won"


@every_skill
@pytest.mark.parametrize("seed", range(3))
def test_it_does_not_stop_in_fire_that_it_can_avoid(skill, seed):
    battle = battle_of("..^.\nH.^K\n....", seed=seed, hero={**FIRST, "weapon": "mace"}, knight=HARMLESS)
    assert damage(take_turn(battle, skill=skill)) == {"knight": 3}


@every_skill
def test_it_crosses_fire_where_there_is_no_other_way(skill):
    battle = battle_of("H.^^^^^..G", ghost={**HARMLESS, "hp": 1})
    play_out(battle, skill=skill)
    assert battle.outcome == "won"


@every_skill
def test_it_walks_round_a_foe_to_push_it_into_a_pit(skill):
    battle = battle_of("H...\n.Ko.\n....", tuned(abilities__melee__push=1), hero=FIRST, knight=HARMLESS)
    take_turn(battle, skill=skill)
    assert battle.outcome == "won"


@every_skill
def test_it_gives_a_status_where_a_blow_would_do_nothing(skill):
    balance = tuned(abilities__melee__status="poison")
    battle = battle_of("H..K", balance, knight={**HARMLESS, "hp": 3, "def": 99})
    play_out(battle, skill=skill)
    assert battle.outcome == "won"


@every_skill
def test_a_unit_that_holds_strikes_but_never_moves(skill):
    battle = battle_of("H.W.", wolf={**FIRST, "stance": "hold"})
    assert [order.ability.name for order in plan_turn(battle, skill=skill)] == ["wait"]
    battle = battle_of("HW..", wolf={**FIRST, "stance": "hold"})
    assert [order.ability.name for order in plan_turn(battle, skill=skill)] == ["melee"]


@every_skill
def test_a_guard_stays_until_it_can_strike(skill):
    guard = {**FIRST, "stance": "guard", "move": 2, "atk": 9}
    assert len(plan_turn(battle_of("H...W", wolf=guard), skill=skill)) == 1
    assert damage(take_turn(battle_of("H..W", wolf=guard), skill=skill)) == {"hero": 7}


def test_a_guard_who_is_shot_charges():
    battle = battle_of("A...W", wolf={"stance": "guard", "move": 1})
    use(battle, "archer", "bow", (4, 0))
    take_turn(battle)
    assert battle.units[1].cell == (3, 0)


def state(battle):
    units = [(it.cell, it.hp, it.mp, it.statuses, it.cooldowns, it.stats) for it in battle.units]
    return units, battle.round, list(battle.waiting), list(battle.history), dict(battle.party.sheets)


def named(orders):
    return [(order.unit.name, order.ability.name, order.cell) for order in orders]


def test_the_expert_thinks_in_slices_within_its_budget_and_leaves_the_battle_alone(monkeypatch):
    battle, turns = battle_of(MELEE, hero=FIRST, archer=FIRST), []
    before, whole, plan = state(battle), plan_turn(battle, skill="expert"), one_turn.plan
    monkeypatch.setattr(one_turn, "plan", lambda *given: turns.append(1) or plan(*given))
    thinking, slices = Thinking(battle, skill="expert"), []
    while (orders := thinking.advance()) is None:
        slices.append(len(turns) - sum(slices))
    assert (orders, state(battle)) == (whole, before)
    assert max(slices) == 1
    assert expert.BUDGET / 2 < len(turns) <= expert.BUDGET


def test_the_expert_cannot_see_the_seed_from_which_its_foes_roll():
    def choice(seed):
        steps = expert.think(battle_of(MELEE, seed=seed, mage=FIRST), Random(1))
        try:
            while True:
                next(steps)
        except StopIteration as done:
            return named(done.value)

    assert choice(1) == choice(2) == choice(3)


def test_the_expert_refuses_a_blow_that_would_cost_its_life():
    knight = {"atk": 99, "hp": 50, "stance": "hold", "def": 0, "armor": "none"}
    battle = battle_of("H..K\nA...", hero={"spd": 60}, archer={"spd": 0}, knight=knight)
    assert named(plan_turn(battle))[-1][1] == "melee"
    assert named(plan_turn(battle, skill="expert"))[-1][1] == "wait"


def test_a_recording_keeps_the_skill_of_the_foes():
    level = Level.of(battle_map("H.....W\nA.....S"))
    battle = Battle(level, shipped_balance(), foe_skill="novice")
    recorder = Recorder(battle)
    play_out(battle)
    script = Script.parse(recorder.text())
    again = begin(level, shipped_balance(), script.start)
    list(report(again, script))
    assert (again.foe_skill, again.summary()) == ("novice", battle.summary())


def test_the_novice_wins_less_often_and_a_batch_says_where_units_fell():
    level = Level.of(battle_map("H.......WK\nA.......S.\nM.......WI"))
    novice, average = (
        play_battles(level, shipped_balance(), {}, range(30), "average", it) for it in SKILLS[:2]
    )
    assert novice.wins > average.wins
    tally = play_battles(
        Level.of(battle_map("H...G", ghost={**HARMLESS, "hp": 1})), shipped_balance(), {}, range(3)
    )
    assert (tally.falls_of("enemy"), tally.falls_of("ally")) == ({(4, 0): 1}, {})


def test_move_and_attack_gives_a_path_and_the_blow_at_its_end():
    battle = battle_of("H...W.....G", hero=FIRST)
    hero, wolf, ghost = battle.units
    (attack,) = attacks_on(battle, hero, wolf)
    assert (attack.ability.name, attack.path) == ("melee", ((0, 0), (1, 0), (2, 0), (3, 0)))
    assert attacks_on(battle, hero, ghost) == attacks_on(battle, wolf, hero) == []
    after = attack.forecast.hp_after(wolf)
    for order in attack.orders:
        battle.play(order)
    assert (hero.cell, wolf.hp) == ((3, 0), after)


def test_move_and_attack_stays_put_if_it_can_and_otherwise_prefers_cover_to_fire():
    battle = battle_of("HW\n..", hero=FIRST)
    assert attacks_on(battle, *battle.units)[0].path == ((0, 0),)
    battle = battle_of("...+\nH.^W\n....", hero=FIRST)
    assert attacks_on(battle, *battle.units)[0].path[-1] == (3, 0)


def test_move_and_attack_lists_each_ability_with_the_best_first_and_spares_friends():
    battle = battle_of("M..HW.\n......", mage={**FIRST, "move": 5})
    mage, _, wolf = battle.units
    attacks = attacks_on(battle, mage, wolf)
    assert [it.ability.name for it in attacks] == ["fireball", "melee"]
    assert [hit.target for hit in attacks[0].forecast.hits] == [wolf]


def test_on_a_large_board_long_searches_are_spread_over_many_steps():
    battle = battle_of("H" + "." * 39 + "\n" + ("." * 40 + "\n") * 38 + "." * 39 + "W")
    walks, thinking, sizes = battle.grid.walks_from((0, 0)), Thinking(battle), [0]
    while thinking.advance() is None:
        sizes.append(len(walks))
    assert sizes[-1] == 40 * 40
    assert max(after - before for before, after in pairwise(sizes)) < 400
