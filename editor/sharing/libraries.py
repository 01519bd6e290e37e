"""The libraries that go into an exported game."""

import re
from importlib import metadata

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
LGPL_PACKAGES = {
    "pygame": "https://github.com/pygame-community/pygame-ce",
    "pytmx": "https://github.com/bitcraft/pytmx",
}
"""Each with the home of its source. They stay out of the program's archive, to be replaceable."""


def foreign_modules() -> list[str]:
    """Whatever else is installed, Qt included. Libraries import such things if they happen to find them."""
    names = {library.name for library in carried()}
    owners = metadata.packages_distributions()
    return sorted(name for name in owners if name.isidentifier() and names.isdisjoint(owners[name]))


def carried() -> list[metadata.Distribution]:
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
