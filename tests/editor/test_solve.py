import json

import pytest

from common.project import Project
from common.replay import Script
from editor.cli import main
from game.cli import main as moonspire
from tests.support.maps import platform_map

WALLED = "...#..\n" * 9 + "S..#.P\n######"


def save(picture, folder):
    platform_map(picture, Project.bundled().levels / "drawn.tmx").save(folder / "drawn.tmx")
    return str(folder / "drawn.tmx")


@pytest.mark.parametrize("words", [["yard.tmx"], ["yard.tmx", "--fight"], ["duel.tmx"]])
def test_solve_writes_a_script_that_run_plays_to_a_win(small_project, tmp_path, capsys, words):
    stage, script = str(small_project.levels / words[0]), str(tmp_path / "route.txt")
    assert main(["solve", stage, "--out", script, *words[1:]]) == 0
    assert moonspire(["run", stage, "--inputs", script]) == 0
    assert json.loads(capsys.readouterr().out.splitlines()[-1])["outcome"] == "won"


def test_solve_starts_the_party_at_the_level_asked_for(small_project, tmp_path):
    stage, script = str(small_project.levels / "duel.tmx"), tmp_path / "route.txt"
    assert main(["solve", stage, "--out", str(script), "--level", "5"]) == 0
    hero = Script.load(script).start.sheets["hero"]
    assert (hero.level, hero.unspent, hero.allocation.total) == (5, 0, 12)
    assert moonspire(["run", stage, "--inputs", str(script)]) == 0


def test_solve_names_the_difficulty_in_its_script_and_refuses_an_unknown_one(small_project, tmp_path):
    stage, script = str(small_project.levels / "duel.tmx"), tmp_path / "route.txt"
    assert main(["solve", stage, "--out", str(script), "--difficulty", "crule"]) == 2
    assert main(["solve", stage, "--out", str(script), "--difficulty", "easy"]) == 0
    assert Script.load(script).start.difficulties == ("easy",)


@pytest.mark.parametrize(
    ("picture", "status", "answer"),
    [
        (WALLED, 1, "no route found"),
        ("S..\n###", 1, "no route found: the map has no goal"),
        ("..P\n###", 2, "no spawn"),
    ],
)
def test_with_no_route_it_says_why_and_writes_nothing(tmp_path, capsys, picture, status, answer):
    script = tmp_path / "route.txt"
    assert main(["solve", save(picture, tmp_path), "--out", str(script)]) == status
    assert f"drawn.tmx: {answer}" in capsys.readouterr().err
    assert not script.exists()


def test_the_script_never_replaces_the_map(tmp_path):
    stage = save("S.P\n###", tmp_path)
    assert main(["solve", stage, "--out", stage]) == 2
    assert main(["check", stage]) == 0


def test_check_fails_a_map_whose_portal_is_out_of_reach(tmp_path, capsys):
    assert main(["check", save(WALLED, tmp_path)]) == 1
    assert '"portal": no route to it was found' in capsys.readouterr().out


def test_check_gives_a_replay_that_run_plays_into_the_trap(tmp_path, capsys):
    stage = save("S......P\n" + "###..###\n" * 9 + "########", tmp_path)
    assert main(["check", stage, "--json", "--replays", str(tmp_path / "replays")]) == 0
    [problem] = json.loads(capsys.readouterr().out)["problems"]
    script = tmp_path / "replays" / "drawn-trap-1.txt"
    assert (problem["code"], problem["replay"]) == ("trap", script.read_text("utf-8"))
    assert moonspire(["run", stage, "--inputs", str(script)]) == 0
    assert json.loads(capsys.readouterr().out.splitlines()[-1])["units"]["hero"]["y"] == 160
