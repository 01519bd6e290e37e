import json
from pathlib import Path

import pytest

from editor.cli import main
from game.cli import main as moonspire
from tests.editor.test_solve import save

PIT = ".\n" * 8 + f"S{'.' * 24}P\n#####{'.' * 16}#####"
NO_KEY = "...#..\n" * 9 + "...|..\n" * 2 + "S..|.P\n######"


def test_the_repaired_map_is_won_from_another_folder_and_the_original_is_kept(tmp_path, capsys):
    stage, out, script = save(PIT, tmp_path), tmp_path / "other" / "out.tmx", str(tmp_path / "route.txt")
    out.parent.mkdir()
    before = Path(stage).read_bytes()
    assert main(["repair", stage, "--out", str(out)]) == 0
    assert '"portal": Add a stepping stone at 12, 9 (cells: 2)' in capsys.readouterr().out
    assert Path(stage).read_bytes() == before
    assert main(["solve", str(out), "--out", script]) == 0
    assert moonspire(["run", str(out), "--inputs", script]) == 0
    assert json.loads(capsys.readouterr().out.splitlines()[-1])["outcome"] == "won"


def test_a_sound_map_is_copied(tmp_path, capsys):
    stage, out = save("S.P\n###", tmp_path), tmp_path / "out.tmx"
    assert main(["repair", stage, "--out", str(out)]) == 0
    assert "nothing to repair" in capsys.readouterr().out
    assert out.read_bytes() == Path(stage).read_bytes()


@pytest.mark.parametrize(
    ("picture", "name", "status", "answer"),
    [
        (NO_KEY, "out.tmx", 1, "no fix was found"),
        ("S..\n###", "out.tmx", 1, "the map has no goal"),
        ("..P\n###", "out.tmx", 2, "no spawn"),
        (PIT, "out.png", 2, "must end in .tmx"),
        (PIT, "drawn.tmx", 2, "this is the map itself"),
    ],
)
def test_otherwise_it_says_why_and_writes_nothing(tmp_path, capsys, picture, name, status, answer):
    stage = save(picture, tmp_path)
    before = Path(stage).read_bytes()
    assert main(["repair", stage, "--out", str(tmp_path / name)]) == status
    assert answer in capsys.readouterr().err
    assert {it: it.read_bytes() for it in tmp_path.glob("*.*")} == {Path(stage): before}


def test_a_battle_is_refused(small_project, tmp_path, capsys):
    assert main(["repair", str(small_project.levels / "duel.tmx"), "--out", str(tmp_path / "out.tmx")]) == 2
    assert "only a platform map" in capsys.readouterr().err


def test_check_points_at_the_gap(tmp_path, capsys):
    assert main(["check", save(PIT, tmp_path), "--json"]) == 1
    [problem] = json.loads(capsys.readouterr().out)["problems"]
    assert "px short of crossing the gap" in problem["message"]
    assert 5 * 16 < problem["x"] < 21 * 16
