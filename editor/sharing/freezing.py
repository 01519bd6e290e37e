"""The game's code as a program of its own, made by PyInstaller."""

import os
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

import game
from common.errors import InputError
from common.text import msg
from editor.sharing.libraries import foreign_modules

CONTENTS = "_internal"
"""The folder beside the program that holds its packages."""

_UNUSED = (
    *("editor", "curses", "readline", "sqlite3", "ssl", "_hashlib", "tkinter", "pydantic.v1"),
    *("PIL._avif", "PIL._imagingcms", "PIL._imagingft", "PIL._imagingtk"),  # Pillow only reads headers.
)
# A Linux player's graphics driver needs that system's own C++ libraries, and ours may be older.
_UNWANTED_FILES = ("libstdc++.so*", "libgcc_s.so*", "*.dist-info/direct_url.json")
_USUAL_LOG_LINES = 72  # PyInstaller tells no more than this of how far it has got.
_REPORT_EVERY_SECONDS = 0.1


def require_pyinstaller() -> None:
    if not find_spec("PyInstaller"):
        raise InputError(
            None,
            msg('exporting a game needs PyInstaller. Install Moonspire with it: pip install ".[package]"'),
        )


def freeze(name: str, icon: Path, scratch: Path, report: Callable[[float], None]) -> Path:
    """Returns the program's folder, under `scratch`. An exception from `report` stops the build."""
    log = scratch / "log.txt"
    with (
        log.open("wb") as output,
        subprocess.Popen(
            _command(name, icon),
            cwd=scratch,
            env=os.environ | {"PYINSTALLER_CONFIG_DIR": str(scratch), "PYTHONUTF8": "1"},
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
        ) as builder,
    ):
        try:
            while builder.returncode is None:
                report(min(log.read_bytes().count(b" INFO: ") / _USUAL_LOG_LINES, 1))
                with suppress(subprocess.TimeoutExpired):
                    builder.wait(_REPORT_EVERY_SECONDS)
        finally:
            builder.kill()
    if builder.returncode:
        raise InputError(None, msg("PyInstaller failed: {reason}", reason=_last_error(log)))
    folder = scratch / "dist" / name
    for pattern in _UNWANTED_FILES:
        for file in (folder / CONTENTS).glob(pattern):
            file.unlink()
    return folder


def _command(name: str, icon: Path) -> list[str]:
    return [
        *(sys.executable, "-m", "PyInstaller", "--onedir", "--noupx"),
        f"--name={name}",
        f"--icon={icon}",
        f"--contents-directory={CONTENTS}",
        "--hide-console=hide-early",  # On Windows: no console after a double click, yet `--help` prints.
        "--copy-metadata=moonspire",
        "--collect-data=fontpkg_cinzel",
        "--collect-data=fontpkg_press_start_2p",
        *(f"--exclude-module={module}" for module in (*_UNUSED, *foreign_modules())),
        str(Path(game.__file__).with_name("__main__.py")),
    ]


def _last_error(log: Path) -> str:
    _before, marked, after = log.read_text("utf-8", errors="replace").strip().rpartition("ERROR: ")
    return " ".join(after.split()) if marked else after.rpartition("\n")[2]
