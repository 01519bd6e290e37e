import pytest
from PIL import Image

from editor.assets.library import AssetLibrary


@pytest.fixture
def library(workspace):
    return AssetLibrary(workspace)


@pytest.fixture
def downloads(tmp_path):
    (folder := tmp_path / "downloads").mkdir()
    return folder


@pytest.fixture
def paint(downloads):
    """`paint(name)` saves a plain picture outside the project."""

    def save(name, colour="red", size=(48, 27)):
        Image.new("RGB", size, colour).save(downloads / name)
        return downloads / name

    return save
