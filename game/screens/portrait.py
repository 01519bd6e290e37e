"""A character's face in its frame."""

from pygame import Rect, Surface

from game.render.manifest import PORTRAIT
from game.scene import Context
from game.ui import palette

PORTRAIT_SIDE = 52


def draw_portrait(surface: Surface, context: Context, sprite: str, top_left: tuple[int, int]) -> None:
    frame = Rect(top_left, (PORTRAIT_SIDE, PORTRAIT_SIDE))
    surface.fill(palette.BRONZE, frame)
    surface.fill(palette.INK, frame.inflate(-2, -2))
    image = context.sprites.animation(sprite, PORTRAIT).frames[0]
    surface.set_clip(frame.inflate(-4, -4))
    surface.blit(image, image.get_rect(center=frame.center))
    surface.set_clip(None)
