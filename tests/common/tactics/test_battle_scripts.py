import json
from pathlib import Path

import pytest

from common.analysis.predictions.builds import built_party, party_at
from common.errors import InputError
from common.level import Level
from common.progression import Allocation, Party, Sheet
from common.project import Project
from common.replay import Script, Start
from common.tactics.ai import play_out
from common.tactics.script import Recorder, begin, report, winning_script
from tests.support.battles import battle_map, battle_of, use
from tests.support.maps import shipped_balance, tuned

REPLAYS = Path(__file__).parents[2] / "replays"


def run(level, text):
    script = Script.parse(text, Path("moves.txt"))
    return json.loads(json.dumps(list(report(begin(level, shipped_balance(), script.start), script))))


@pytest.fixture(scope="module")
def duel():
    hero = {"spd": 9, "atk": 5, "hp": 10, "weapon": "none"}
    tmx = battle_map(
        "H..W\nA...", hero=hero, archer={"spd": 1, "hp": 8}, wolf={"hp": 4, "def": 0, "level": 2}
    )
    tmx.objects[0].rename("Ana María")
    return Level.of(tmx)


def test_a_script_reports_each_event_with_its_round(duel):
    ana = "Ana María"
    assert run(
        duel, '"Ana María" menu 3 0\n"ana maría" Move 2,0  # closer\n"Ana María" melee 3 0\narcher wait'
    ) == [
        {"event": "round", "round": 1, "order": [ana, "wolf", "archer"]},
        {"event": "menu", "round": 1, "abilities": ["wait"]},
        {"event": "moved", "round": 1, "source": ana, "x": 2, "y": 0},
        {"event": "damage", "round": 1, "source": ana, "target": "wolf", "amount": 5},
        {"event": "defeated", "round": 1, "target": "wolf"},
        {"event": "xp", "round": 1, "target": ana, "amount": 100},
        {"event": "level_up", "round": 1, "target": ana, "level": 2},
        {
            "event": "end",
            "round": 1,
            "outcome": "won",
            "units": {
                ana: {"x": 2, "y": 0, "hp": 10, "level": 2, "xp": 100, "points": 3},
                "wolf": {"x": 3, "y": 0, "hp": 0, "level": 2, "xp": 0, "points": 0},
                "archer": {"x": 0, "y": 1, "hp": 8, "level": 1, "xp": 0, "points": 0},
            },
        },
    ]


def test_foes_take_their_turns_between_lines(duel):
    lines = run(duel, '"Ana María" wait\narcher wait')
    assert [line["event"] for line in lines] == ["round", "moved", "damage", "round", "end"]
    assert (lines[-1]["outcome"], lines[-1]["round"]) == ("running", 2)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('"Ana María" melee 3 0', "Ana María cannot use melee at 3 0: too far"),
        ('"Ana María" bow 3 0', "not one of its abilities"),
        ('"Ana María" mele 3 0', 'no ability "mele". Did you mean "melee"?'),
        ('"Ana María" spend atk=1', "has only 0 to spend"),
        ("archer wait", "it is not the turn of archer, but of Ana María"),
        ("archr wait", 'no unit "archr". Did you mean "archer"?'),
        ("wolf wait", "wolf is a foe"),
        ("Ana María melee 3 0", 'Quote a "long name"'),
        ("archer move 3", "a line is a name, an ability and a cell"),
    ],
)
def test_a_line_that_is_not_on_offer_gives_its_number_and_the_reason(duel, line, cause):
    with pytest.raises(InputError) as error:
        run(duel, f"seed 1\n{line}")
    assert str(error.value).startswith("moves.txt: line 2: ")
    assert cause in str(error.value)


@pytest.mark.parametrize("seed", range(4))
def test_a_recording_repeats_the_battle_with_its_take_backs_and_points(seed):
    party = Party({"hero": Sheet(level=2, xp=100, unspent=3)})
    battle = battle_of("H.....W\nA..#..I\nM.....S", party=party, seed=seed, hero={"spd": 9})
    recorder = Recorder(battle)
    use(battle, "hero", "move", (1, 0))
    party.spend("hero", Allocation(atk=2, hp=1))
    battle.apply_points()
    battle.take_back()
    play_out(battle, attempt=7)
    assert run(battle.level, recorder.text())[-1]["units"] == battle.summary().units


def test_the_solver_gives_a_winning_script_or_none(duel):
    assert run(duel, winning_script(duel, shipped_balance()))[-1]["outcome"] == "won"
    hopeless = Level.of(battle_map("HW", wolf={"atk": 99, "spd": 99}))
    assert winning_script(hopeless, shipped_balance()) is None


@pytest.mark.parametrize("name", ["crypt", "gate", "throne"])
def test_a_committed_script_wins_each_shipped_battle(name):
    level = Level.load(Project.bundled().levels / f"{name}.tmx")
    assert run(level, (REPLAYS / f"{name}.txt").read_text(encoding="utf-8"))[-1]["outcome"] == "won"


def test_at_the_gate_armour_the_mace_the_bows_range_and_the_fireballs_area_each_matter():
    level = Level.load(Project.bundled().levels / "gate.tmx")

    party = built_party(party_at(6, shipped_balance()), "even")

    def hp_left(**change):
        balance = tuned(**change)
        battles = [begin(level, balance, Start(seed=seed, sheets=party)) for seed in range(10)]
        for battle in battles:
            play_out(battle)
        return sum(it.hp for battle in battles for it in battle.units if it.team == "ally")

    usual = hp_left()
    assert hp_left(items__plate__def=0) > usual
    assert hp_left(items__mace__ignores=[]) < usual
    assert hp_left(abilities__fireball__area=0) != usual  # Both sides have it.
    assert hp_left(abilities__bow__max_range=2) != usual
