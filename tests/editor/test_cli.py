import json
import subprocess
import sys

import pytest
from PIL import Image

from common.project import Project
from common.tmx import TmxMap
from editor.cli import main
from editor.location import Location


@pytest.fixture
def command(capsys):
    def run(*words):
        status = main(list(map(str, words)))
        said = capsys.readouterr()
        return status, said.out + said.err

    return run


def rewrite(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new), "utf-8")


def test_new_copies_the_game_without_the_programs_that_draw_it(command, tmp_path):
    folder = tmp_path / "Mi juego ñ"
    assert command("new", folder)[0] == 0
    assert sorted(it.name for it in folder.iterdir()) == ["assets", "levels"]
    assert not [*folder.rglob("*.py"), *folder.rglob("__pycache__")]
    for path in Project.open(folder).maps():
        assert all(it.is_file() and it.is_relative_to(folder) for it in TmxMap.load(path).dependencies())


def test_new_leaves_a_folder_that_is_in_use_alone(command, tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    status, said = command("new", tmp_path)
    assert (status, [it.name for it in tmp_path.iterdir()]) == (2, ["notes.txt"])
    assert "not an empty folder" in said


def test_check_passes_a_sound_project_and_one_with_only_warnings(command, small_project):
    assert command("check", small_project.root) == (0, f"{small_project.root}: No problems\n")
    rewrite(small_project.levels / "yard.tmx", '"wolf"', '"wolff"')
    status, said = command("check", small_project.root)
    assert status == 0
    assert 'Did you mean "wolf"?' in said


def test_check_with_no_argument_checks_the_project_that_it_is_run_in(command, small_project, monkeypatch):
    rewrite(small_project.levels / "yard.tmx", '"portal"', '"statue"')
    monkeypatch.chdir(small_project.levels)
    status, said = command("check")
    assert status == 1
    assert "error: yard.tmx: no goal" in said


def test_check_gives_each_problem_and_its_place_as_json(command, small_project):
    yard = small_project.levels / "yard.tmx"
    tmx = TmxMap.load(yard)
    portal = next(it for it in tmx.objects if it.kind == "portal")
    portal.move_to((-50, 20))
    tmx.save()
    status, said = command("check", yard, "--json")
    report = json.loads(said)
    assert (status, report["warnings"]) == (1, 0)
    assert report["problems"][0] == {
        "severity": "error",
        "code": "off_map",
        "fix": None,
        "replay": None,
        "file": str(yard),
        "place": f'object {portal.id} "portal"',
        "message": "off the map",
        "object": portal.id,
        "x": -50,
        "y": 20,
    }


def test_a_truncated_map_is_unusable_by_itself_and_an_error_of_its_project(command, small_project):
    yard = small_project.levels / "yard.tmx"
    yard.write_bytes(yard.read_bytes()[:400])
    for target, expected in ((yard, 2), (small_project.root, 1)):
        status, said = command("check", target)
        assert status == expected
        assert f"{yard}: line " in said


def test_export_saves_elsewhere_with_its_references_rebased(command, small_project, tmp_path):
    yard = small_project.levels / "yard.tmx"
    assert command("export", yard, tmp_path / "copy.TMX") == (0, "")
    assert TmxMap.load(tmp_path / "copy.TMX").dependencies() == TmxMap.load(yard).dependencies()
    assert command("export", yard, tmp_path / "yard.png") == (0, "")
    assert Image.open(tmp_path / "yard.png").size == (480, 112)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (("export", "levels/yard.tmx", "out.gif"), "must end in .tmx or .png"),
        (("export", "levels/yard.tmx", "nowhere/out.tmx"), "cannot be written"),
        (("export", "levels/nothing.tmx", "out.tmx"), "no such file"),
        (("check", "assets"), "not a project"),
        (("nothing.tmx",), "no such file or folder"),
    ],
)
def test_unusable_input_exits_with_2_and_names_the_cause(command, small_project, monkeypatch, words, cause):
    monkeypatch.chdir(small_project.root)
    status, said = command(*words)
    assert status == 2
    assert cause in said


def test_export_to_tmx_loads_neither_qt_nor_pygame(small_project, tmp_path, monkeypatch):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    words = ["export", small_project.levels / "yard.tmx", tmp_path / "out.tmx"]
    ran = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "editor", *words],
        capture_output=True,
        text=True,
        check=True,
    )
    assert "common.tmx" in ran.stderr
    assert not any(heavy in ran.stderr for heavy in ("PySide6", "pydantic"))
    assert "pygame" not in ran.stderr or sys.platform != "linux"


def test_check_needs_no_qt(small_project):
    words = [
        sys.executable,
        "-X",
        "importtime",
        "-m",
        "editor",
        "check",
        small_project.levels / "duel.tmx",
        "--json",
    ]
    ran = subprocess.run(words, capture_output=True, text=True, check=True)
    assert (json.loads(ran.stdout)["errors"], "PySide6" in ran.stderr) == (0, False)


def test_the_bundled_project_is_a_template_unless_it_is_named(tmp_path):
    bundled, stray = Project.bundled(), tmp_path / "stray.tmx"
    stray.touch()
    assert Location.of(None).is_template
    assert Location.of(stray) == Location(bundled, stray, is_template=True)
    for name in (bundled.root, bundled.levels, bundled.balance_file):
        assert Location.of(name) == Location(bundled)
