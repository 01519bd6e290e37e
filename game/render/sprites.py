"""Animated sprites. Each has a manifest, `assets/sprites/NAME.toml`, that cuts its sheets into frames."""

import io
import tomllib
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Literal

import pygame
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from common.errors import InputError
from common.files import read_bytes, read_text
from common.limits import MAX_IMAGE_SIDE
from common.project import Project
from common.text import msg, unknown_name, verbatim

_TICKS_PER_SECOND = 60
_FOLDER = "sprites"
_FALLBACK = "idle"

Point = tuple[int, int]
_Offset = Annotated[int, Field(ge=0, le=MAX_IMAGE_SIDE)]
_Length = Annotated[int, Field(ge=1, le=MAX_IMAGE_SIDE)]
_Pixel = Annotated[int, Field(ge=-MAX_IMAGE_SIDE, le=MAX_IMAGE_SIDE)]


class _Strip(BaseModel):
    """A row of equal frames in a sheet, all facing right."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    image: str = Field(min_length=1, description="The sheet, relative to the manifest")
    origin: tuple[_Offset, _Offset] = Field(default=(0, 0), description="Top left of the first frame")
    size: tuple[_Length, _Length] = Field(description="Width and height of one frame")
    frames: _Length = 1
    fps: float = Field(default=10, ge=0.01, le=1000)
    anchor: tuple[_Pixel, _Pixel] = Field(description="The point that stands at the thing's position")
    loop: bool = True


class _Manifest(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    version: Literal[1]
    animations: dict[str, _Strip] = Field(min_length=1)


class Animation:
    """Frames played against a count of ticks. One that does not loop holds its last frame."""

    def __init__(self, frames: Sequence[pygame.Surface], anchor: Point, fps: float, loop: bool) -> None:
        self.frames = tuple(frames)
        self.anchor = anchor
        self.duration = max(1, round(len(frames) * _TICKS_PER_SECOND / fps))
        self._fps = fps
        self._loop = loop
        self._variants: dict[tuple[int, bool, bool], pygame.Surface] = {}

    def frame(self, ticks: float, facing: int = 1, flash: bool = False) -> tuple[pygame.Surface, Point]:
        """The picture after `ticks` and its anchor: mirrored if `facing` is negative, white if `flash`."""
        step = int(max(0, ticks) * self._fps / _TICKS_PER_SECOND)
        index = step % len(self.frames) if self._loop else min(step, len(self.frames) - 1)
        mirrored = facing < 0
        key = (index, mirrored, flash)
        if key not in self._variants:
            image = pygame.transform.flip(self.frames[index], mirrored, False)
            if flash:
                image.fill("white", special_flags=pygame.BLEND_RGB_MAX)
            self._variants[key] = image
        image = self._variants[key]
        x, y = self.anchor
        return image, (image.width - x if mirrored else x, y)

    def draw(
        self,
        surface: pygame.Surface,
        position: tuple[float, float],
        ticks: float,
        facing: int = 1,
        alpha: int = 255,
        flash: bool = False,
    ) -> None:
        image, (x, y) = self.frame(ticks, facing, flash)
        image.set_alpha(alpha)
        surface.blit(image, (round(position[0]) - x, round(position[1]) - y))
        image.set_alpha(255)


class Sprites:
    """A project's sprites, each read when it is first asked for."""

    def __init__(self, project: Project) -> None:
        self._project = project
        self._loaded: dict[str, dict[str, Animation]] = {}

    def names(self) -> list[str]:
        folders = {project.assets / _FOLDER for project in (self._project, Project.bundled())}
        return sorted({path.stem for folder in folders for path in folder.glob("*.toml")})

    def has(self, sprite: str, name: str) -> bool:
        known = sprite in self._loaded or self._manifest_file(sprite).is_file()
        return known and name in self._animations(sprite)

    def animation(self, sprite: str, name: str) -> Animation:
        """The named animation, or the sprite's `idle` if it has no such one."""
        animations = self._animations(sprite)
        found = animations.get(name) or animations.get(_FALLBACK)
        if found is None:
            raise InputError(self._manifest_file(sprite), unknown_name(msg("animation"), name, animations))
        return found

    def _manifest_file(self, sprite: str) -> Path:
        return self._project.asset(f"{_FOLDER}/{sprite}.toml")

    def _animations(self, sprite: str) -> dict[str, Animation]:
        if sprite not in self._loaded:
            self._loaded[sprite] = self._load(sprite)
        return self._loaded[sprite]

    def _load(self, sprite: str) -> dict[str, Animation]:
        path = self._manifest_file(sprite)
        if not path.is_file():
            folder = self._project.assets / _FOLDER
            raise InputError(folder, unknown_name(msg("sprite"), sprite, self.names()))
        strips = _read_manifest(path).animations
        images = dict.fromkeys(strip.image for strip in strips.values())
        sheets = {image: _read_sheet(self._project.asset(f"{_FOLDER}/{image}")) for image in images}
        return {name: _cut(path, name, strip, sheets[strip.image]) for name, strip in strips.items()}


def _read_manifest(path: Path) -> _Manifest:
    try:
        return _Manifest.model_validate(tomllib.loads(read_text(path)))
    except tomllib.TOMLDecodeError as error:
        raise InputError(path, msg("not valid TOML: {reason}", reason=str(error))) from None
    except ValidationError as error:
        first = error.errors()[0]
        raise InputError(path, verbatim(first["msg"]), verbatim(".".join(map(str, first["loc"])))) from None


def _read_sheet(path: Path) -> pygame.Surface:
    try:
        image = pygame.image.load(io.BytesIO(read_bytes(path)), path.name)
    except pygame.error as error:
        raise InputError(path, msg("not a readable image: {reason}", reason=str(error))) from None
    # `convert_alpha` needs a display, and the editor has none.
    return image.convert(pygame.Surface((1, 1), pygame.SRCALPHA, 32))


def _cut(manifest: Path, name: str, strip: _Strip, sheet: pygame.Surface) -> Animation:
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
    return Animation(frames, strip.anchor, strip.fps, strip.loop)
