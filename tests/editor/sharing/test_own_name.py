import gettext

import pytest

from common.project import Project
from common.tmx import TmxMap
from editor.cli import main
from editor.identity.new_project import new_project
from editor.sharing.own_name import program_name
from editor.sharing.packaging import package

pytestmark = pytest.mark.usefixtures("build")


def test_a_blank_games_export_names_moonspire_only_in_the_licences(tmp_path):
    project, out = new_project(tmp_path / "project", blank=True, title="El Faro: <b>2</b>"), tmp_path / "out"
    (project.levels / "moonspire.tiled-project").write_text("{}")
    program = package(project, out, lambda *_: None).program
    assert program.stem == "El-Faro-b-2-b"
    files = [it for it in out.rglob("*") if it.is_file() and it != program]  # The stand-in's is a script.
    naming = [it for it in files if b"moonspire" in (bytes(it.relative_to(out)) + it.read_bytes()).lower()]
    assert [it.name for it in naming] == ["LICENCES.txt"]
    assert "logo.png" not in [it.name for it in files]
    words = gettext.translation("game", next(out.rglob("locale")), ["es"])
    assert words.gettext("Options") == "Opciones"
    assert words.ngettext("{points} point to spend", "{points} points to spend", 2).startswith(
        "{points} puntos"
    )


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("Tom's ../Game", "Toms-Game"),
        ("--help", "help"),
        ("NUL", "NUL-game"),
        ("?!", "project"),
        ("ñ" * 80, "ñ" * 48),
    ],
)
def test_any_title_gives_a_plain_file_name(small_project, title, name):
    small_project.campaign_file.write_text(f'version = 2\n[game]\ntitle = "{title}"', "utf-8")
    assert program_name(small_project) == name


def test_a_broken_map_that_no_mode_plays_is_left_out(small_project, tmp_path, capsys):
    (small_project.levels / "draft.tmx").write_text("<map")
    assert main(["package", str(small_project.root), str(tmp_path / "out")]) == 0
    assert "no mode plays them: draft.tmx" in capsys.readouterr().out
    copy = Project(tmp_path / "out" / "_internal" / "common" / "_bundled")
    assert [it.name for it in copy.maps()] == ["duel.tmx", "yard.tmx"]


@pytest.mark.parametrize("exists", [True, False])
def test_a_broken_or_missing_map_behind_a_second_exit_is_refused(small_project, tmp_path, capsys, exists):
    if exists:
        (small_project.levels / "draft.tmx").write_text("<map")
    with small_project.campaign_file.open("a") as file:
        file.write('[stages.secret]\nmap = "draft.tmx"\n')
    yard = TmxMap.load(small_project.levels / "yard.tmx")
    next(it for it in yard.objects if it.kind == "portal").set_property("to", "Secret")
    yard.save()
    assert main(["package", str(small_project.root), str(tmp_path / "out")]) == 2
    assert "draft.tmx" in capsys.readouterr().err
