import pytest

_STAND_IN = """
import os, pathlib, sys, time

behaviour = os.environ["BUILD"]
name = next(word for word in sys.argv if word.startswith("--name=")).removeprefix("--name=")
pathlib.Path("dist", name, "_internal").mkdir(parents=True)
pathlib.Path("dist", name, name + (".exe" if sys.platform == "win32" else "")).touch()
if behaviour == "fails":
    sys.exit("12 INFO: Looking for libraries\\nERROR: objdump is\\nrequired")
if behaviour == "hangs":
    time.sleep(600)
"""


@pytest.fixture
def build(tmp_path, monkeypatch):
    """A quick stand-in for PyInstaller. The real one takes half a minute, and runs in .ci/wheel."""
    package = tmp_path / "stand-in" / "PyInstaller"
    package.mkdir(parents=True)
    (package / "__init__.py").touch()
    (package / "__main__.py").write_text(_STAND_IN)
    monkeypatch.syspath_prepend(package.parent)
    monkeypatch.setenv("PYTHONPATH", str(package.parent))
    monkeypatch.setenv("BUILD", "works")
    return lambda behaviour: monkeypatch.setenv("BUILD", behaviour)
