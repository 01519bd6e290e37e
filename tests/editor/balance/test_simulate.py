import json

import pytest

from editor.cli import main
from tests.support.battles import battle_map


@pytest.fixture
def simulate(capsys):
    def run(*words):
        status = main(["simulate", *map(str, words), "--lang", "en"])
        return status, *capsys.readouterr()

    return run


def test_the_figures_are_the_same_for_any_number_of_jobs(simulate, small_project):
    alone, shared = (
        simulate(small_project.root, "--runs", 5, "--level", 2, "--json", "--jobs", n) for n in (1, 2)
    )
    assert alone == shared
    yard, duel = json.loads(alone[1])["stages"]
    assert (yard["potions"]["chance_of_none"], yard["bots"]["expert"]["completion"]) == (0.9, 1)
    expert = yard["bots"]["expert"]
    assert expert["with_restarts"] == {
        "finished": 1,
        "deaths": 0,
        "minutes": pytest.approx(expert["seconds"] / 60),
    }
    assert {build: it["runs"] for build, it in duel["builds"].items()} == dict.fromkeys(
        ("even", "atk", "def", "hp", "spd"), 5
    )


def test_the_report_of_one_map_says_whose_play_it_describes(simulate, small_project):
    status, report, _ = simulate(small_project.levels / "duel.tmx", "--runs", 2, "--jobs", 1)
    assert status == 0
    assert "the AI's play" in report
    assert "blows to die, as placed" in report
    assert "yard.tmx" not in report


def test_a_broken_map_is_refused_by_name_unless_the_campaign_does_without_it(simulate, small_project):
    broken = small_project.levels / "broken.tmx"
    broken.write_text("<map")
    status, _, complaint = simulate(broken)
    assert (status, "broken.tmx" in complaint) == (2, True)
    status, report, _ = simulate(small_project.root, "--runs", 1, "--jobs", 1)
    assert (status, "Left out" in report, "Never used: Bow" in report) == (0, True, True)


def test_no_runs_is_refused(simulate):
    with pytest.raises(SystemExit, match="2"):
        simulate("--runs", 0)


def test_skill_chooses_who_plays_the_allies(simulate, small_project):
    path = small_project.levels / "trap.tmx"
    knight = {"atk": 99, "hp": 50, "stance": "hold", "def": 0, "armor": "none"}
    path.write_bytes(battle_map("H..K", path, knight=knight).to_bytes())

    def played(*words):
        (stage,) = json.loads(simulate(path, "--runs", 1, "--jobs", 1, "--json", *words)[1])["stages"]
        return stage["skill"], stage["builds"]["even"]

    (usual, rash), (chosen, careful) = played(), played("--skill", "expert")
    assert (usual, chosen) == ("average", "expert")
    assert rash["falls"] == [{"team": "ally", "x": 2, "y": 0, "units": 1}]
    assert careful["rounds"] > rash["rounds"]


def test_playthroughs_are_added_on_request_and_are_the_same_for_any_number_of_jobs(simulate, small_project):
    words = small_project.root, "--runs", 1, "--bot-runs", 0, "--json"
    alone, shared = (simulate(*words, "--playthroughs", 3, "--skill", "expert", "--jobs", n) for n in (1, 2))
    played = json.loads(alone[1])["playthroughs"]
    yard, duel = played["stages"]
    assert alone == shared
    assert (played["skill"], played["runs"], played["finished"]) == ("expert", 3, 1)
    assert played["minutes"] == pytest.approx(yard["minutes"] + duel["minutes"])
    assert (duel["stage"], duel["first_try"], duel["levels"]["hero"]) == ("duel", 1, 1)
    assert duel["intervals"]["first_try"] == pytest.approx([0.4385, 1], abs=1e-4)
    assert "playthroughs" not in json.loads(simulate(*words, "--jobs", 1)[1])


def test_a_stage_that_nobody_reaches_is_listed_without_figures(simulate, small_project):
    path = small_project.levels / "yard.tmx"
    path.write_bytes(battle_map("HK", path, knight={"atk": 99, "hp": 99}).to_bytes())
    words = small_project.root, "--runs", 1, "--playthroughs", 1, "--jobs", 1
    played = json.loads(simulate(*words, "--json")[1], parse_constant=pytest.fail)["playthroughs"]
    assert (played["finished"], played["minutes"]) == (0, None)
    assert [(it["runs"], it["first_try"]) for it in played["stages"]] == [(1, 0), (0, None)]
    assert "Average, 1 playthrough: 0% (0–79%) finished." in simulate(*words)[1]


def test_a_difficulty_reaches_every_figure_and_an_unknown_one_is_refused(simulate, small_project):
    table = small_project.balance_file
    cruel = (
        '\n[difficulties.cruel]\nchanges = [{ key = "foes.atk", add = 90 }, { key = "foes.hp", times = 9 }]\n'
    )
    table.write_text(table.read_text(encoding="utf-8") + cruel, encoding="utf-8")
    words = small_project.root, "--runs", 1, "--bot-runs", 0, "--playthroughs", 1, "--jobs", 1, "--json"
    plain, normal, hard = (
        json.loads(simulate(*words, *more)[1])
        for more in ((), ("--difficulty", "normal"), ("--difficulty", "cruel"))
    )
    assert plain == normal
    assert [it["playthroughs"]["finished"] for it in (normal, hard)] == [1, 0]
    assert [it["stages"][1]["builds"]["even"]["wins"] for it in (normal, hard)] == [1, 0]
    status, _, complaint = simulate(*words, "--difficulty", "crule")
    assert (status, '"cruel"' in complaint) == (2, True)
