"""Where each part of the battle screen is, and the colours of the two teams."""

from pygame import Rect

from common.vocabulary import Team
from game.ui.palette import Colour

TURN_BAR = Rect(0, 0, 448, 56)
OBJECTIVE = Rect(448, 0, 256, 56)
BOARD = Rect(0, 56, 704, 416)
FOOTER = Rect(0, 472, 704, 68)
ACTOR_CARD = Rect(704, 0, 256, 196)
TARGET_CARD = Rect(704, 196, 256, 196)
LOG = Rect(704, 392, 256, 148)

TEAM_COLOURS: dict[Team, Colour] = {"ally": (104, 200, 255), "enemy": (255, 96, 88)}
