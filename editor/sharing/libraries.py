"""The libraries that go into an exported game, and their licences."""

import re
import sys
import sysconfig
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

_USED_BY_THE_GAME = (
    "backports.zstd",
    "fontpkg-cinzel",
    "fontpkg-press-start-2p",
    "numpy",
    "pillow",
    "platformdirs",
    "pydantic",
    "pygame-ce",
    "pytmx",
)
_LICENCE_FILE = re.compile(r"(licen[cs]e|copying|lgpl)[\w-]*(\.(txt|md|rst))?", re.IGNORECASE)


def foreign_modules() -> list[str]:
    """Whatever else is installed, Qt included. Libraries import such things if they happen to find them."""
    carried = {library.name for library in _carried()}
    owners = metadata.packages_distributions()
    return sorted(name for name in owners if name.isidentifier() and carried.isdisjoint(owners[name]))


def licences() -> str:
    python_folders = (sysconfig.get_path("stdlib"), sys.base_prefix)
    python_files = [file for folder in python_folders for file in Path(folder).glob("LICENSE.txt")]
    sections = {f"Python {sysconfig.get_python_version()}": python_files}
    sections |= {f"{it.name} {it.version}": list(_licence_files(it)) for it in _carried()}
    return "\n".join(_section(title, files) for title, files in sections.items())


def _carried() -> list[metadata.Distribution]:
    """Moonspire, the game's libraries, and those that they need in turn."""
    found = {"moonspire": metadata.distribution("moonspire")}
    waiting = list(_USED_BY_THE_GAME)
    while waiting:
        # One that is not installed is for another system or another Python.
        library = next(iter(metadata.distributions(name=waiting.pop(0))), None)
        if library and library.name not in found:
            found[library.name] = library
            waiting += [re.split(r"[^\w.-]", it)[0] for it in library.requires or () if "extra ==" not in it]
    return list(found.values())


def _licence_files(library: metadata.Distribution) -> Iterator[Path]:
    return (Path(file.locate()) for file in library.files or () if _LICENCE_FILE.fullmatch(file.name))


def _section(title: str, files: list[Path]) -> str:
    texts = dict.fromkeys(file.read_text("utf-8", errors="replace") for file in files)
    return "\n".join(["=" * 80, title, "=" * 80, "", *texts])
