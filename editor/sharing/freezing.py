"""The game's code as a program of its own, made by PyInstaller."""

import os
import shutil
import sys
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path

import game
from common.errors import InputError
from common.text import msg
from editor.sharing.libraries import LGPL_PACKAGES, foreign_modules
from editor.sharing.processes import run_logged

CONTENTS = "_internal"
"""The folder beside the program that holds its packages."""

_UNUSED = (
    *("editor", "curses", "readline", "sqlite3", "ssl", "_hashlib", "tkinter", "pydantic.v1"),
    *("PIL._avif", "PIL._imagingcms", "PIL._imagingft", "PIL._imagingtk"),  # Pillow only reads headers.
)
_UNWANTED_FILES = (
    # A Linux player's graphics driver needs that system's own C++ libraries, and ours may be older.
    *("libstdc++.so*", "libgcc_s.so*"),
    "*.dist-info/direct_url.json",
    "pygame/freesansbold.ttf",  # pygame's default font, which is under the GPL and is never used.
)
_USUAL_LOG_LINES = 72  # PyInstaller tells no more than this of how far it has got.


def require_pyinstaller() -> None:
    if not find_spec("PyInstaller"):
        raise InputError(
            None,
            msg('exporting a game needs PyInstaller. Install Moonspire with it: pip install ".[package]"'),
        )


def freeze(name: str, icon: Path, out: Path, scratch: Path, report: Callable[[float], None]) -> Path:
    """Returns the program's folder, under `out`. An exception from `report` stops the build."""
    hook = f"module_collection_mode = {dict.fromkeys(LGPL_PACKAGES, 'py')}\n"
    (scratch / "hook-game.py").write_text(hook, "utf-8")
    if reason := run_logged(
        _command(name, icon, out),
        os.environ | {"PYINSTALLER_CONFIG_DIR": str(scratch), "PYTHONUTF8": "1"},
        scratch,
        lambda output: report(min(output.count(" INFO: ") / _USUAL_LOG_LINES, 1)),
    ):
        raise InputError(None, msg("PyInstaller failed: {reason}", reason=reason))
    folder = out / name
    for pattern in _UNWANTED_FILES:
        for file in (folder / CONTENTS).glob(pattern):
            file.unlink()
    # A Python that brings its own C runtime needs it where the system's is incomplete, as Wine's is.
    for runtime in Path(sys.base_prefix).glob("ucrtbase.dll"):
        shutil.copyfile(runtime, folder / runtime.name)
    return folder


def _command(name: str, icon: Path, out: Path) -> list[str]:
    return [
        *(sys.executable, "-m", "PyInstaller", "--onedir", "--noupx"),
        f"--name={name}",
        f"--icon={icon}",
        f"--distpath={out}",
        "--additional-hooks-dir=.",
        f"--contents-directory={CONTENTS}",
        "--hide-console=hide-early",  # On Windows: no console after a double click, yet `--help` prints.
        "--copy-metadata=moonspire",
        "--collect-data=fontpkg_cinzel",
        "--collect-data=fontpkg_press_start_2p",
        *(f"--exclude-module={module}" for module in (*_UNUSED, *foreign_modules())),
        str(Path(game.__file__).with_name("__main__.py")),
    ]
