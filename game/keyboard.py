"""Where the keys that type are, and what the player's layout puts on them.

A position is named for what a US keyboard types there, so "w" is the key above the left middle finger
everywhere. Other keys, such as arrows and Shift, go by name and have no position.
"""

from collections.abc import Mapping

import pygame

Layout = Mapping[str, str]
"""What each position types. One that is left out is shown by its US name."""

# Latin, Greek and Cyrillic, which the game's font has. Keyboards for other scripts bear the US letters too.
_SHOWN_LETTERS = range(0x21, 0x500)


def _rows(first_codes: Mapping[int, str]) -> dict[int, str]:
    return {code: name for first, row in first_codes.items() for code, name in enumerate(row, first)}


# "<" is the extra key beside the left Shift of most European keyboards.
SDL_POSITIONS = _rows({4: "abcdefghijklmnopqrstuvwxyz1234567890", 45: "-=[]\\", 51: ";'`,./", 100: "<"})
PC_POSITIONS = _rows({2: "1234567890-=", 16: "qwertyuiop[]", 30: "asdfghjkl;'`", 43: "\\zxcvbnm,./", 86: "<"})
"""By Windows' scan codes, which are also Linux's key codes."""
MAC_POSITIONS = _rows({0: "asdfhgzxcv<bqweryt123465=97-80]ou[ip", 37: "lj'k;\\,/nm.", 50: "`"})
"""By virtual key codes."""


def read_layout() -> Layout:
    """The layout in use. SDL's display must be open."""
    # pygame's only way from a letter to its key: this looks up a letter's scan code, and indexes with it.
    scan_code_of = pygame.key.ScancodeWrapper(range(512))  # type: ignore[arg-type]
    found = ((SDL_POSITIONS.get(scan_code_of[letter]), chr(letter)) for letter in _SHOWN_LETTERS)
    return {position: letter for position, letter in found if position and letter.isprintable()}
