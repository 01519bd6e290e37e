"""The game's logo and its window icon."""

import fontpkg_cinzel
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from assets.source.canvas import Canvas
from assets.source.fields import Mask, depth, fade, relief, shifted
from assets.source.places.inks import Ink
from assets.source.places.skies import paint_moon, raise_spire

_BASELINE = 52


def _letters(canvas: Canvas, text: str, left: int, size: int, drop: int = 0) -> Mask:
    font = ImageFont.truetype(fontpkg_cinzel.ROOT / "files" / "Cinzel[wght].ttf", size)
    font.set_variation_by_axes([900])
    stencil = Image.new("L", canvas.size)
    ImageDraw.Draw(stencil).text((left, _BASELINE + drop), text, fill=255, font=font, anchor="ls")
    return np.asarray(stencil) > 90


def logo() -> Canvas:
    """Its first O is the moon, and its I the spire."""
    canvas = Canvas(320, 76)
    letters = _letters(canvas, "M", 6, 60, drop=4) | _letters(canvas, "ONSP", 98, 42)
    letters |= _letters(canvas, "RE", 246, 42)
    spire = canvas.polygon(
        (234, 1),
        (237, 19),
        (241, 25),
        (238, 27),
        (238, 48),
        (243, 53),
        (225, 53),
        (230, 48),
        (230, 27),
        (227, 25),
        (231, 19),
    )
    letters |= spire & ~canvas.arch(234, 30, 1.5, 38)
    rule = np.abs(canvas.y - 63) < 1.6 - np.abs(canvas.x - 160) / 68
    rule |= np.abs(canvas.x - 160) / 1.5 + np.abs(canvas.y - 63) < 5
    moon = canvas.oval(82, 37, 16.5, 16.5)
    crescent = moon & ~canvas.oval(85, 36, 10, 12)
    whole = letters | moon | rule
    edge = depth(~whole, 3) < 3
    canvas.paint(edge | shifted(edge, 0, 2), Ink.SKY, 0)
    canvas.paint(shifted(letters, 0, 2) | shifted(letters, 0, 1), Ink.CRIMSON, 0.7)
    sheen = 1.02 - fade(canvas.y, 26, 54) * 0.3 - (np.abs(canvas.y - 41) < 1.5) * 0.14
    canvas.paint(letters, Ink.GOLD, sheen + relief(letters, 1) * 0.25, dither=0.4)
    canvas.paint(letters & ~shifted(letters, 0, 1), Ink.MOON, 1)
    canvas.paint(moon, Ink.SKY, 0.3)
    canvas.carve(crescent, Ink.MOON, 0.8, bevel=3, wear=0.1)
    canvas.carve(rule, Ink.GOLD, 0.7, wear=0)
    canvas.paint(np.abs(canvas.x - 160) / 1.5 + np.abs(canvas.y - 63) < 2.5, Ink.CRIMSON, 1)
    return canvas


def icon() -> Image.Image:
    canvas = Canvas(64, 64)
    canvas.paint(canvas.everywhere, Ink.SKY, 0.95 - canvas.distance(32, 28) / 46, dither=0.5)
    paint_moon(canvas, (32, 28), 22, Ink.MOON)
    raise_spire(canvas, 32, 62, 0.45)
    inward = 31.5 - np.maximum(np.abs(canvas.x - 31.5), np.abs(canvas.y - 31.5))
    corners = np.hypot(*(np.maximum(np.abs(along - 31.5) - 21, 0) for along in (canvas.x, canvas.y)))
    canvas.paint((inward < 1) | (corners > 9.6), Ink.GOLD, 0.85 - canvas.y / 200)
    canvas.erase(corners > 11)
    return canvas.image().resize((256, 256), Image.Resampling.NEAREST)
