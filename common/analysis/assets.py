"""What the checks ask about pictures, sounds and fonts, which only the game can decode."""

from collections.abc import Iterable, Mapping
from typing import Protocol, runtime_checkable

from common.errors import InputError
from common.text import Message
from common.tmx import TmxMap


class Art(Protocol):
    """Finds what is wrong with pictures."""

    def map_faults(self, tmx: TmxMap) -> Iterable[InputError]: ...

    def sheet_sizes(self, tmx: TmxMap) -> Mapping[int, int]:
        """How many tiles each sheet's image really holds, by its tileset's first id."""

    def sprite_fault(self, sprite: str) -> InputError | None: ...


@runtime_checkable
class Assets(Art, Protocol):
    """The checks that need these are left out for a program that brings only `Art`."""

    def image_sizes(self, tmx: TmxMap) -> Mapping[int, tuple[int, int]]:
        """The real size of each sheet's image, by its tileset's first id."""

    def music_fault(self, tmx: TmxMap) -> Message | None: ...

    def sound_fault(self, sound: str) -> Message | None: ...

    def missing_letters(self, text: str) -> str: ...
