"""Makes a skin out of someone else's art pack, by a recipe that says how its sheets are cut and posed."""

import os
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Literal

import numpy as np
import pygame

from common.errors import InputError
from common.limits import MAX_SKIN_FILES
from common.tables import Table, load_table
from common.text import msg
from game.render.animation import Animation, Point
from game.render.images import load_image
from game.render.manifest import FALLBACK, PORTRAIT

Size = tuple[int, int]

_PORTRAIT_SIZE = (48, 48)
_NEIGHBOURS = ((-1, 0), (1, 0), (0, -1), (0, 1))


class _Sheet(Table):
    """A row of frames in `NAME.png`, or one frame in each of `files`. `size` is one frame's."""

    size: Size
    frames: int = 1
    files: tuple[str, ...] = ()
    prefer_folder: str = ""


class _Clip(Table):
    """Frames are cropped, then resized. `anchor` is a point in the result, or one for each frame."""

    sheet: str
    frames: tuple[int, ...] = ()
    crop: tuple[int, int, int, int] | None = None
    resize: Size | None = None
    anchor: Point | tuple[Point, ...]
    fps: float = 10
    loop: bool = True


class _Sprite(Table):
    """`portrait` is a square of the first idle frame: its left and top from the anchor, and its side."""

    name: str
    faces: Literal["left", "right"]
    outline: str | None = None
    portrait: tuple[int, int, int] | None = None
    animations: dict[str, _Clip]


class _Layer(Table):
    """A picture whose last row runs on to the bottom. With no `sheet`, the layer is left empty."""

    sheet: str | None = None
    top: int = 0
    repeat: bool = True


class _Recipe(Table):
    version: Literal[1]
    sheets: dict[str, _Sheet]
    sprites: tuple[_Sprite, ...]
    backdrops: dict[str, dict[str, _Layer]]


class Download:
    """What a recipe can make from the files in a folder, and the names of what it cannot.

    A sprite or a place is made whole or not at all. Of two sprites with one name, the first is preferred.
    """

    def __init__(self, folder: Path, recipe_file: Path) -> None:
        recipe = load_table(_Recipe, recipe_file, newest_version=1)
        files = _files_by_name(folder)
        sheets = {
            name: frames for name, sheet in recipe.sheets.items() if (frames := _read(name, sheet, files))
        }
        self.sprites: dict[str, dict[str, Animation]] = {}
        self.backdrops: dict[str, Callable[[Size], pygame.Surface]] = {}
        for sprite in recipe.sprites:
            whole = all(clip.sheet in sheets for clip in sprite.animations.values())
            if whole and sprite.name not in self.sprites:
                self.sprites[sprite.name] = _animations(sprite, sheets)
        self.missing = sorted({sprite.name for sprite in recipe.sprites} - self.sprites.keys())
        for place, layers in recipe.backdrops.items():
            if any(layer.sheet and layer.sheet not in sheets for layer in layers.values()):
                self.missing.append(f"backgrounds/{place}")
                continue
            for name, layer in layers.items():
                picture = sheets[layer.sheet][0] if layer.sheet else None
                self.backdrops[f"{place}/{name}"] = partial(_paint, layer, picture)


def _files_by_name(folder: Path) -> dict[str, list[Path]]:
    """Packs are unzipped into folders of any name and depth, so only the files' own names count."""
    files = defaultdict(list)
    seen: set[Path] = set()
    count = 0
    for parent, folders, names in os.walk(folder, followlinks=True):
        count += len(folders) + len(names)
        if count > MAX_SKIN_FILES:
            cause = msg("holds more than {limit} files. Choose the skin's own folder", limit=MAX_SKIN_FILES)
            raise InputError(folder, cause)
        real = Path(parent).resolve()
        if real in seen:  # A link has led back.
            folders.clear()
            continue
        seen.add(real)
        for name in names:
            files[name.casefold()].append(Path(parent, name))
    return files


def _read(name: str, sheet: _Sheet, files: dict[str, list[Path]]) -> list[pygame.Surface]:
    """The sheet's frames, or none unless every file of it is there."""
    width, height = sheet.size
    frames: list[pygame.Surface] = []
    for stem in sheet.files or (name,):
        paths = sorted(files.get(f"{stem}.png", ()), key=lambda p: (p.parent.name != sheet.prefer_folder, p))
        # Names such as `background.png` recur in other packs, with other sizes.
        image = next((each for each in _readable(paths) if each.size == (width * sheet.frames, height)), None)
        if image is None:
            return []
        frames += [image.subsurface(x, 0, width, height) for x in range(0, image.width, width)]
    return frames


def _readable(paths: list[Path]) -> Iterator[pygame.Surface]:
    for path in paths:
        try:
            yield load_image(path)
        except InputError:
            continue


def _animations(sprite: _Sprite, sheets: dict[str, list[pygame.Surface]]) -> dict[str, Animation]:
    animations = {
        name: _animation(sprite, clip, sheets[clip.sheet]) for name, clip in sprite.animations.items()
    }
    if sprite.portrait:
        left, top, side = sprite.portrait
        face = pygame.Surface((side, side), pygame.SRCALPHA)
        animations[FALLBACK].draw(face, (-left, -top), 0)
        animations[PORTRAIT] = Animation([pygame.transform.scale(face, _PORTRAIT_SIZE)], (0, 0), 1, loop=True)
    return animations


def _animation(sprite: _Sprite, clip: _Clip, sheet: list[pygame.Surface]) -> Animation:
    frames = [sheet[index] for index in clip.frames] or sheet
    if crop := clip.crop:
        frames = [frame.subsurface(crop) for frame in frames]
    if size := clip.resize:
        frames = [_resized(frame, size) for frame in frames]
    # Each frame's box about its anchor. All share one canvas, with a pixel to spare for the outline.
    anchors = np.broadcast_to(clip.anchor, (len(frames), 2)).tolist()
    boxes = [frame.get_rect(topleft=(-x, -y)) for frame, (x, y) in zip(frames, anchors, strict=True)]
    canvas = boxes[0].unionall(boxes).inflate(2, 2)
    mirrored = sprite.faces == "left"
    posed = []
    for frame, box in zip(frames, boxes, strict=True):
        image = _framed(frame, canvas.size, box.move(-canvas.x, -canvas.y), sprite.outline)
        posed.append(pygame.transform.flip(image, mirrored, False))
    return Animation(posed, (canvas.right if mirrored else -canvas.left, -canvas.top), clip.fps, clip.loop)


def _resized(frame: pygame.Surface, size: Size) -> pygame.Surface:
    """Averaged, so that details survive, but with the hard edge of pixel art."""
    image = pygame.transform.smoothscale(frame, size)
    clear = pygame.Surface(size, pygame.SRCALPHA)
    solid = pygame.mask.from_surface(image)
    image.fill("black", special_flags=pygame.BLEND_RGBA_MAX)
    return solid.to_surface(clear, setsurface=image, unsetcolor=None)


def _framed(frame: pygame.Surface, size: Size, box: pygame.Rect, outline: str | None) -> pygame.Surface:
    image = pygame.Surface(size, pygame.SRCALPHA)
    if outline:
        shape = pygame.mask.from_surface(frame).to_surface(setcolor=outline, unsetcolor=(0, 0, 0, 0))
        image.fblits((shape, box.move(step)) for step in _NEIGHBOURS)
    image.blit(frame, box)
    return image


def _paint(layer: _Layer, picture: pygame.Surface | None, size: Size) -> pygame.Surface:
    """Spread a picture over a layer of any size, which stays seamless from side to side."""
    backdrop = pygame.Surface(size, pygame.SRCALPHA)
    if picture is None:
        return backdrop
    width, height = size
    x = np.arange(width)
    if layer.repeat:  # A whole number of times, squeezed or stretched a little to fit.
        columns = x * max(1, round(width / picture.width)) * picture.width // width % picture.width
    else:  # Once, in the middle. The margins fold out and back from its edges, so the moon is not doubled.
        margin = max(1, (width - picture.width) // 2)
        inside = np.clip(x - margin, 0, picture.width - 1)
        beyond = np.abs(x - margin - inside)
        columns = np.abs(inside - np.minimum(beyond, margin - beyond)) % picture.width
    rows = np.minimum(np.arange(max(0, height - layer.top)), picture.height - 1)
    pixels = pygame.surfarray.array2d(picture)[np.ix_(columns, rows)]
    pygame.surfarray.pixels2d(backdrop)[:, layer.top :] = pixels
    return backdrop
