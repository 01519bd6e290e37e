"""The colours of the interface."""

Colour = tuple[int, int, int]

INK = (11, 6, 22)
PANEL = (24, 15, 42)
EDGE = (74, 52, 104)
SELECTED = (104, 24, 62)
DISABLED = (108, 94, 134)
MUTED = (170, 154, 196)
TEXT = (236, 226, 222)
WHITE = (255, 250, 240)
GOLD = (250, 204, 112)
BRONZE = (178, 112, 60)
GOOD = (140, 226, 150)
BAD = (255, 112, 112)
HP = (214, 44, 72)
MP = (84, 140, 244)
XP = (178, 124, 250)
