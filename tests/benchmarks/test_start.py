import pytest

from tests.support.starting import start

BARE_WINDOW = """
import pygame
pygame.display.init()
pygame.display.set_mode((960, 540))
pygame.display.flip()
print(flush=True)
"""
# The real command, up to the first frame for which `{ready}` holds.
GAME = """
import os
from game.cli import main
from game.window import Window

def show(window, show=Window.show):
    show(window)
    if {ready}:
        print(flush=True)
        os._exit(0)

Window.show = show
main([])
"""


@pytest.mark.parametrize(
    ("what", "ready"),
    [("Start to the title picture", "True"), ("Start to the title's menu", "window.screens.screen.menu")],
)
@pytest.mark.usefixtures("as_installed")
def test_start_against_a_bare_pygame_window(compare, monkeypatch, what, ready):
    monkeypatch.setenv("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    compare(what, lambda: start(GAME.format(ready=ready)), lambda: start(BARE_WINDOW), at_most=3)
