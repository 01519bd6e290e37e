"""A sprite while it is being cut up and named, before it is written."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

import pygame

from common.errors import InputError
from common.limits import MAX_ANIMATIONS, MAX_IMPORTED_FILES
from common.text import msg
from editor.assets.names import safe_name
from editor.assets.sprites.naming import POSES, loops, pose_name, spare_pose
from editor.assets.sprites.slicing import Size, divisors, guess_anchor
from game.render.animation import Animation
from game.render.manifest import EFFECTS, FALLBACK, Strip

_USUAL_FPS = 10
_BLOW_SECONDS = 0.4


@dataclass(eq=False, slots=True)
class Sheet:
    """Equal frames, numbered from 0 along each row in turn."""

    title: str
    drawn: pygame.Surface
    size: Size
    fps: float | None = None
    """If its file says."""
    cleared: pygame.Surface | None = None
    """Without its background colour, if it has one."""
    is_cleared: bool = True
    faces_left: bool = False
    strip: Strip | None = None
    """Where it lies, if it is in the project already."""

    @property
    def image(self) -> pygame.Surface:
        return self.cleared if self.cleared and self.is_cleared else self.drawn

    @property
    def columns(self) -> int:
        return self.drawn.width // self.size[0]

    @property
    def count(self) -> int:
        return self.columns * (self.drawn.height // self.size[1])

    def box(self, index: int) -> pygame.Rect:
        row, column = divmod(index, self.columns)
        return pygame.Rect((column * self.size[0], row * self.size[1]), self.size)

    def rows(self) -> list[range]:
        """Each row that has art, without the empty frames at its end."""
        rows = []
        for first in range(0, self.count, self.columns):
            line = self.image.subsurface(self.box(first).union(self.box(first + self.columns - 1)))
            if art := line.get_bounding_rect():
                rows.append(range(first, first + (art.right - 1) // self.size[0] + 1))
        return (
            rows
            if self.columns > 1 and 0 < len(rows) <= MAX_ANIMATIONS
            else [range(min(self.count, MAX_IMPORTED_FILES))]
        )

    def check(self) -> None:
        """Raises `InputError` unless it divides by its frame."""
        pairs = list(zip(self.drawn.size, self.size, strict=True))
        if any(length % side for length, side in pairs):
            cause = msg(
                '"{title}" is {sheet}, which does not divide into frames of {frame}. It does into {nearest}.',
                title=self.title,
                sheet=_spelt(self.drawn.size),
                frame=_spelt(self.size),
                nearest=_spelt(_nearest_divisor(*it) for it in pairs),
            )
            raise InputError(None, cause)


@dataclass(eq=False, slots=True)
class Clip:
    """One animation."""

    name: str
    sheet: Sheet
    cells: range
    anchor: Size = (0, 0)
    """In a frame as it is shown: facing right."""
    fps: float = _USUAL_FPS
    loop: bool = True
    turns: bool = False

    def frame(self, cell: int) -> pygame.Surface:
        sheet = self.sheet
        return pygame.transform.flip(sheet.image.subsurface(sheet.box(cell)), sheet.faces_left, False)

    def frames(self) -> list[pygame.Surface]:
        return [self.frame(it) for it in self.cells]

    def animation(self) -> Animation:
        return Animation(self.frames(), self.anchor, self.fps, self.loop, self.turns)

    def rename(self, name: str) -> None:
        """Whether it loops follows its name, unless that has been set otherwise."""
        if self.loop == loops(self.name):
            self.loop = loops(name)
        self.name = name


@dataclass(slots=True)
class Draft:
    name: str
    clips: list[Clip] = field(default_factory=list)

    @property
    def idle(self) -> Clip | None:
        return next((it for it in self.clips if it.name == FALLBACK), None)

    def add(self, sheets: Iterable[Sheet]) -> None:
        """An animation for each row of each. Raises `InputError`, and adds none, if there are too many."""
        own_first = sorted(sheets, key=lambda it: not safe_name(it.title).startswith(self.name))
        rows = [(sheet, cells) for sheet in own_first for cells in sheet.rows()]
        _allow(len(self.clips) + len(rows))
        added = [self._append(sheet, cells) for sheet, cells in rows]
        if added and not self.idle:
            source = next((it for it in added if it.name == "move"), added[0])
            is_alone = all(it.sheet is source.sheet for it in self.clips)
            idle = source if is_alone or source.name not in POSES else self.copy(source)
            idle.name, idle.loop = FALLBACK, True
        self.clips.sort(key=lambda it: it.name != FALLBACK)
        self._anchor(it for it in self.clips if any(it.sheet is new.sheet for new in added))

    def copy(self, clip: Clip) -> Clip:
        _allow(len(self.clips) + 1)
        self.clips.insert(self.clips.index(clip) + 1, twin := replace(clip, name=self._spare(clip.name)))
        return twin

    def recut(self, sheet: Sheet, size: Size) -> None:
        """Each of its animations becomes the whole of its row, and keeps its name and speed."""
        own = [it for it in self.clips if it.sheet is sheet]
        starts = sorted({it.cells.start // sheet.columns for it in own})
        row_of = {it: starts.index(it.cells.start // sheet.columns) for it in own}
        sheet.size = size
        rows = sheet.rows()
        for clip, row in row_of.items():
            if row < len(rows):
                clip.cells = rows[row]
            else:
                self.clips.remove(clip)
        for cells in rows[len(starts) :][: max(MAX_ANIMATIONS - len(self.clips), 0)]:
            self._append(sheet, cells)
        self._anchor(it for it in self.clips if it.sheet is sheet)

    def face(self, sheet: Sheet, *, left: bool) -> None:
        """Art that comes together faces one way, so this turns all the new sheets, or all the stored ones."""
        turned = [
            it
            for it in self.clips
            if bool(it.sheet.strip) == bool(sheet.strip) and it.sheet.faces_left != left
        ]
        for clip in turned:
            clip.sheet.faces_left = left
            clip.anchor = clip.sheet.size[0] - clip.anchor[0], clip.anchor[1]

    def share_anchor(self, clip: Clip) -> None:
        for other in self.clips:
            if other.sheet.size == clip.sheet.size:
                other.anchor = clip.anchor

    def check(self) -> None:
        """Raises `InputError` unless the game could use it."""
        names = [it.name for it in self.clips]
        for clip in self.clips:
            clip.sheet.check()
            if not clip.name:
                raise InputError(None, msg("Every animation needs a name."))
            if names.count(clip.name) > 1:
                raise InputError(None, msg('Two animations are called "{name}".', name=clip.name))
        if not self.idle and self.name != EFFECTS:
            raise InputError(None, msg('Call one animation "idle". It stands in for those that are missing.'))

    def _append(self, sheet: Sheet, cells: range) -> Clip:
        name = pose_name(sheet.title, self.name)
        clip = Clip(self._spare(name), sheet, cells, loop=loops(name))
        is_blow = name.endswith("attack")
        clip.fps = sheet.fps or max(_USUAL_FPS, round(len(cells) / _BLOW_SECONDS) * is_blow)
        self.clips.append(clip)
        return clip

    def _anchor(self, clips: Iterable[Clip]) -> None:
        """Frames of the size of `idle` were drawn in register with it."""
        idle = self.idle
        for clip in sorted(clips, key=lambda it: it is not idle):
            if idle and clip is not idle and clip.sheet.size == idle.sheet.size:
                x, y = idle.anchor
                clip.anchor = (
                    (x if clip.sheet.faces_left == idle.sheet.faces_left else clip.sheet.size[0] - x),
                    y,
                )
            else:
                clip.anchor = guess_anchor(clip.frames())

    def _spare(self, name: str) -> str:
        return spare_pose(name, [it.name for it in self.clips])


def _allow(animations: int) -> None:
    if animations > MAX_ANIMATIONS:
        raise InputError(None, msg("more than the limit of {limit} animations", limit=MAX_ANIMATIONS))


def _nearest_divisor(length: int, side: int) -> int:
    return min(divisors(length), key=lambda it: abs(it - side))


def _spelt(size: Iterable[int]) -> str:
    return "×".join(map(str, size))
