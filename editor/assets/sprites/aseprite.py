"""The JSON that Aseprite writes beside an exported sheet, as a hash or as an array."""

from collections.abc import Iterator
from pathlib import Path, PureWindowsPath
from typing import Annotated, Literal

import pygame
from pydantic import BaseModel, BeforeValidator, Field, ValidationError

from common.errors import InputError
from common.files import read_json
from common.limits import MAX_ANIMATIONS, MAX_IMAGE_SIDE, MAX_IMPORTED_FILES
from common.text import msg, verbatim
from editor.assets.sprites.draft import Sheet
from editor.assets.sprites.strips import Allowance, joined
from game.render.images import clear_surface, load_image

_Pixels = Annotated[int, Field(ge=0, le=MAX_IMAGE_SIDE)]
_LONGEST_MS = 65_535


class _Box(BaseModel):
    x: _Pixels = 0
    y: _Pixels = 0
    w: _Pixels = Field(gt=0)
    h: _Pixels = Field(gt=0)


class _Frame(BaseModel):
    frame: _Box
    rotated: Literal[False] = False
    trimmed_to: _Box | None = Field(default=None, alias="spriteSourceSize")
    whole: _Box | None = Field(default=None, alias="sourceSize")
    duration: float = Field(default=0, ge=0, le=_LONGEST_MS)


class _Tag(BaseModel):
    name: str
    first: int = Field(alias="from", ge=0)
    last: int = Field(alias="to", ge=0)
    direction: Literal["forward", "reverse", "pingpong", "pingpong_reverse"] = "forward"

    def order(self) -> list[int]:
        order = list(range(self.first, self.last + 1))[:: -1 if self.direction.endswith("reverse") else 1]
        return order + order[-2:0:-1] if self.direction.startswith("pingpong") else order


class _Meta(BaseModel):
    image: str = ""
    tags: list[_Tag] = Field(default=[], alias="frameTags", max_length=MAX_ANIMATIONS)


class _Export(BaseModel):
    frames: Annotated[
        list[_Frame],
        Field(min_length=1, max_length=MAX_IMPORTED_FILES),
        BeforeValidator(lambda it: list(it.values()) if isinstance(it, dict) else it),
    ]
    meta: _Meta


def image_of(file: Path) -> Path | None:
    """The sheet of an export, or `None` for any other file."""
    try:
        return _image(_read(file), file) if file.suffix.lower() == ".json" else None
    except InputError:
        return None


def read_sheets(file: Path, allowance: Allowance) -> Iterator[Sheet]:
    """One for each tag, or one of all the frames if there is none. Raises `InputError`."""
    export = _read(file)
    image, frames = load_image(_image(export, file)), export.frames
    for tag in export.meta.tags or [
        _Tag.model_validate({"name": file.stem, "from": 0, "to": len(frames) - 1})
    ]:
        if not tag.first <= tag.last < len(frames):
            raise InputError(file, msg('the tag "{name}" names frames that it does not have', name=tag.name))
        played = [frames[it] for it in tag.order()]
        pictures = [_picture(it, image, file, allowance) for it in played]
        yield joined(tag.name, pictures, file, [it.duration for it in played])


def _read(file: Path) -> _Export:
    try:
        return _Export.model_validate(read_json(file))
    except ValidationError as error:
        fault = error.errors()[0]
        cause = msg("not a sheet's data as Aseprite exports it: {reason}", reason=fault["msg"])
        raise InputError(file, cause, verbatim(".".join(map(str, fault["loc"])))) from None


def _image(export: _Export, file: Path) -> Path:
    """Always beside it: older versions wrote a whole path on the artist's computer."""
    return file.parent / (PureWindowsPath(export.meta.image).name or f"{file.stem}.png")


def _picture(frame: _Frame, image: pygame.Surface, file: Path, allowance: Allowance) -> pygame.Surface:
    box, whole, place = frame.frame, frame.whole or frame.frame, frame.trimmed_to
    if box.x + box.w > image.width or box.y + box.h > image.height:
        raise InputError(file, msg("a frame lies outside its image. Export the two again together"))
    allowance.spend((whole.w, whole.h), file)
    picture = clear_surface((whole.w, whole.h))
    picture.blit(image, (place.x, place.y) if place else (0, 0), (box.x, box.y, box.w, box.h))
    return picture
