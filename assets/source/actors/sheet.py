"""Packs a sprite's animations into one sheet, a row each, and writes its manifest."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from PIL import Image

from assets.source.actors.painter import Painter

Room = tuple[int, int, int, int]
"""How far a frame reaches from its anchor: left, up, right and down."""


@dataclass(frozen=True)
class Clip:
    """An animation. It is trimmed to what was drawn, unless its size is `exact`: its canvas less `margin`."""

    frames: Sequence[Painter]
    fps: float = 10
    loop: bool = True
    exact: bool = False
    margin: int = 0
    turns: bool = False
    room: Room | None = None


Clips = Mapping[str, Clip]


def with_rooms(clips: Clips, rooms: Mapping[str, Room]) -> Clips:
    """Keep a redrawn sheet's layout, since a project may hold a repainted sheet without its manifest."""
    return {action: replace(clip, room=rooms[action]) for action, clip in clips.items()}


def write_sprite(folder: Path, name: str, clips: Clips) -> None:
    manifest = ["version = 1"]
    cells: list[tuple[Image.Image, int, int]] = []
    y = 0
    for action, clip in clips.items():
        images = [frame.image() for frame in clip.frames]
        whole = clip.margin, clip.margin, images[0].width - clip.margin, images[0].height - clip.margin
        left, top, right, bottom = whole if clip.exact else _drawn_box(images)
        anchor_x, anchor_y = clip.frames[0].anchor
        if room := clip.room:
            kept = anchor_x - room[0], anchor_y - room[1], anchor_x + room[2], anchor_y + room[3]
            if left < kept[0] or top < kept[1] or right > kept[2] or bottom > kept[3]:
                raise ValueError(f"{name}: {action} outgrows its frame")
            left, top, right, bottom = kept
        if left < 0 or top < 0 or right > images[0].width or bottom > images[0].height:
            raise ValueError(f"{name}: {action} runs off its canvas")
        width, height = right - left, bottom - top
        cells += [(image.crop((left, top, right, bottom)), n * width, y) for n, image in enumerate(images)]
        manifest += [
            f"\n[animations.{action}]",
            f'image = "{name}.png"',
            f"origin = [0, {y}]",
            f"size = [{width}, {height}]",
            f"frames = {len(images)}",
            f"fps = {clip.fps}",
            f"anchor = [{anchor_x - left}, {anchor_y - top}]",
            f"loop = {str(clip.loop).lower()}",
            *(["turns = true"] if clip.turns else []),
        ]
        y += height
    sheet = Image.new("RGBA", (max(x + cell.width for cell, x, _ in cells), y))
    for cell, x, y in cells:
        sheet.paste(cell, (x, y))
    folder.mkdir(parents=True, exist_ok=True)
    sheet.save(folder / f"{name}.png", optimize=True)
    (folder / f"{name}.toml").write_text("\n".join(manifest) + "\n", encoding="utf-8", newline="\n")


def _drawn_box(images: Sequence[Image.Image]) -> tuple[int, int, int, int]:
    """The box around every frame's drawing, with a clear pixel on each side."""
    lefts, tops, rights, bottoms = zip(*filter(None, (image.getbbox() for image in images)), strict=True)
    return min(lefts) - 1, min(tops) - 1, max(rights) + 1, max(bottoms) + 1
