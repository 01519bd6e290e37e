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


def test_the_hidden_twins_that_macos_leaves_are_not_maps(tmp_path):
    project = Project(tmp_path)
    project.levels.mkdir()
    for name in ("yard.tmx", "._yard.tmx"):
        (project.levels / name).touch()
    assert project.maps() == [project.levels / "yard.tmx"]
