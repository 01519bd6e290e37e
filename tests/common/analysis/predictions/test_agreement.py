"""Each prediction against the real thing."""

from collections import Counter
from itertools import product

import pytest

from common.analysis.predictions.blows import assault, battle_matrix, placed_matrix, platform_duels
from common.analysis.predictions.builds import BUILDS, built, sheet_at
from common.analysis.predictions.jump_arc import jump_arc
from common.analysis.predictions.pacing import level_at_boss, pacing, party_before
from common.analysis.predictions.potions import Potions
from common.analysis.predictions.xp_curve import as_table, bent_through, xp_curve
from common.campaign import Campaign
from common.events import Damage, Defeated
from common.level import Level
from common.platformer.events import Drop
from common.platformer.movement import Inputs
from common.platformer.world import World
from common.progression import Allocation, Party, Sheet
from common.tactics.ai import play_out
from common.tactics.battle import Battle
from common.tactics.stats import Stats
from tests.support.battles import battle_map, battle_of, use
from tests.support.maps import platform_map, shipped_balance, tuned
from tests.support.outlooks import battle_stage, corridor, outlook_of, platform_stage
from tests.support.stage import Stage

LAIR = """
    ..........[...............
    ..........................
    ............*..*..*..*..*.
    ..........................
    ..........................
    .S..I..W..........D......]
    ##########################
"""
PEN = """
    .......
    .......
    .......
    .S..{}..
    #######
"""


def slay(world, enemies):
    """Swing at each in turn, from wherever it has got to."""
    events = []
    for enemy in enemies:
        world.place_hero(enemy.x, enemy.y)
        while enemy.id not in world.gone:
            foe = next(it for it in world.enemies if it.id == enemy.id)
            world.place_hero(foe.x, foe.y)
            events += world.step(Inputs(attack=world.tick % 2 == 0))
            assert world.outcome == "running" or enemy.id in world.gone
    return events


def play_campaign(outlook):
    """The party at each boss's door and each stage's end."""
    campaign = Campaign([(it.id, it.row) for it in outlook.stages], levelling=outlook.levelling)
    parties = []
    for stage in outlook.stages:
        if stage.level.mode == "battle":
            battle = Battle(stage.level, outlook.balance, campaign.party)
            play_out(battle)
            assert battle.outcome == "won"
        else:
            world = World(stage.level, outlook.balance, campaign.party)
            slay(world, [it for it in world.layout.enemies if not it.room])
            if bosses := [it for it in world.layout.enemies if it.room]:
                parties.append(dict(campaign.party.sheets))
                slay(world, bosses)
        parties.append(dict(campaign.party.sheets))
        campaign.win_stage()
    return parties


@pytest.mark.parametrize("levelling", [True, False])
@pytest.mark.parametrize("curve", [{}, {"progression__thresholds": [50, 120, 300, 700]}])
def test_pacing_is_the_xp_of_a_played_campaign(curve, levelling):
    balance = tuned(units__hero__hp=500, combat__damage=20, **curve)
    stages = corridor("WGWI", wolf={"level": 3}), battle_stage("H..W.G"), platform_stage(LAIR, "lair")
    outlook = outlook_of(*stages, balance=balance, levelling=levelling)

    played = play_campaign(outlook)

    assert [it.party for it in pacing(outlook)] == played
    assert level_at_boss(outlook) == played[-2]["hero"].level
    assert played[-1]["hero"].xp == 950 * levelling


def test_a_party_shares_a_battles_xp_within_the_predicted_spread():
    outlook = outlook_of(corridor("WW"), battle_stage("HAM...WGG"), balance=tuned(units__hero__hp=50))

    played = play_campaign(outlook)[-1]

    least, even, most = (pacing(outlook, "all", share)[-1].party for share in (0, None, 1))
    assert sum(it.xp for it in played.values()) == sum(it.xp for it in even.values()) == 250
    assert 100 == least["hero"].xp <= played["hero"].xp <= most["hero"].xp == 250


def test_a_player_who_spares_enemies_must_still_kill_the_boss():
    outlook = outlook_of(corridor("WWWW"), platform_stage(LAIR, "lair"))
    assert [it.party["hero"].xp for it in pacing(outlook, "half")] == [100, 175, 425]


def test_a_stage_played_twice_gives_its_xp_once():
    stage = corridor("WW")
    outlook = outlook_of(stage, stage)
    assert [it.party for it in pacing(outlook)] == play_campaign(outlook)


def test_a_map_outside_the_campaign_is_played_by_a_new_party():
    inside, outside = battle_stage("H.W"), battle_stage("H.W", "other")
    outlook = outlook_of(corridor("WW"), inside)
    assert [party_before(outlook, it)["hero"].level for it in (inside, outside)] == [2, 1]


def test_ten_wolves_at_ten_per_cent_drop_nothing_a_third_of_the_time():
    stage = corridor("W" * 10)
    potions = Potions.of(outlook_of(stage), stage)
    assert (potions.chance_of_none, potions.expected) == pytest.approx((0.9**10, 1))


def test_the_drop_distribution_is_that_of_thousands_of_seeded_kills():
    # One swing reaches them all.
    balance = tuned(combat__reach=400, combat__damage=9, senses__wake_range=4000)
    runs, counts = 1500, Counter()
    stage = platform_stage("\n".join([*["." * 20] * 3, ".S...W.W.I.I.W.I..P.", "#" * 20]))
    fresh = World(stage.level, balance)
    for seed in range(runs):
        world = fresh.copy()
        world.seed = seed
        events = world.step(Inputs(attack=True))
        assert sum(isinstance(it, Defeated) for it in events) == 6
        counts[sum(isinstance(it, Drop) for it in events)] += 1

    for count, chance in enumerate(Potions.of(outlook_of(stage, balance=balance), stage).chances):
        assert counts[count] == pytest.approx(
            runs * chance, abs=3.5 * (runs * chance * (1 - chance)) ** 0.5 + 1
        )


def test_enough_potions_are_those_that_keep_the_hero_above_zero():
    stage = corridor("W" * 13 + "+")
    potions = Potions.of(outlook_of(stage), stage)
    assert (potions.healing_needed, potions.needed, potions.drops_needed) == (3, 2, 1)
    assert potions.chance_of_enough == pytest.approx(1 - 0.9**13)


@pytest.mark.parametrize(("level", "build"), [(1, "even"), *((3, build) for build in BUILDS)])
def test_the_matrix_counts_real_blows_in_battles(level, build):
    balance = shipped_balance()
    sheet = built(sheet_at(level, balance.progression), build)
    matrix = battle_matrix(balance, sheet.allocation)
    for (ally, a), (foe, b) in product(
        {"hero": "H", "archer": "A"}.items(), {"wolf": "W", "knight": "K"}.items()
    ):
        for attacker, predicted in zip((ally, foe), matrix[ally][foe], strict=True):
            gap = "." * (attacker == "archer")
            battle = battle_of(a + gap + b, party=Party({ally: sheet}))
            target, blows = battle.unit_named(foe if attacker == ally else ally), 0
            while battle.outcome == "running" and blows < 30:
                striking = battle.ready[0].name == attacker
                use(battle, battle.ready[0].name, *((predicted.by, target.cell) if striking else ["wait"]))
                blows += striking
            assert predicted.blows == (None if target.standing else blows)


def test_a_caster_falls_back_on_a_weaker_blow_when_its_mp_runs_out():
    balance = tuned(units__mage__mp=7, units__wolf__battle_hp=15, abilities__fireball__power=1)
    # Two fireballs of 4, then three blows of 3.
    assert assault(Stats.of("mage", balance), Stats.of("wolf", balance), balance) == (5, "fireball", 4)


@pytest.mark.parametrize("points", [{}, {"atk": 3}, {"def": 4, "hp": 2}])
def test_the_matrix_counts_real_blows_on_platforms(points):
    balance = tuned(units__wolf__hp=7, units__wolf__platform__touch=3)
    predicted = platform_duels(balance, Allocation.of(points))["wolf"]
    fighter, victim = (Stage(PEN.format("W"), balance=balance, points=points) for _ in range(2))

    events = slay(fighter.world, fighter.world.layout.enemies)
    victim.until(lambda: not victim.hp)

    assert predicted.kill.blows == sum(isinstance(it, Damage) and it.source == "hero" for it in events)
    assert predicted.die.blows == len(victim.events(Damage, target="hero"))


def test_the_arc_is_the_jump_that_the_hero_makes():
    balance = tuned(movement__jump_height=70)
    stage = Stage("\n".join([*["." * 30] * 9, ".S" + "." * 28, "#" * 30]), balance=balance).play("20 right")
    x, y = stage.x, stage.y

    stage.play("1 right jump").until(lambda: stage.world.hero.motion.grounded, "right jump")

    arc = jump_arc(balance.movement, "held", (16, 16))
    assert (arc.length, arc.height) == pytest.approx(((stage.x - x) / 16, (y - stage.highest) / 16))


def test_the_curve_counts_the_kills_that_really_bring_each_level():
    rules = tuned(progression__base=70, progression__exponent=1.7).progression
    sheet = Sheet()
    for rung in xp_curve(rules, 8, enemy_level=1):
        assert sheet.with_xp(50 * (rung.kills - 1)).levelled(rules).level < rung.level
        sheet = sheet.with_xp(50 * rung.kills).levelled(rules)
        assert sheet.level == rung.level


def test_a_handle_sets_the_base_or_the_exponent_or_one_threshold():
    formula = shipped_balance().progression
    table = tuned(progression__thresholds=as_table(formula, 5)).progression
    assert bent_through(formula, 2, 149.6) == ("base", 150)
    assert bent_through(formula, 5, 6400) == ("exponent", 3)
    assert bent_through(formula, 5, -10) == ("exponent", 0.1)
    assert bent_through(table, 3, 5000) == ("thresholds", [100, 899, 900, 1600])


def test_the_placed_matrix_counts_real_blows_with_each_objects_own_values():
    balance, party = shipped_balance(), {"hero": sheet_at(1, shipped_balance().progression)}
    level = Level.of(battle_map("HK", hero={"weapon": "mace", "hp": 99}, knight={"hp": 9}))
    ((predicted,),) = (it.values() for it in placed_matrix(level, balance, party).values())
    assert battle_matrix(balance, Allocation())["hero"]["knight"].kill.blows is None
    battle, blows = Battle(level, balance, Party(party)), 0
    while battle.outcome == "running":
        striking = battle.ready[0].name == "hero"
        use(battle, battle.ready[0].name, *(("melee", (1, 0)) if striking else ["wait"]))
        blows += striking
    assert predicted.kill.blows == blows


def test_the_placed_matrix_counts_real_blows_of_an_enemy_above_its_level():
    balance = tuned(units__wolf__growth={"hp": 1, "damage": 0.5})
    tmx = platform_map(PEN.format("W"))
    with tmx.edit():
        next(it for it in tmx.objects if it.kind == "wolf").set_property("level", 3)
    ((predicted,),) = (it.values() for it in placed_matrix(Level.of(tmx), balance, {}).values())
    world = World(Level.of(tmx), balance, seed=1)
    events = [it for _tick in range(3000) for it in world.step(Inputs())]
    assert predicted.die.blows == sum(isinstance(it, Damage) and it.target == "hero" for it in events) < 10
    assert predicted.kill.blows == 4
