import shutil

import pytest

from common.project import Project
from editor.workspace import Workspace


@pytest.fixture
def project(tmp_path):
    """A copy of the shipped project's levels and tiles. The rest of its art falls back to the shipped files."""
    shipped, root = Project.bundled(), tmp_path / "project"
    for folder in ("levels", "assets/tiles", "assets/backgrounds"):
        shutil.copytree(shipped.root / folder, root / folder)
    return Project.open(root)


@pytest.fixture
def workspace(qapp, project):
    return Workspace(project)
