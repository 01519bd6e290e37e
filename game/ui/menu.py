"""A list of choices that works by keyboard, gamepad and mouse."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from game.audio import Audio
from game.controls import Action, Controls, Pointer
from game.ui import palette
from game.ui.text import SIZE, draw_text


@dataclass(frozen=True, slots=True)
class Item:
    label: str
    choose: Callable[[], object] | None = None
    value: str = ""
    """Shown at the right."""
    adjust: Callable[[int], object] | None = None
    """Called with -1 or 1 by left and right and the arrows beside the value. It may refuse with `False`."""
    enabled: bool = True
    hint: str = ""
    """For the screen to show while the item is selected."""


class Menu:
    """Rows in a box, which scroll if they do not fit. `items` may be replaced at any time."""

    def __init__(
        self,
        audio: Audio,
        items: Sequence[Item],
        box: Rect,
        *,
        centred: bool = False,
        row_height: int = 2 * SIZE,
        value_letters: int = 0,
    ) -> None:
        self.items = items
        self.box = box
        self.index = next((index for index, item in enumerate(items) if item.enabled), 0)
        self._audio = audio
        self._centred = centred
        self._row_height = row_height
        self._value_letters = value_letters
        self._top = 0
        self._ticks = 0

    @staticmethod
    def width_for(items: Sequence[Item]) -> int:
        """The width that shows every item whole."""
        letters = max(len(item.label) + (len(item.value) + 1 if item.value else 0) for item in items)
        return (letters + 4) * SIZE

    @property
    def selected(self) -> Item:
        return self.items[self.index]

    def start_at(self, index: int) -> None:
        self.index, self._top = index, max(0, index + 1 - self._capacity)

    def rows(self) -> list[tuple[int, Rect]]:
        """The index and box of each row in view."""
        shown = range(self._top, min(len(self.items), self._top + self._capacity))
        left, top, width, _height = self.box
        return [
            (index, Rect(left, top + row * self._row_height, width, self._row_height))
            for row, index in enumerate(shown)
        ]

    def update(self, controls: Controls) -> None:
        self._ticks += 1
        self.index = min(self.index, len(self.items) - 1)
        across, down = controls.direction
        if down:
            # A held key stops at the end of the list; a fresh press goes round.
            wraps = bool(controls.pressed & {Action.UP, Action.DOWN})
            self._select((self.index + down) % len(self.items) if wraps else self.index + down)
        self._scroll(controls.pointer.wheel)
        if across and self.selected.adjust:
            self._adjust(across)
        elif Action.CONFIRM in controls.pressed:
            self._choose()
        else:
            self._follow(controls.pointer)

    def draw(self, surface: Surface) -> None:
        for index, row in self.rows():
            self._draw_row(surface, self.items[index], row, index == self.index)
        if len(self.items) > self._capacity:
            track, share = self._track, self.box.height / len(self.items)
            surface.fill(palette.INK, track)
            thumb = (
                track.left,
                track.top + round(self._top * share),
                track.width,
                round(self._capacity * share),
            )
            surface.fill(palette.BRONZE, thumb)

    @property
    def _capacity(self) -> int:
        return max(1, self.box.height // self._row_height)

    @property
    def _track(self) -> Rect:
        return Rect(self.box.right - SIZE // 2, self.box.top, SIZE // 2, self.box.height)

    def _select(self, index: int) -> None:
        if index != self.index and 0 <= index < len(self.items):
            self.index = index
            self._audio.play("menu_move")

    def _scroll(self, wheel: int) -> None:
        if wheel and len(self.items) > self._capacity:
            self._top = max(0, min(self._top - wheel, len(self.items) - self._capacity))
            self.index = max(self._top, min(self.index, self._top + self._capacity - 1))
        self._top = max(self.index - self._capacity + 1, min(self._top, self.index))

    def _follow(self, pointer: Pointer) -> None:
        if not (pointer.moved or pointer.pressed):
            return
        if (
            pointer.pressed
            and len(self.items) > self._capacity
            and self._track.collidepoint(pointer.position)
        ):
            self._scroll(self._capacity if pointer.position[1] < self.box.centery else -self._capacity)
            return
        for index, row in self.rows():
            if row.collidepoint(pointer.position):
                self._select(index)
                if pointer.pressed:
                    self._click(row, pointer.position[0])
                return

    def _click(self, row: Rect, x: int) -> None:
        value = self._value_box(self.selected, row)
        if self.selected.adjust and x >= value.left - SIZE:
            self._adjust(-1 if x < value.centerx else 1)
        else:
            self._choose()

    def _choose(self) -> None:
        item = self.selected
        if item.enabled and item.choose:
            self._audio.play("menu_confirm")
            item.choose()
        else:
            self._adjust(1)

    def _adjust(self, step: int) -> None:
        item = self.selected
        done = item.enabled and item.adjust and item.adjust(step) is not False
        self._audio.play("menu_move" if done else "menu_deny")

    def _value_box(self, item: Item, row: Rect) -> Rect:
        letters = max(len(item.value), self._value_letters) + 3 if item.adjust else len(item.value)
        width = min(letters * SIZE, row.width * 2 // 3)
        return Rect(row.right - SIZE - width, row.top, width, row.height)

    def _draw_row(self, surface: Surface, item: Item, row: Rect, selected: bool) -> None:
        y = row.centery
        colour = palette.DISABLED if not item.enabled else palette.GOLD if selected else palette.TEXT
        sway = (self._ticks // 20) % 2
        if selected:
            surface.blit(_highlight(row.size, self._centred), row)
        if self._centred:
            label = draw_text(
                surface, item.label, row.center, colour, anchor="center", width=row.width - 4 * SIZE
            )
            if selected:
                _draw_arrow(surface, (label.left - SIZE - sway, y), 1, colour)
                _draw_arrow(surface, (label.right + SIZE + sway - SIZE // 4, y), -1, colour)
            return
        value = self._value_box(item, row)
        left = row.left + 2 * SIZE
        draw_text(surface, item.label, (left, y), colour, anchor="midleft", width=value.left - left)
        if selected:
            _draw_arrow(surface, (row.left + SIZE - sway, y), 1, colour)
        if not selected and item.enabled:
            colour = palette.MUTED
        draw_text(surface, item.value, value.center, colour, anchor="center", width=value.width)
        if item.adjust:
            arrows = colour if selected else palette.DISABLED
            _draw_arrow(surface, (value.left + SIZE // 2, y), -1, arrows)
            _draw_arrow(surface, (value.right - SIZE * 3 // 4, y), 1, arrows)


def _draw_arrow(surface: Surface, centre: tuple[int, int], facing: int, colour: palette.Colour) -> None:
    for column in range(4):
        x, half = centre[0] + facing * (column - 2), 3 - column
        surface.fill(colour, (x, centre[1] - half - 1, 1, 2 * half + 1))


@lru_cache(maxsize=16)
def _highlight(size: tuple[int, int], centred: bool) -> Surface:
    """A band of crimson between two hairlines, fading away from the label."""
    band, (width, height) = Surface(size, pygame.SRCALPHA), size
    for x in range(width):
        strength = min(1, 2 - abs(4 * x / width - 2)) if centred else 1 - 0.8 * x / width
        band.fill((*palette.BRONZE, round(200 * strength)), (x, 0, 1, height - 1))
        band.fill((*palette.SELECTED, round(220 * strength)), (x, 1, 1, height - 3))
    return band
