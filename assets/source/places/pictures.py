"""The full-screen pictures. The game writes over them, so each keeps a calm, dark part for its text."""

import numpy as np
from PIL import Image

from assets.source.actors import figure
from assets.source.canvas import Canvas
from assets.source.fields import Field, fade, noise
from assets.source.places import cemetery, graveyard
from assets.source.places.inks import Ink
from assets.source.places.skies import night_sky, raise_spire

SCREEN = 480, 270


def knoll(canvas: Canvas, middle: int, top: int, half: int) -> Field:
    """The height of a hilltop in the foreground, which is level round its middle."""
    aside = np.maximum(np.abs(canvas.x - middle) - half, 0)
    crest: Field = top + aside**2 / 260 + noise((canvas.width, 1), (30, 1), 2) * fade(aside, 0, 20) * 3
    return crest


def stand(picture: Image.Image, name: str, x: int, ground: int, facing: int = 1) -> None:
    pose = figure(name)
    if facing < 0:
        pose = pose.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
    picture.alpha_composite(pose, (x - pose.width // 2, ground - pose.height))


def title() -> Image.Image:
    canvas = night_sky(720, (404, 132), 56).crop(0, 0, *SCREEN)
    canvas.light(canvas.everywhere, fade(canvas.y, 100, 10) * -0.35 * canvas.tone)
    raise_spire(canvas, 412, 206, 1.15)
    canvas.place(cemetery.crags(480), 30, 56, 0.85)
    canvas.place(cemetery.hills(480), 0, 42, 0.85)
    canvas.place(graveyard.dead_tree(160, 176, 3).crop(62, 0, 98, 176), 0, 50, 0.8)
    canvas.place(graveyard.cross(ringed=True), 30, 174, 0.8)
    canvas.place(graveyard.headstone(1), 104, 196, 0.75)
    cemetery.hillside(canvas, knoll(canvas, 40, 218, 45), 0.9, 4)
    picture = canvas.image()
    stand(picture, "hero", 84, 221)
    return picture


def night() -> Image.Image:
    """A blank game's title picture, with nobody's castle in it."""
    canvas = night_sky(720, (396, 140), 40).crop(0, 0, *SCREEN)
    canvas.light(canvas.everywhere, fade(canvas.y, 100, 10) * -0.35 * canvas.tone)
    canvas.place(cemetery.crags(480), 30, 56, 0.85)
    canvas.place(cemetery.hills(480), 0, 42, 0.85)
    cemetery.hillside(canvas, knoll(canvas, 40, 224, 45), 0.9, 4)
    return canvas.image()


def dawn() -> Image.Image:
    """A blank game's last picture."""
    canvas = night_sky(720, (240, 128), 54, Ink.DAWN, Ink.MOON).crop(0, 0, *SCREEN)
    canvas.place(cemetery.crags(480), 110, 22, 1.15)
    ground = Canvas(*SCREEN)
    cemetery.hillside(ground, knoll(ground, 240, 180, 120).clip(max=196), 0.9, 4)
    ground.tone *= fade(ground.y, 225, 188)
    canvas.place(ground, 0, 0, 0.75, Ink.GRASS)
    return canvas.image()


def game_over() -> Image.Image:
    canvas = night_sky(720, (392, 150), 46, Ink.CRIMSON, Ink.BLOOD).crop(0, 0, *SCREEN)
    canvas.place(cemetery.crags(480), 0, 76, 0.4, Ink.CRIMSON)
    canvas.place(graveyard.dead_tree(160, 176, 3), 0, 78, 0.12, Ink.CRIMSON)
    for x, y, thing in ((96, 204, graveyard.cross(ringed=False)), (440, 202, graveyard.headstone(3))):
        canvas.place(thing, x, y, 0.35, Ink.CRIMSON)
    canvas.place(graveyard.cross(ringed=True), 384, 162, 0.2, Ink.CRIMSON)
    # The hero's sword, left standing in his grave.
    blade = canvas.polygon((371, 180), (375, 180), (378, 214), (376, 214))
    canvas.carve(blade, Ink.ASHLAR, 0.75, wear=0)
    hilt = canvas.strokes([(366, 181, 1), (380, 179, 1)], [(373, 179, 1), (372, 171, 1), (372, 170, 2)])
    canvas.carve(hilt, Ink.GOLD, 0.65, wear=0)
    ground = Canvas(*SCREEN)
    cemetery.hillside(ground, np.minimum(knoll(ground, 392, 204, 22), knoll(ground, 90, 246, 90)), 0.5, 3)
    canvas.place(ground, 0, 0, 0.8, Ink.CRIMSON)
    return canvas.image()
