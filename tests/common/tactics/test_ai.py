import pytest

from common.events import Damage
from common.tactics.ai import ROUND_CAP, plan_turn, play_out, take_turn
from common.tactics.grid import distance
from tests.support.battles import battle_of

FIRST = {"spd": 50}
STILL = {"move": 0, "habilidades": "wait"}
every_seed = pytest.mark.parametrize("seed", range(5))


def struck(events):
    return {event.target for event in events if isinstance(event, Damage)}


@every_seed
def test_it_finds_its_way_round_a_wall(seed):
    picture = """
        H#W....
        .#####.
        .#...#.
        ...#...
    """
    battle = battle_of(picture, seed=seed, hero=STILL, wolf={"move": 2})
    play_out(battle)
    assert battle.outcome == "lost"


@every_seed
def test_an_archer_backs_away_to_shoot(seed):
    battle = battle_of("HS.....", seed=seed, skeleton=FIRST)
    assert struck(take_turn(battle)) == {"hero"}
    assert distance(*(unit.cell for unit in battle.units)) == 4


@every_seed
def test_it_finishes_the_weak(seed):
    battle = battle_of("H.W..A", seed=seed, wolf=FIRST, hero={"def": 0, "armor": "none"}, archer={"hp": 1})
    assert struck(take_turn(battle)) == {"archer"}


@every_seed
def test_it_aims_a_fireball_away_from_its_own_side(seed):
    battle = battle_of(
        "I....\n..WH.\n.....", seed=seed, imp={**FIRST, "habilidades": "move, fireball", "move": 1}
    )
    assert struck(take_turn(battle)) == {"hero"}


def test_it_holds_its_fire_rather_than_burn_more_friends_than_foes():
    battle = battle_of("#WW\nIWH", imp={**FIRST, "habilidades": "fireball"})
    assert struck(take_turn(battle)) == set()


def test_it_heals_the_badly_hurt_and_summons_when_no_foe_is_near():
    battle = battle_of("HM............W", mage=FIRST)
    assert plan_turn(battle)[-1].ability.name == "summon"
    battle.units[0].hp = 2
    assert plan_turn(battle)[-1][1:] == (battle.ability("heal"), (0, 0))


def test_seeds_give_different_battles():
    played = {tuple(play_out(battle_of("H.....W\nA.....W\nM.....S", seed=seed))) for seed in range(6)}
    assert len(played) > 3


def test_a_stalemate_is_cut_off_as_a_draw():
    battle = battle_of("H#W")
    play_out(battle)
    assert (battle.outcome, battle.round) == ("running", ROUND_CAP + 1)
