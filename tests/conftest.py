import os
import random
from pathlib import Path

import pytest
from hypothesis import settings

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_RENDER_DRIVER"] = "software"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["QT_QPA_PLATFORM"] = "offscreen"

from game.language import set_language

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=50)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _fresh_user(tmp_path_factory, monkeypatch):
    """Each test is a new English-speaking user, and never touches the real one's saves or settings."""
    monkeypatch.setenv("MOONSPIRE_HOME", str(tmp_path_factory.mktemp("user")))
    monkeypatch.setenv("LANGUAGE", "en")
    set_language("en")
    random.seed(0)  # A game or a preview that is given no seed draws one from here.


@pytest.fixture(scope="session")
def public_files():
    """The folder of third-party maps and art, which is kept beside the checkout and never in it."""
    folder = Path(__file__).resolve().parents[2] / "shared"
    if not folder.is_dir():
        pytest.skip("the public test files are not beside this checkout")
    return folder
