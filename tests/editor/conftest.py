import pytest
from PySide6.QtCore import QEvent

from editor.location import Location
from editor.preferences import Preferences
from editor.workspace import Workspace
from tests.support.editor_user import Dialogs
from tests.support.pyinstaller import STAND_IN
from tests.support.short_story import short_story
from tests.support.small_project import furnish_levels


@pytest.fixture
def project(tmp_path):
    return short_story(tmp_path / "project")


@pytest.fixture
def workspace(qapp, project):
    return Workspace(project)


@pytest.fixture
def small_project(project):
    """The shipped table, with a Story of the small maps `yard.tmx` and `duel.tmx`."""
    furnish_levels(project)
    return project


@pytest.fixture
def yard(workspace, small_project):
    """The small platform map, open in `workspace`."""
    workspace.campaign.reload(small_project.campaign_file.read_bytes())
    return workspace.open_map(small_project.levels / "yard.tmx")


@pytest.fixture
def dialogs(qapp):
    dialogs = Dialogs()
    yield dialogs
    dialogs.finish()


@pytest.fixture
def open_editor(qapp, qtbot, dialogs):
    """`open_editor(path)` starts the whole window on a project or a map, and gives its `ProjectSession`."""
    from editor.window.main_window import MainWindow
    from editor.window.session import ProjectSession

    sessions = []

    def start(path=None):
        session = ProjectSession(Preferences())
        window = MainWindow(session.preferences)
        window.show()
        session.start(window, path and Location.of(path))
        sessions.append(session)
        window.activateWindow()
        qapp.processEvents()
        return session

    yield start
    for session in sessions:
        window = session.ui.window
        window.may_close = lambda: True
        if window.isVisible():
            window.close()
        window.deleteLater()
        session.deleteLater()
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def ui(open_editor, small_project):
    return open_editor(small_project.root).ui


@pytest.fixture
def build(tmp_path, monkeypatch):
    """A quick stand-in for PyInstaller. The real one takes half a minute, and runs in .ci/wheel."""
    package = tmp_path / "stand-in" / "PyInstaller"
    package.mkdir(parents=True)
    (package / "__init__.py").touch()
    (package / "__main__.py").write_text(STAND_IN)
    monkeypatch.syspath_prepend(package.parent)
    monkeypatch.setenv("PYTHONPATH", str(package.parent))
    monkeypatch.setenv("BUILD", "works")
    return lambda behaviour: monkeypatch.setenv("BUILD", behaviour)
