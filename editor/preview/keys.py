"""Qt's keys as the game knows them."""

import os

import pygame
from PySide6.QtGui import QKeyEvent

from game.keyboard import MAC_POSITIONS, PC_POSITIONS, Layout, read_layout

_XKB_OFFSET = 8


def position_of(event: QKeyEvent, platform: str) -> str | None:
    """`platform` is Qt's name for it. `None` for a key that goes by name."""
    if platform == "cocoa":
        return MAC_POSITIONS.get(event.nativeVirtualKey())
    return PC_POSITIONS.get(event.nativeScanCode() - (0 if platform == "windows" else _XKB_OFFSET))


def ask_for_layout() -> Layout:
    """Qt cannot tell what a key types until it is pressed. SDL can, in a process that Qt is not in."""
    os.environ["SDL_MAC_BACKGROUND_APP"] = "1"  # No second icon in the Dock.
    try:
        pygame.display.init()
        return read_layout()
    except pygame.error:
        return {}
    finally:
        pygame.display.quit()
