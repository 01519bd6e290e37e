import multiprocessing
import re
import sys

import pytest
from PySide6.QtGui import QAction

from common.errors import InputError
from common.project import Project
from editor.cli import main
from editor.files.new_folder import filling
from editor.sharing.dialogs import ExportProgress
from editor.sharing.freezing import freeze
from editor.sharing.packaging import package
from tests.support.editor_user import add_sign, fill_in

pytestmark = pytest.mark.usefixtures("build")


@pytest.fixture
def out(tmp_path):
    return tmp_path / "games" / "mi juego"


@pytest.fixture
def refusal(small_project, capsys):
    def run(folder):
        assert main(["package", str(small_project.root), str(folder)]) == 2
        return capsys.readouterr().err

    return run


def test_the_folder_holds_the_program_the_project_and_the_licences(small_project, out, capsys):
    assert main(["package", str(small_project.root), str(out)]) == 0
    assert {path.stem for path in out.iterdir()} - {"ucrtbase"} == {"LICENCES", "_internal", "project"}
    assert f"{out}\nShare the whole folder. To play, run project" in capsys.readouterr().out
    assert len(Project.open(out / "_internal" / "common" / "_bundled").maps()) == 2
    licences = (out / "LICENCES.txt").read_text("utf-8")
    assert all(f"The {font} Project Authors" in licences for font in ("Cinzel", "Press Start 2P"))
    assert "_internal/libvorbis-3d07e502.so.0\n\nCopyright (c) Xiph.Org" in licences


@pytest.mark.parametrize("flags", [[], ["--play-test"]])
def test_only_a_game_exported_for_play_testing_records(small_project, out, flags):
    assert main(["package", str(small_project.root), str(out), *flags]) == 0
    assert Project(out / "_internal" / "common" / "_bundled").play_test_file.exists() == bool(flags)
    assert not small_project.play_test_file.exists()


def test_a_pythons_own_c_runtime_goes_beside_the_program(tmp_path, monkeypatch):
    (tmp_path / "ucrtbase.dll").write_text("runtime")
    monkeypatch.setattr(sys, "base_prefix", str(tmp_path))
    built = freeze("game", tmp_path / "icon.png", tmp_path / "built", tmp_path, lambda _share: None)
    assert (built / "ucrtbase.dll").read_text() == "runtime"


def test_an_export_that_does_not_play_is_refused(refusal, build, out):
    build("makes another program")
    assert re.fullmatch(r"the exported game does not play: .*unrecognized arguments: .*\n", refusal(out))
    assert not out.parent.exists()


@pytest.mark.skipif(sys.platform != "linux", reason="it uses Linux's way of handing permissions down")
@pytest.mark.parametrize("command", ["new", "package"])
def test_what_is_made_has_the_permissions_that_its_folder_hands_down(small_project, out, command):
    out.mkdir(parents=True)
    out.chmod(0o2755)
    (out / "usual").mkdir()
    usual = (out / "usual").stat().st_mode
    (out / "usual").rmdir()
    assert main([command, *[str(small_project.root)] * (command == "package"), str(out)]) == 0
    assert {path.stat().st_mode for path in out.rglob("*") if path.is_dir()} == {usual}


def test_nothing_is_made_in_a_private_folder(out):
    with filling(out) as draft:
        assert draft.stat().st_mode == out.stat().st_mode


def test_without_pyinstaller_one_line_says_what_to_install(refusal, out, monkeypatch):
    monkeypatch.setitem(sys.modules, "PyInstaller", None)
    (line,) = refusal(out).splitlines()
    assert "[package]" in line


def test_a_project_with_errors_is_refused(refusal, small_project, out):
    (small_project.levels / "duel.tmx").unlink()
    assert "stages.duel.map: no such file" in refusal(out)
    assert not out.parent.exists()


def test_a_folder_with_files_in_it_or_among_the_projects_own_is_refused(refusal, small_project):
    assert "not an empty folder" in refusal(small_project.root)
    assert "among the project's own files" in refusal(small_project.assets / "game")


@pytest.mark.parametrize("existed", [False, True])
def test_a_failed_build_says_why_and_leaves_things_as_they_were(refusal, build, out, existed):
    build("fails")
    if existed:
        out.mkdir(parents=True)
    assert refusal(out) == "PyInstaller failed: objdump is required\n"
    assert list(out.iterdir()) == [] if existed else not out.parent.exists()


def test_a_file_put_in_the_folder_meanwhile_is_not_overwritten(small_project, out):
    def meddle(_step, percentage):
        if percentage == 100:
            (out / "LICENCES.txt").write_text("mine")

    with pytest.raises(InputError, match="not an empty folder"):
        package(small_project, out, meddle)
    assert [path.read_text() for path in out.iterdir()] == ["mine"]


@pytest.fixture
def export(ui, dialogs, out):
    def start():
        dialogs.expect(fill_in(name=out.name, location=out.parent))
        next(it for it in ui.window.findChildren(QAction) if it.text() == "Export &game…").trigger()
        return ui.window.findChild(ExportProgress)

    return start


def test_export_game_saves_first_and_works_in_the_background(ui, export, out, qtbot):
    add_sign(ui.workspace.current, "Not saved yet")
    progress = export()
    assert not progress.isModal()
    qtbot.waitUntil(progress.bar.isHidden, timeout=120_000)
    assert str(out) in progress.status.text()
    assert b"Not saved yet" in next(out.rglob("yard.tmx")).read_bytes()


def test_cancelling_stops_the_build_and_leaves_no_folder(export, build, out, qtbot):
    build("hangs")
    progress = export()
    qtbot.waitUntil(lambda: progress.status.text() == "Building the program", timeout=120_000)
    assert out.exists()
    progress.reject()
    qtbot.waitUntil(lambda: all(it.daemon for it in multiprocessing.active_children()), timeout=120_000)
    assert not out.parent.exists()
