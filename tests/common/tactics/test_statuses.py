import pytest

from common.errors import InputError
from common.events import Damage, Heal, Xp
from common.level import Level
from common.replay import Script
from common.tactics.events import Skipped
from common.tactics.script import report
from tests.support.battles import battle_map, battle_of, damage, use, wait_for
from tests.support.maps import shipped_balance, tuned

HERO = {"spd": 50, "atk": 3, "weapon": "none", "def": 0, "armor": "none", "hp": 50}
WOLF = {"spd": 5, "atk": 4, "def": 0, "hp": 50}


def struck(picture="HW", wolf=WOLF, **status):
    """A battle in which the hero has just given the wolf a status, and the events of that."""
    balance = tuned(statuses__hex=status, abilities__melee__status="hex")
    battle = battle_of(picture, balance, hero=HERO, wolf=wolf)
    return battle, use(battle, "hero", "melee", (1, 0))


def test_hp_is_added_at_the_start_of_each_of_the_next_turns():
    battle, events = struck(turns=2, hp=-2)
    assert events[-1] == Damage("hex", "wolf", 2, by="status")
    assert [damage(wait_for(battle, "wolf")) for _ in range(2)] == [{"wolf": 2}, {}]
    assert battle.units[1].statuses == ()


def test_a_status_that_fells_gives_its_xp_to_whoever_gave_it():
    battle, events = struck(wolf={**WOLF, "hp": 4}, hp=-1)
    assert Xp("hero", 50, 2) in events
    assert battle.outcome == "won"


def test_the_other_numbers_count_through_its_last_turn_and_never_go_below_zero():
    battle, _ = struck(turns=1, atk=-3, spd=-99, move=-1, **{"def": 2})
    wolf = battle.units[1]
    assert (wolf.stats.def_, wolf.stats.spd, wolf.stats.move) == (2, 0, 4)
    assert damage(use(battle, "wolf", "melee", (0, 0))) == {"hero": 1}
    assert (wolf.stats.atk, wolf.stats.def_, wolf.stats.spd, wolf.stats.move) == (4, 0, 5, 5)


def test_a_status_that_skips_loses_exactly_its_turns():
    battle, events = struck(turns=2, skips=True)
    assert Skipped("wolf", "hex") in events
    assert Skipped("wolf", "hex") in use(battle, "hero", "wait")
    use(battle, "hero", "wait")
    assert (battle.round, battle.foes_turn) == (3, True)


def test_giving_it_again_starts_it_again_and_does_not_add_up():
    battle, _ = struck(turns=3, atk=-1)
    wait_for(battle, "hero")
    use(battle, "hero", "melee", (1, 0))
    assert ([it.turns for it in battle.units[1].statuses], battle.units[1].stats.atk) == ([2], 3)


def test_a_blessing_suits_the_unhurt_and_heals_no_further_than_their_maximum():
    balance = tuned(statuses__hex={"turns": 2, "hp": 5}, abilities__heal__status="hex")
    battle = battle_of("MW", balance, mage={"spd": 50})
    assert not any(isinstance(it, Heal) for it in use(battle, "mage", "heal"))
    battle.units[0].hp -= 2
    assert Heal("mage", 2) in wait_for(battle, "mage")


def test_an_edit_of_the_table_reaches_a_status_in_play():
    battle, _ = struck(turns=3, atk=-1)
    battle.adopt(battle.level, battle.balance.with_value(("statuses", "hex", "atk"), -2))
    assert battle.units[1].stats.atk == 2
    battle.adopt(Level.of(battle_map("HW", wolf=WOLF)), shipped_balance())
    assert (battle.units[1].stats.atk, battle.units[1].statuses) == (4, ())


def test_run_reports_a_status():
    balance = tuned(statuses__hex={"atk": -1}, abilities__bow__status="hex")
    lines = report(battle_of("A.W", balance), Script.parse("archer bow 2 0"))
    assert {"event": "status", "round": 1, "source": "archer", "target": "wolf", "status": "hex"} in lines


def test_an_unknown_status_is_refused_with_its_place():
    with pytest.raises(InputError, match=r'abilities.bow.status: no status "poisn". Did you mean "poison"'):
        tuned(abilities__bow__status="poisn")


def test_a_forecast_says_where_a_push_ends_and_what_a_status_will_do():
    status = {"name": "Hex", "turns": 2, "hp": -1, "atk": -2}
    balance = tuned(statuses__hex=status, abilities__melee__status="hex", abilities__melee__push=3)
    battle = battle_of("HW..", balance, hero=HERO, wolf=WOLF)
    forecast = battle.ability("melee").forecast(battle.context(battle.units[0], (1, 0)))
    assert [str(change.describe(lambda row, _id: row.name)) for change in forecast.changes] == [
        "-3 HP",
        "pushed 2",
        "-1 HP from the collision",
        "Hex for 2 turns (-1 HP a turn, -2 ATK)",
    ]
    assert (forecast.cell_after(battle.units[1]), forecast.hp_after(battle.units[1])) == ((3, 0), 46)
