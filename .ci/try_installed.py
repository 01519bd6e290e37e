"""Use an installed Moonspire from an empty folder: play, make and edit a project, export it, play that."""

import json
import os
import subprocess
import sysconfig
from functools import partial
from importlib.metadata import files, version
from pathlib import Path

from PySide6.QtCore import QEventLoop
from PySide6.QtWidgets import QApplication

from common.level import Level
from common.project import Project
from editor.jobs import Job
from editor.location import Location
from editor.preferences import Preferences
from editor.window.main_window import MainWindow
from editor.window.session import ProjectSession

HERE = Path.cwd()
SCRIPTS = Path(sysconfig.get_path("scripts"))
PROJECT = HERE / "Mi juego ñ"
HERO = "Ñuño"
ENVIRONMENT = {
    "MOONSPIRE_HOME": str(HERE / "user"),
    "LANGUAGE": "en",
    "SDL_VIDEODRIVER": "dummy",
    "SDL_AUDIODRIVER": "dummy",
    "QT_QPA_PLATFORM": "offscreen",
}


def output_of(*command, environment=None):
    return subprocess.run(command, env=environment, stdout=subprocess.PIPE, text=True, check=True).stdout


def check_contents():
    names = [file for file in files("moonspire") if file.hash]  # Not the bytecode that pip adds.
    bundled = [file for file in names if "_bundled" in file.parts]
    assert bundled
    assert Project.bundled().root.is_relative_to(HERE)
    assert not [file for file in bundled if file.suffix == ".py" or "source" in file.parts]
    assert not [file for file in names if "__pycache__" in file.parts]
    assert {file.parent.name for file in names if file.name == "py.typed"} == {"common", "game", "editor"}


def play(program, levels, environment=None):
    """Returns the units of a battle."""
    run = partial(output_of, program, environment=environment)
    assert version("moonspire") in run("--version")
    assert "ventana" in output_of(program, "--help", environment=ENVIRONMENT | {"LANGUAGE": "es"})
    Path("walk.txt").write_text("30 right\n10 right jump\n1 attack\n20\n")
    Path("look.txt").write_text("")
    run("--level", "cemetery.tmx", "--watch", "walk.txt")
    printed = run("run", levels / "crypt.tmx", "--inputs", "look.txt", "--screenshot", "battle.png")
    Path("battle.png").unlink()
    return json.loads(printed.splitlines()[-1])["units"]


def edit():
    output_of(SCRIPTS / "moonspire-editor", "new", PROJECT)
    application = QApplication([])
    session = ProjectSession(Preferences())
    window = MainWindow(session.preferences)
    window.show()
    session.start(window, Location.of(PROJECT / "levels" / "crypt.tmx"))
    ui = session.ui
    with ui.workspace.current.edit("Rename") as tmx:
        next(it for it in tmx.objects if it.kind == "hero").rename(HERO)
    assert ui.saver.save()
    ui.pages.turn_to("balance")

    job, waiting, levels = Job(), QEventLoop(), []
    job.finished.connect(levels.extend)
    job.running_changed.connect(waiting.quit)
    job.start([partial(Level.load, tmx.path)])
    waiting.exec()
    assert [level.mode for level in levels] == ["battle"]
    assert window.close()
    application.quit()


def export():
    folder = HERE / "exported"
    output_of(SCRIPTS / "moonspire-editor", "package", PROJECT, folder)
    PROJECT.rename(HERE / "gone")
    folder = folder.rename(HERE / "a friend's copy")
    assert not [file for file in folder.rglob("*") if file.name.startswith(("PySide", "libQt", "Qt6"))]
    assert all(
        (folder / "_internal" / name / "__init__.py").is_file() for name in ("pygame", "pytmx")
    )  # LGPL
    return next(folder.glob("Mi-juego-ñ*")), next(folder.rglob("campaign.toml")).parent


if __name__ == "__main__":  # Worker processes import this file too.
    os.environ.update(ENVIRONMENT)
    check_contents()
    assert play(SCRIPTS / "moonspire", Project.bundled().levels)
    print("The installed game plays.", flush=True)
    edit()
    print("The installed editor makes, edits and saves a project.", flush=True)
    assert HERO in play(*export(), ENVIRONMENT)
    print("The exported game plays that project, with no PATH.")
