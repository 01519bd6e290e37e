import pytest
from PySide6.QtCore import QEvent
from PySide6.QtGui import QGuiApplication

from common.project import Project
from editor.workspace import Workspace
from game.render.sprites import Sprites
from tests.support.battles import battle_map
from tests.support.designer import BareWindow
from tests.support.maps import platform_map

# 40 × 20, with ground from row 16 down.
MEADOW = "\n".join(["." * 40] * 15 + ["..S".ljust(40, ".")] + ["#" * 40] * 4)
ARENA = """
    #########
    #.......#
    #.H...W.#
    #.......#
    #########
"""


@pytest.fixture(scope="session")
def shipped_sprites():
    return Sprites(Project.bundled())


@pytest.fixture
def window(qapp, qtbot, shipped_sprites):
    workspace = Workspace(Project.bundled(), is_template=True)
    workspace.sprites = shipped_sprites
    window = BareWindow(workspace, lazy=True)
    yield window
    QGuiApplication.clipboard().clear()
    window.close()
    window.deleteLater()
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def meadow(window, tmp_path):
    return window.edit(platform_map(MEADOW, tmp_path / "meadow.tmx"))


@pytest.fixture
def arena(window, tmp_path):
    return window.edit(battle_map(ARENA, tmp_path / "arena.tmx"))
