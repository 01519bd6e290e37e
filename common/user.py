"""Where one user's saves, settings and recovery files live."""

import os
from pathlib import Path

from platformdirs import user_data_path


def user_folder(program: str = "moonspire") -> Path:
    """The system's usual data folder, or `MOONSPIRE_HOME` for a portable install. It may not exist yet."""
    return portable_folder() or user_data_path(program, appauthor=False)


def portable_folder() -> Path | None:
    home = os.environ.get("MOONSPIRE_HOME")
    return Path(home) if home else None
