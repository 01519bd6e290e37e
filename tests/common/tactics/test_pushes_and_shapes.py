import pytest

from common.events import Xp
from common.tactics.reach import Threat
from tests.support.battles import battle_of, damage, use, wait_for
from tests.support.maps import tuned

CASTER = {"spd": 50, "atk": 3, "weapon": "none", "habilidades": "move, trial"}
DUMMY = {"spd": 0, "hp": 50, "def": 0, "armor": "none", "habilidades": "wait"}


def trial(picture, under=None, wolf=DUMMY, **row):
    """The hero has one ability, which does 3 damage."""
    row = {"effect": "damage", "min_range": 1, "max_range": 4, "impact": 2, **row}
    balance = tuned(abilities__trial=row)
    return battle_of(picture, balance, under=under, hero=CASTER, wolf=wolf, ghost=DUMMY, knight=DUMMY)


@pytest.mark.parametrize(
    ("picture", "push", "ends", "dealt"),
    [
        ("HW...", 2, 3, {"wolf": 3}),
        ("HW.#.", 2, 2, {"wolf": 5}),
        ("HW", 2, 1, {"wolf": 5}),
        ("HW.K.", 3, 2, {"wolf": 5, "knight": 2}),
        ("H...W", -2, 2, {"wolf": 3}),
        ("H.W", -3, 1, {"wolf": 3}),
        ("HK.W", -3, 2, {"wolf": 5, "knight": 2}),
        ("HW^..", 1, 2, {"wolf": 5}),
        ("HW^..", 2, 3, {"wolf": 3}),
        ("HW.o.K", 4, 3, {"wolf": 50}),
    ],
    ids=[
        "free",
        "wall",
        "edge",
        "unit",
        "pull",
        "to the caster",
        "pull into a unit",
        "fire",
        "past fire",
        "pit",
    ],
)
def test_a_push_ends_where_it_is_stopped_and_what_stops_it_hurts(picture, push, ends, dealt):
    battle = trial(picture, push=push)
    wolf = battle.unit_named("wolf")
    assert damage(use(battle, "hero", "trial", wolf.cell)) == dealt
    assert wolf.cell == (ends, 0)


def test_a_push_is_reported_as_a_move_of_the_unit_pushed():
    events = use(trial("HW...", push=2), "hero", "trial", (1, 0))
    assert {"event": "moved", "source": "wolf", "x": 3, "y": 0} in [it.report() for it in events]


def test_a_diagonal_push_cuts_no_corner():
    battle = trial("H...\n.W..\n...#\n....", push=3)
    assert damage(use(battle, "hero", "trial", (1, 1))) == {"wolf": 5}
    assert battle.unit_named("wolf").cell == (2, 2)


def test_the_fallen_are_not_pushed():
    battle = trial("HW.K", push=2, wolf={**DUMMY, "hp": 3})
    assert damage(use(battle, "hero", "trial", (1, 0))) == {"wolf": 3}
    assert battle.unit_named("wolf").cell == (1, 0)


def test_a_pit_defeats_for_the_pusher_s_xp():
    battle = trial("HWo", push=1)
    assert Xp("hero", 50, 2) in use(battle, "hero", "trial", (1, 0))
    assert battle.outcome == "won"


@pytest.mark.parametrize("trait", ["flies", "boss"])
def test_a_flier_or_a_boss_stops_at_the_edge_of_a_pit(trait):
    balance = tuned(**{f"units__wolf__{trait}": True}, abilities__melee__push=3)
    battle = battle_of("HW.o.", balance, hero={"spd": 50}, wolf=DUMMY)
    use(battle, "hero", "melee", (1, 0))
    assert (battle.units[1].cell, battle.units[1].hp) == ((2, 0), 46)


def test_a_row_of_units_slides_together():
    battle = trial("HWW..", push=1, shape="line")
    assert damage(use(battle, "hero", "trial", (1, 0))) == {"wolf": 3, "wolf2": 3}
    assert [unit.cell[0] for unit in battle.units] == [0, 2, 3]


def covered(battle, aim):
    cells = battle.ability("trial").cells(battle.context(battle.unit_named("hero"), aim))
    return ["".join("x" if (x, y) in cells else "." for x in battle.grid.columns) for y in battle.grid.rows]


def test_a_line_runs_its_whole_range_and_stops_at_a_wall():
    battle = trial("H.W..W\n......\n..#...\n...W..", shape="line")
    assert covered(battle, (2, 0)) == [".xxxx.", "......", "......", "......"]
    assert covered(battle, (1, 1)) == ["......", ".x....", "......", "......"]
    assert (
        str(battle.ability("trial").why_not(battle.context(battle.units[0], (2, 1))))
        == "not in a straight line"
    )


def test_a_cone_opens_by_a_quarter_turn():
    battle = trial("....\n....\nH..W\n....\n....", shape="cone", max_range=2)
    assert covered(battle, (1, 2)) == ["..x.", ".xx.", ".xx.", ".xx.", "..x."]
    assert covered(battle, (1, 3)) == ["....", "....", ".xx.", "xxx.", "xxx."]


def test_a_line_threatens_only_straight_ahead():
    battle = trial("H..\n...\n..W", shape="line")
    battle.units[0].cooldowns = {"move": 1}
    threat = Threat(battle, battle.units[0])
    assert [(2, y) in threat for y in range(3)] == [True, False, True]


def test_an_ability_sits_out_its_cooldown():
    battle = trial("HW", cooldown=2)
    use(battle, "hero", "trial", (1, 0))
    reasons = []
    for _ in range(3):
        wait_for(battle, "hero")
        reasons.append(str(battle.ability("trial").why_not(battle.context(battle.units[0], (1, 0)))))
    assert reasons == ["ready in 2 turns", "ready next turn", "None"]


def test_a_move_taken_back_starts_no_cooldown():
    battle = battle_of("H..W", tuned(abilities__move__cooldown=1), hero={"spd": 50})
    use(battle, "hero", "move", (1, 0))
    battle.take_back()
    assert battle.ability("move") in battle.menu(battle.units[0], (2, 0))
