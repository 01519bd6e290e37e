import pytest

from common.analysis.predictions.stalemates import stalemates
from common.analysis.reachability import reach_problems
from common.level import Level
from common.problems import Severity
from common.tactics.battle import Battle
from common.tactics.events import Announced, Arrived, Rewarded
from common.tactics.roster import Roster
from common.tmx import Box, ObjectLayer
from tests.support.battles import battle_map, battle_of, use, wait_for
from tests.support.maps import shipped_balance

STRONG = {"spd": 50, "atk": 99}


def test_the_leader_s_fall_wins_and_no_other_s_does():
    battle = battle_of("WHK.G", map={"objective": " Leader"}, hero=STRONG, knight={"role": "leader"})
    use(battle, "hero", "melee", (0, 0))
    wait_for(battle, "hero")
    assert battle.outcome == "running"
    use(battle, "hero", "melee", (2, 0))
    assert (battle.outcome, len(battle.standing)) == ("won", 2)


def test_surviving_wins_as_the_last_round_ends():
    battle = battle_of("H.W", map={"objective": "survive", "rounds": 2}, hero=STRONG)
    outcomes = []
    for name in "hero", "wolf", "hero", "wolf":
        use(battle, name, "wait")
        outcomes.append(battle.outcome)
    assert (outcomes, battle.round) == (["running", "running", "running", "won"], 2)


def test_falling_in_the_last_turn_is_not_surviving():
    battle = battle_of("HW", map={"objective": "survive", "rounds": 1}, hero=STRONG, wolf={"atk": 99})
    use(battle, "hero", "wait")
    use(battle, "wolf", "melee", (0, 0))
    assert battle.outcome == "lost"


def test_a_step_on_to_the_goal_wins_and_a_rout_does_not():
    battle = battle_of("WH.*", map={"objective": "reach"}, hero=STRONG)
    use(battle, "hero", "melee", (0, 0))
    assert battle.outcome == "running"
    use(battle, "hero", "move", (3, 0))
    assert (battle.outcome, battle.ready) == ("won", [])


def test_neither_a_summon_nor_a_foe_reaches_the_goal():
    battle = battle_of("M*.*W", map={"objective": "reach"}, mage=STRONG)
    use(battle, "mage", "summon", (1, 0))
    use(battle, "wolf", "move", (3, 0))
    assert battle.outcome == "running"


def test_a_rectangle_makes_a_goal_of_each_cell_that_it_covers():
    tmx = battle_map("H...\n...W", map={"objective": "reach"})
    tmx.add_layer(ObjectLayer, "goals").add_object("goal", Box(32, 0, 64, 34))
    assert Battle(Level.of(tmx), shipped_balance()).objective.goals == ((1, 0), (2, 0))


@pytest.mark.parametrize(("objective", "outcome"), [("protect", "lost"), ("rout", "running")])
def test_the_ward_s_fall_loses(objective, outcome):
    battle = battle_of("HAW", map={"objective": objective}, archer={"role": "ward"}, wolf=STRONG)
    use(battle, "wolf", "melee", (1, 0))
    assert battle.outcome == outcome


def test_a_reinforcement_is_announced_a_round_ahead_and_acts_as_it_arrives():
    battle = battle_of("H.W.G", hero=STRONG, ghost={"round": 3})
    assert (battle.unit_named("ghost"), battle.opening[1:]) == (None, [])
    assert wait_for(battle, "hero")[-1] == Announced("ghost", 4, 0)
    order, arrival = wait_for(battle, "hero")[-2:]
    assert (order.order, arrival) == (("hero", "wolf", "ghost"), Arrived("ghost", 4, 0))


def test_a_rout_waits_for_foes_still_to_come():
    battle = battle_of("HW.G", hero=STRONG, ghost={"round": 2})
    assert battle.opening[-1] == Announced("ghost", 3, 0)
    use(battle, "hero", "melee", (1, 0))
    assert (battle.outcome, battle.units[-1].name) == ("running", "ghost")


def test_a_reinforcement_whose_cell_is_taken_comes_beside_it():
    battle = battle_of("H.G#W", hero=STRONG, ghost={"round": 2})
    use(battle, "hero", "move", (2, 0))
    assert Arrived("ghost", 1, 0) in wait_for(battle, "hero")


def test_a_late_character_fights_with_its_own_sheet():
    battle = battle_of("H.A.W", hero=STRONG, archer={"round": 2, "atk": 99})
    wait_for(battle, "hero")
    use(battle, "archer", "bow", (4, 0))
    assert battle.party.sheet("archer").xp == 50


def test_winning_puts_the_reward_in_the_bag_once():
    party = None
    for rewarded in True, False:
        battle = battle_of("HW", party=party, map={"reward": "Mace, plate"}, hero=STRONG)
        assert (Rewarded("mace") in use(battle, "hero", "melee", (1, 0))) == rewarded
        party = battle.party
    assert party.bag == {"mace": 1, "plate": 1}


def test_losing_wins_nothing():
    battle = battle_of("HW", map={"reward": "mace"}, wolf=STRONG)
    use(battle, "wolf", "melee", (0, 0))
    assert (battle.outcome, battle.party.bag) == ("lost", {})


def problems(tmx):
    return [
        (it.severity, it.code, f"{it.place}: {it.cause}")
        for it in Roster.of(Level.of(tmx), shipped_balance()).problems
    ]


REACH = {"objective": "reach"}
FATAL, ERROR, WARNING = Severity.FATAL, Severity.ERROR, Severity.WARNING


@pytest.mark.parametrize(
    ("picture", "given", "severity", "code", "text"),
    [
        ("HW", {"map": {"objective": "leader"}}, FATAL, "incomplete_objective", "objective: no leader"),
        ("HW", {"map": {"objective": "protect"}}, FATAL, "incomplete_objective", "objective: no ward"),
        ("HW", {"map": {"objective": "survive"}}, FATAL, "incomplete_objective", "objective: no rounds"),
        ("HW", {"map": REACH}, FATAL, "incomplete_objective", "objective: no goal"),
        ("HW#*", {"map": REACH}, ERROR, "no_route", 'object 3 "goal": no ally can walk'),
        ("HWo*", {"map": REACH}, ERROR, "no_route", 'object 3 "goal": no ally can walk'),
        ("WH~*", {"map": REACH, "hero": {"move": 1}}, ERROR, "no_route", 'object 3 "goal": no ally can walk'),
        ("*HW#*", {"map": REACH}, WARNING, "out_of_reach", 'object 4 "goal": no ally can walk'),
        ("HW", {"map": {"objective": "Kill them"}}, ERROR, "bad_value", "objective: must be 'rout'"),
        ("HW", {"map": {"rounds": 51}}, ERROR, "bad_value", "rounds: must be 50 or less"),
        (
            "HW",
            {"map": {"reward": "mase"}},
            ERROR,
            "bad_value",
            'reward: no item "mase". Did you mean "mace"',
        ),
        ("HW", {"wolf": {"stance": "sit"}}, ERROR, "bad_value", 'object 2 "wolf": stance: must be'),
        ("HW", {"wolf": {"role": "leader"}}, WARNING, "ignored", 'object 2 "wolf": role: only'),
        ("HW*", {}, WARNING, "ignored", 'object 3 "goal": a goal counts only'),
        ("HW", {"under": ".o"}, FATAL, "over_pit", 'object 2 "wolf": over a pit'),
        ("HW", {"hero": {"round": 2}}, FATAL, "missing_team", "None: no ally"),
        (
            "HWG",
            {"map": {"objective": "survive", "rounds": 2}, "ghost": {"round": 3}},
            WARNING,
            "ignored",
            'object 3 "ghost": round: the battle is over',
        ),
    ],
)
def test_what_is_wrong_with_a_battle_is_a_problem_that_names_the_place(picture, given, severity, code, text):
    (found,) = problems(battle_map(picture, **given))
    assert found[:2] == (severity, code)
    assert found[2].startswith(text)


@pytest.mark.parametrize(("picture", "codes"), [("H#W", ["no_free_cell"]), ("H#W.", [])])
def test_a_reinforcement_may_share_a_cell_if_there_is_a_free_one_near(picture, codes):
    tmx = battle_map(picture)
    tmx.add_layer(ObjectLayer, "later").add_object("ghost", (80, 16), properties={"round": 2})
    assert [code for _, code, _ in problems(tmx)] == codes


@pytest.mark.parametrize(
    ("own", "ghost", "codes"),
    [
        ({}, {}, ["stalemate", "foe_out_of_reach"]),
        ({}, {"round": 2}, ["stalemate", "foe_out_of_reach"]),
        ({"objective": "leader"}, {}, []),
        ({"objective": "survive", "rounds": 3}, {}, []),
    ],
)
def test_a_foe_that_cannot_be_beaten_is_a_problem_only_if_it_must_fall(own, ghost, codes):
    level = Level.of(battle_map("HW#G", map=own, wolf={"role": "leader"}, ghost={**ghost, "def": 99}))
    assert [
        it.code for check in (stalemates, reach_problems) for it in check(level, shipped_balance())
    ] == codes


@pytest.mark.parametrize(("ability", "count"), [("bow", 1), ("venom", 0), ("bash", 0)])
def test_poison_or_a_push_breaks_a_stalemate(ability, count):
    level = Level.of(battle_map("H.W", hero={"habilidades": ability}, wolf={"def": 99}))
    assert len(stalemates(level, shipped_balance())) == count
