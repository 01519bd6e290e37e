"""A sprite's manifest: the TOML file that cuts its sheets into animations."""

from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Literal

import pygame
from pydantic import Field

from common.errors import InputError
from common.files import read_bytes, read_text
from common.limits import MAX_IMAGE_SIDE
from common.project import Project
from common.tables import Table, parse_toml, validate
from common.text import msg, verbatim
from game.render.animation import Animation
from game.render.images import decode_image

FALLBACK = "idle"
PORTRAIT = "portrait"
EFFECTS = "effects"  # The one sprite whose animations are separate things, with no `idle`.
SLOWEST, FASTEST = 0.01, 1000  # Frames a second.

_FILES_KEPT = 64

_Offset = Annotated[int, Field(ge=0, le=MAX_IMAGE_SIDE)]
_Length = Annotated[int, Field(ge=1, le=MAX_IMAGE_SIDE)]
_Pixel = Annotated[int, Field(ge=-MAX_IMAGE_SIDE, le=MAX_IMAGE_SIDE)]


class Strip(Table):
    """A row of equal frames in a sheet, all facing right."""

    image: str = Field(min_length=1, description="The sheet, relative to the manifest")
    origin: tuple[_Offset, _Offset] = Field(default=(0, 0), description="Top left of the first frame")
    size: tuple[_Length, _Length] = Field(description="Width and height of one frame")
    frames: _Length = 1
    fps: float = Field(default=10, ge=SLOWEST, le=FASTEST)
    anchor: tuple[_Pixel, _Pixel] = Field(description="The point that stands at the thing's position")
    loop: bool = True
    turns: bool = Field(default=False, description="As a shot, it points the way that it flies")


class _Manifest(Table):
    version: Literal[1]
    animations: dict[str, Strip] = Field(min_length=1)


def sprite_names(project: Project) -> set[str]:
    """The sprites that a project has a manifest for, its own or a shipped one."""
    folders = {project.assets / "sprites", Project.bundled().assets / "sprites"}
    return {path.stem for folder in folders for path in folder.glob("[!.]*.toml")}


def strips_of(manifest: Path) -> dict[str, Strip]:
    return _parsed(read_text(manifest), manifest).animations


def load_sprite(manifest: Path, locate: Callable[[str], Path]) -> dict[str, Animation]:
    """A manifest's animations by name. `locate` finds the sheets that it names."""
    strips = strips_of(manifest)
    files = {image: locate(image) for image in dict.fromkeys(strip.image for strip in strips.values())}
    sheets = {image: _decoded(read_bytes(file), file) for image, file in files.items()}
    return {name: _cut(manifest, name, strip, sheets[strip.image]) for name, strip in strips.items()}


# The editor asks for every sprite again whenever a file changes. A changed file has other bytes.
_decoded = lru_cache(_FILES_KEPT)(decode_image)


@lru_cache(_FILES_KEPT)
def _parsed(text: str, manifest: Path) -> _Manifest:
    return validate(_Manifest, parse_toml(text, manifest, newest_version=1), manifest)


def _cut(manifest: Path, name: str, strip: Strip, sheet: pygame.Surface) -> Animation:
    (left, top), (width, height) = strip.origin, strip.size
    right, bottom = left + width * strip.frames, top + height
    if right > sheet.width or bottom > sheet.height:
        cause = msg(
            "its frames reach {right}×{bottom}, but {image} is only {width}×{height}",
            right=right,
            bottom=bottom,
            image=strip.image,
            width=sheet.width,
            height=sheet.height,
        )
        raise InputError(manifest, cause, verbatim(f"animations.{name}"))
    frames = [sheet.subsurface(x, top, width, height) for x in range(left, right, width)]
    return Animation(frames, strip.anchor, strip.fps, strip.loop, strip.turns)
