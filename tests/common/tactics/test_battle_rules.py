import pytest

from common.events import LevelUp, Xp
from common.level import Level
from common.limits import MAX_SUMMONS
from common.progression import Allocation, Party, Sheet
from common.tactics.ai import take_turn
from common.tactics.events import Round
from common.tactics.reach import Threat, stands
from tests.support.battles import battle_map, battle_of, damage, use
from tests.support.maps import shipped_balance, tuned

FIRST = {"spd": 50}
DUMMY = {"spd": 0, "move": 0, "habilidades": "wait", "hp": 50, "def": 0}
CASTER = {**FIRST, "atk": 3, "weapon": "none", "mp": 20, "hp": 20, "def": 0}


def menu(battle, name, cell):
    return [ability.name for ability in battle.menu(battle.unit_named(name), cell)]


def reasons(battle, name, cell):
    return {ability.name: str(why) for ability, why in battle.missing(battle.unit_named(name), cell)}


def names(units):
    return [unit.name for unit in units]


def test_the_controller_holds_abilities_in_an_array_by_their_rows():
    battle = battle_of("HW")
    assert [(it.id, it.name) for it in battle.abilities] == list(enumerate(shipped_balance().abilities))


@pytest.mark.parametrize(
    ("name", "shown"), [("melee", "Ataque"), ("bow", "Arco"), ("fireball", "Bola de fuego")]
)
def test_an_ability_has_a_display_name_apart_from_its_internal_one(name, shown):
    assert battle_of("HW").ability(name).row.name_es == shown


def test_every_ranged_attack_has_a_name_of_its_own():
    rows = shipped_balance().abilities
    assert rows["summon"].name == "Summon"
    assert {name for name, row in rows.items() if row.effect == "damage" and row.max_range > 1} >= {
        "bow",
        "fireball",
    }
    assert "ranged" not in rows


def test_the_menu_lists_only_the_units_own_abilities_that_make_sense():
    battle = battle_of("HW.W", hero={**FIRST, "habilidades": "bow, move, melee"})
    assert menu(battle, "hero", (1, 0)) == ["melee", "wait"]
    assert menu(battle, "hero", (3, 0)) == ["bow", "wait"]
    assert reasons(battle, "hero", (1, 0)) == {"bow": "too close", "move": "someone stands there"}
    assert reasons(battle, "hero", (3, 0))["melee"] == "too far"


def test_wait_is_on_offer_with_an_empty_list_and_with_no_row_for_it():
    rows = shipped_balance().model_dump(by_alias=True)
    del rows["abilities"]["wait"]
    for unit in rows["units"].values():
        unit["abilities"] = []
    for balance in (shipped_balance(), type(shipped_balance()).model_validate(rows)):
        assert menu(battle_of("HW", balance, hero={**FIRST, "habilidades": ""}), "hero", (9, 9)) == ["wait"]


def test_melee_reaches_the_eight_cells_around_and_no_further():
    battle = battle_of("WWWW\nWHWW\nWWWW", hero=FIRST)
    hit = {foe.cell for foe in battle.units if "melee" in menu(battle, "hero", foe.cell)}
    assert hit == {(x, y) for x in range(3) for y in range(3)} - {(1, 1)}


@pytest.mark.parametrize(
    ("weapon", "armor", "expected"),
    [
        ("none", "none", 7 - 2),
        ("sword", "none", 7 + 1 - 2),
        ("sword", "plate", 7 + 1 - 2 - 3),
        ("mace", "plate", 7 + 1 - 2),
        ("staff", "plate", 7 + 1 - 3),
    ],
)
def test_damage_is_attack_and_weapon_less_defence_and_armour_as_the_item_defines(weapon, armor, expected):
    balance = tuned(items__sword__atk=1, items__mace__atk=1, items__staff__atk=1, items__plate__def=3)
    battle = battle_of(
        "HW", balance, hero={**FIRST, "atk": 7, "weapon": weapon}, wolf={**DUMMY, "def": 2, "armor": armor}
    )
    assert damage(use(battle, "hero", "melee", (1, 0))) == {"wolf": expected}
    assert battle.unit_named("wolf").hp == 50 - expected


def test_damage_is_never_below_zero():
    battle = battle_of("HW", hero=FIRST, wolf={**DUMMY, "def": 99})
    assert damage(use(battle, "hero", "melee", (1, 0))) == {"wolf": 0}
    assert battle.unit_named("wolf").hp == 50


def test_a_property_overrides_the_row_and_each_point_adds_one():
    party = Party({"hero": Sheet(allocation=Allocation.of({"hp": 1, "atk": 2, "def": 3, "spd": 4}))})
    stats = battle_of("HW", party=party, hero={"hp": 20, "atk": 0, "def": 5, "spd": 9}).units[0].stats
    assert (stats.hp, stats.atk, stats.def_, stats.spd) == (21, 2, 8, 13)


def test_speed_sets_initiative_with_ties_to_allies_and_then_to_map_order():
    battle = battle_of(
        "WMGHA", wolf={"spd": 5}, mage={"spd": 1}, ghost={"spd": 9}, hero={"spd": 5}, archer={"spd": 5}
    )
    assert names(battle.waiting) == ["ghost", "hero", "archer", "wolf", "mage"]


def test_the_player_chooses_freely_among_allies_who_are_next_in_a_row():
    battle = battle_of("HA.M.W", hero={"spd": 9}, archer={"spd": 8}, wolf={"spd": 7}, mage={"spd": 1})
    assert names(battle.ready) == ["hero", "archer"]
    assert menu(battle, "mage", (2, 0)) == []
    use(battle, "archer", "move", (2, 0))
    assert names(battle.ready) == ["archer"]
    use(battle, "archer", "wait")
    assert names(battle.ready) == ["hero"]


def test_a_turn_is_one_move_which_can_be_taken_back_and_then_one_action():
    battle = battle_of("H..W", hero=FIRST, wolf=DUMMY)
    use(battle, "hero", "move", (1, 0))
    assert reasons(battle, "hero", (2, 0))["move"] == "it has already moved"
    battle.take_back()
    assert (battle.units[0].cell, battle.history) == ((0, 0), [])
    use(battle, "hero", "move", (2, 0))
    use(battle, "hero", "melee", (3, 0))
    battle.take_back()
    assert (battle.units[0].cell, names(battle.ready)) == ((2, 0), ["wolf"])


@pytest.mark.parametrize(
    ("picture", "reached"),
    [
        ("H..\n...\n..W", {(0, 0), (1, 0), (2, 0), (0, 1), (1, 1), (2, 1), (0, 2), (1, 2)}),
        ("H#.\n#..\n..W", {(0, 0)}),
        ("H#.\n...\n#.W", {(0, 0), (0, 1), (1, 1)}),
        ("HA.W", {(0, 0), (2, 0)}),
        ("HW..", {(0, 0)}),
    ],
)
def test_moves_go_eight_ways_cut_no_corner_and_pass_allies_but_not_foes(picture, reached):
    battle = battle_of(picture, hero={**FIRST, "move": 2})
    assert set(stands(battle, battle.units[0])) == reached


def test_the_bow_needs_its_range_and_a_line_of_sight():
    battle = battle_of("AW.WWW\n#.....\nW.....", archer=FIRST)
    assert [x for x in range(6) if "bow" in menu(battle, "archer", (x, 0))] == [3, 4]
    assert reasons(battle, "archer", (0, 2))["bow"] == "a wall is in the way"


def test_the_fireball_costs_mp_ignores_armour_and_burns_everyone_around():
    battle = battle_of(
        "MHKW.W", tuned(abilities__fireball__power=0), mage=CASTER, knight=DUMMY, wolf=DUMMY, hero={"def": 1}
    )
    assert damage(use(battle, "mage", "fireball", (2, 0))) == {"hero": 2, "knight": 3, "wolf": 3}
    assert battle.units[0].mp == 20 - battle.ability("fireball").row.mp


def test_a_spell_is_missing_without_the_mp_for_it():
    assert reasons(battle_of("M.W", mage={**FIRST, "mp": 0}), "mage", (2, 0))["fireball"] == "not enough MP"


def test_heal_is_only_for_the_wounded_and_stops_at_their_maximum():
    battle = battle_of("MHW", mage=CASTER)
    assert "heal" not in menu(battle, "mage", (1, 0))
    hero, wolf = battle.units[1:]
    hero.hp, wolf.hp = hero.hp - 1, 1
    assert "heal" not in menu(battle, "mage", (2, 0))
    assert use(battle, "mage", "heal", (1, 0))[1].amount == 1
    assert hero.hp == hero.stats.hp


def test_a_summon_acts_from_the_next_round_and_earns_xp_for_its_summoner():
    battle = battle_of("M.W", mage=CASTER, wolf={**DUMMY, "hp": 1})
    use(battle, "mage", "summon", (1, 0))
    assert names(battle.waiting) == ["wolf"]
    assert take_turn(battle)[-1] == Round(2, ("mage", "familiar", "wolf"))
    assert Xp("mage", 50, 2) in use(battle, "familiar", "melee", (2, 0))


def test_no_xp_comes_from_an_ally_or_a_summoned_foe():
    battle = battle_of(
        "M.H..C", mage={**CASTER, "atk": 99, "spd": 9}, cultist={**CASTER, "habilidades": "summon"}
    )
    use(battle, "cultist", "summon", (4, 0))
    use(battle, "mage", "fireball", (3, 0))
    assert names(battle.standing) == ["mage", "cultist"]
    assert battle.party.sheet("mage").xp == 0


def test_the_last_blow_earns_the_xp_and_levels_wait_for_the_end():
    battle = battle_of("WHW", hero={**FIRST, "atk": 99}, wolf={**DUMMY, "level": 4})
    use(battle, "hero", "melee", (0, 0))
    assert battle.party.sheet("hero") == Sheet(level=1, xp=200)
    take_turn(battle)
    assert use(battle, "hero", "melee", (2, 0))[-2:] == [LevelUp("hero", 2), LevelUp("hero", 3)]
    assert (battle.outcome, battle.party.sheet("hero")) == ("won", Sheet(level=3, xp=400, unspent=6))


def test_a_second_hero_keeps_its_xp_to_itself():
    battle = battle_of("HHW", hero={**FIRST, "atk": 99})
    use(battle, "hero2", "melee", (2, 0))
    units = battle.summary().units
    assert (units["hero"]["xp"], units["hero2"]["xp"], battle.party.sheet("hero").xp) == (0, 50, 0)


def test_the_battle_is_lost_when_no_ally_stands():
    battle = battle_of("HW", wolf={**FIRST, "atk": 99})
    take_turn(battle)
    assert (battle.outcome, battle.ready) == ("lost", [])


def test_a_table_row_alone_adds_an_ability():
    lance = {"name": "Ice lance", "effect": "damage", "min_range": 2, "max_range": 6, "power": 2, "mp": 1}
    battle = battle_of(
        "M.....W", tuned(abilities__ice_lance=lance), mage={**CASTER, "habilidades": "ice_lance"}, wolf=DUMMY
    )
    assert menu(battle, "mage", (6, 0)) == ["ice_lance", "wait"]
    assert damage(use(battle, "mage", "ice_lance", (6, 0))) == {"wolf": 5}


def test_a_threat_reaches_past_the_ally_who_is_about_to_leave():
    battle = battle_of("...H.W", wolf={"move": 3})
    hero, wolf = battle.units
    assert [x for x in range(6) if (x, 0) in Threat(battle, wolf)] == [3, 4, 5]
    assert [x for x in range(6) if (x, 0) in Threat(battle, wolf, leaving=hero)] == [1, 2, 3, 4, 5]


@pytest.mark.parametrize(
    ("foe", "threatened"), [("S", [2, 3]), ("I", [0, 1, 2, 3])], ids=["a bow", "a fireball"]
)
def test_a_threat_keeps_to_range_sight_and_area(foe, threatened):
    battle = battle_of(f"{foe}...#...H", skeleton={"move": 0}, imp={"move": 0})
    assert [x for x in range(9) if (x, 0) in Threat(battle, battle.units[0])] == threatened


def test_an_edit_keeps_wounds_and_places_and_brings_in_new_units():
    battle = battle_of("H..W.", hero=FIRST, wolf=DUMMY)
    use(battle, "hero", "move", (2, 0))
    lost = damage(use(battle, "hero", "melee", (3, 0)))["wolf"]
    battle.adopt(Level.of(battle_map("H..WG", hero=FIRST, wolf={**DUMMY, "hp": 30})), battle.balance)
    assert [(unit.name, unit.cell) for unit in battle.units] == [
        ("hero", (2, 0)),
        ("wolf", (3, 0)),
        ("ghost", (4, 0)),
    ]
    assert battle.units[1].hp == 30 - lost
    battle.adopt(Level.of(battle_map("H.#WG")), battle.balance)
    assert battle.units[0].cell == (0, 0)


def test_a_move_taken_back_returns_its_mp():
    battle = battle_of("M..W", tuned(abilities__move__mp=3), mage=CASTER)
    use(battle, "mage", "move", (1, 0))
    assert battle.units[0].mp == 17
    battle.take_back()
    assert battle.units[0].mp == 20


@pytest.mark.parametrize("caster", ["mage", "imp"])
def test_a_blow_that_fells_the_last_of_both_sides_wins(caster):
    units = {"mage": {"hp": 1}, "imp": {"hp": 1}} | {caster: {**CASTER, "hp": 1}}
    battle = battle_of("MI", **units)
    use(battle, caster, "fireball", (1, 0) if caster == "mage" else (0, 0))
    assert (battle.standing, battle.outcome) == ([], "won")


def test_summons_that_summon_stop_at_the_limit():
    balance = tuned(abilities__summon__mp=0, units__familiar__abilities=["move", "summon"])
    mage = {**FIRST, "habilidades": "move, summon"}
    battle = battle_of("M.......\n" + "........\n" * 4 + ".......K", balance, mage=mage, knight=DUMMY)
    while battle.round < 9:
        take_turn(battle)
    assert len(battle.standing) == 2 + MAX_SUMMONS
    assert reasons(battle, "mage", (0, 0))["summon"] == "a side can have only 16 summons at once"
