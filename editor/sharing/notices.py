"""LICENCES.txt: the notices that go with an exported game. Like the licences in it, it is in English."""

import re
import sys
import sysconfig
import tomllib
from collections.abc import Iterable, Iterator
from importlib import metadata, resources
from pathlib import Path

from editor.sharing.freezing import CONTENTS
from editor.sharing.libraries import LGPL_PACKAGES, carried

_LICENCE_FILE = re.compile(r"(licen[cs]e|copying|lgpl)[\w-]*(\.(txt|md|rst))?", re.IGNORECASE)
_SHARED_LIBRARY = re.compile(r".*\.(dll|dylib)|lib.*\.so(\.\d+)*", re.IGNORECASE)
_EXTENSION_SUFFIXES = (".so", ".pyd")
_REPLACING = """\
Some parts of this game are under the GNU Lesser General Public License. Each is kept in files of its own
in {contents}/, and you may study them, and replace them with a changed or newer version:

{packages}
The native libraries below whose licence is the LGPL: overwrite the file that is named.
"""


def notices(folder: Path) -> str:
    """For the program in `folder`."""
    packages = "".join(f"{CONTENTS}/{name}/, from {source}\n" for name, source in LGPL_PACKAGES.items())
    python_homes = (sysconfig.get_path("stdlib"), sys.base_prefix)
    python_files = [file for home in python_homes for file in Path(home).glob("LICENSE*.txt")]
    sections = [
        ("Parts that you may replace", _REPLACING.format(contents=CONTENTS, packages=packages)),
        *_native_sections(folder),
        (f"Python {sysconfig.get_python_version()}", _texts(python_files)),
        *((f"{it.name} {it.version}", _texts(_licence_files(it))) for it in carried()),
    ]
    return "\n".join("\n".join(["=" * 80, title, "=" * 80, "", text]) for title, text in sections)


def _native_sections(folder: Path) -> Iterator[tuple[str, str]]:
    """Wheels bring these along without always bringing their notices, so a table of ours has them."""
    table = tomllib.loads((resources.files("editor.sharing") / "native_libraries.toml").read_text("utf-8"))
    files = [file for file in sorted(folder.rglob("*")) if file.is_file() and not file.is_symlink()]
    unlisted = [file for file in files if _SHARED_LIBRARY.fullmatch(file.name)]
    native = unlisted + [it for it in files if it.suffix in _EXTENSION_SUFFIXES and it not in unlisted]
    for name, row in table["libraries"].items():
        if own := [file for file in native if re.match(f"(lib)?({row['files']})", file.name, re.IGNORECASE)]:
            unlisted = [file for file in unlisted if file not in own]
            yield name, _paths(own, folder) + _notice(row, table["licences"])
    if unlisted:
        origin = "\nThese came with the Python that made this game. Moonspire has no notice for them.\n"
        yield "Other native libraries", _paths(unlisted, folder) + origin


def _notice(row: dict[str, str], licences: dict[str, str]) -> str:
    lines = {
        "by": "Copyright (c) {}",
        "source": "Source: {}",
        "licence": "Licence: {}",
        "printed_under": "The licence's text is below, under {}.",
    }
    facts = "".join(line.format(row[key]) + "\n" for key, line in lines.items() if key in row)
    return "\n".join(["", facts, licences.get(row.get("licence", ""), "")])


def _paths(files: list[Path], folder: Path) -> str:
    return "".join(f"{file.relative_to(folder).as_posix()}\n" for file in files)


def _licence_files(library: metadata.Distribution) -> Iterator[Path]:
    return (Path(file.locate()) for file in library.files or () if _LICENCE_FILE.fullmatch(file.name))


def _texts(files: Iterable[Path]) -> str:
    return "\n".join(dict.fromkeys(file.read_text("utf-8", errors="replace") for file in files))
