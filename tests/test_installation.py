"""What any installation relies on, on any system."""

import ast
import os
import re
import subprocess
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest

import editor.cli
import game.cli
from common.project import Project
from editor import theme
from editor.sharing.libraries import foreign_modules

ROOT = Path(__file__).parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
SUBCOMMANDS = sorted(path.stem for path in (ROOT / "editor" / "commands").glob("[a-z]*.py"))


def libraries_imported_by(*packages):
    names = set()
    for path in (path for package in packages for path in (ROOT / package).rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                names.update(alias.name.partition(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                names.add(node.module.partition(".")[0])
    # `compression` is standard from Python 3.14, and `backports` stands in for it until then.
    return names - sys.stdlib_module_names - {"common", "game", "editor", "compression", "backports"}


def test_the_dependencies_are_exactly_what_is_imported():
    def plain(name):
        return re.split(r"[<>=;]", name)[0].lower().replace("_", "-")

    declared, owners = set(map(plain, PROJECT["dependencies"])), packages_distributions()
    imported = libraries_imported_by("common", "game", "editor")
    providers = {module: declared & set(map(plain, owners[module])) for module in imported}
    # pydantic pins its own core, and PySide6 its shiboken.
    assert {module for module in imported if not providers[module]} <= {"pydantic_core", "shiboken6"}
    assert declared - set().union(*providers.values()) == {"backports.zstd"}


def test_an_exported_game_carries_what_the_game_imports_and_not_qt():
    foreign = foreign_modules()
    assert libraries_imported_by("common", "game").isdisjoint(foreign)
    assert {"PySide6", "pyqtgraph", "openpyxl", "pytest"} <= set(foreign)


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize(
    "command",
    ["moonspire", "moonspire run", *(f"moonspire-editor {name}".strip() for name in ("", *SUBCOMMANDS))],
)
def test_every_command_has_help_and_a_version(command, language, capsys, monkeypatch):
    monkeypatch.setenv("LANGUAGE", language)
    program, *words = command.split()
    main = game.cli.main if program == "moonspire" else editor.cli.main
    for option, expected in (("--help", command), ("--version", f"{program} {PROJECT['version']}\n")):
        with pytest.raises(SystemExit, match="0"):
            main([*words, option])
        assert expected in capsys.readouterr().out


def test_a_name_that_the_terminals_code_page_lacks_is_still_printed(tmp_path):
    command = [sys.executable, "-m", "editor", "new", str(tmp_path / "城")]
    printed = subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert printed.rstrip().endswith(rb"\u57ce")


@pytest.mark.parametrize(
    ("words", "status"),
    [
        ("game --version", 0),
        ("editor --help", 0),
        ("game run levels/crypt.tmx --inputs tests/replays/crypt.txt", 0),
        ("game run nowhere.tmx --inputs nothing.txt", 2),
    ],
)
def test_a_closed_pipe_ends_a_command_quietly(words, status):
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "wb") as closed:
        errors = closed if status else subprocess.PIPE
        ended = subprocess.run([sys.executable, "-m", *words.split()], cwd=ROOT, stdout=closed, stderr=errors)
    assert (ended.returncode, ended.stderr or b"") == (status, b"")


@pytest.mark.skipif(sys.platform == "win32", reason="a shell script")
@pytest.mark.parametrize(("complaint", "calls"), [("Could not get lock", 6), ("Unable to locate package", 1)])
def test_setting_up_waits_for_apts_lock_and_for_nothing_else(tmp_path, complaint, calls):
    stand_ins = {
        "id": "echo 0",
        "dpkg-query": "exit 1",
        "sleep": "",
        "apt-get": f'echo "$1" >> calls; [ "$(grep -c "$1" calls)" = 3 ] || ! echo "E: {complaint}" >&2',
    }
    for name, text in stand_ins.items():
        (tmp_path / name).write_text(f"#!/bin/sh\n{text}\n")
        (tmp_path / name).chmod(0o755)
    environment = {"PATH": f"{tmp_path}:{os.defpath}", "PYTHON": sys.executable}
    ended = subprocess.run(
        ["sh", ROOT / ".ci" / "system-libraries"],
        cwd=tmp_path,
        env=environment,
        capture_output=True,
        text=True,
    )
    assert len((tmp_path / "calls").read_text().split()) == calls
    assert (ended.returncode, ended.stderr) == ((0, "") if calls > 1 else (1, f"E: {complaint}\n"))


def test_icons_install_no_fonts(qapp, monkeypatch):
    import qtawesome

    monkeypatch.setattr(qtawesome.IconicFont, "_install_fonts", lambda *_: pytest.fail("It installs fonts"))
    monkeypatch.setitem(qtawesome._resource, "iconic", None)
    theme._icon_font.cache_clear()
    picture = theme.icon("square").pixmap(16).toImage()
    assert picture.pixelColor(8, 8) == theme.TEXT


def test_the_hidden_twins_that_macos_leaves_are_not_maps(tmp_path):
    project = Project(tmp_path)
    project.levels.mkdir()
    for name in ("yard.tmx", "._yard.tmx"):
        (project.levels / name).touch()
    assert project.maps() == [project.levels / "yard.tmx"]
