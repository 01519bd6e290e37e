"""The obvious cure for a problem in a map, as plain data. The editor makes it one undo step."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, Protocol

from common.text import Message
from common.tmx import MapObject, TmxMap
from common.tmx.properties import PropertyOwner
from common.tmx.recutting import recut


@dataclass(frozen=True, slots=True)
class Targets:
    """By place in `TmxMap.objects` or `all_layers`, since ids may be absent or repeated."""

    among: Literal["map", "layers", "objects"]
    indexes: tuple[int, ...] = ()

    def find(self, tmx: TmxMap) -> list[PropertyOwner]:
        if self.among == "map":
            return [tmx]
        listed: Sequence[PropertyOwner] = tmx.all_layers if self.among == "layers" else tmx.objects
        return [listed[index] for index in self.indexes]


class Edit(Protocol):
    def apply(self, tmx: TmxMap) -> None: ...


@dataclass(frozen=True, slots=True)
class AddStandardRows:
    """No edit of the map: the editor shows what the balance table would gain, and asks."""


@dataclass(frozen=True, slots=True)
class Fix:
    """It holds only for the map as it was when it was checked."""

    title: Message
    """Short enough for a button."""
    edit: Edit | AddStandardRows


@dataclass(frozen=True, slots=True)
class SetClass:
    objects: tuple[int, ...]
    name: str

    def apply(self, tmx: TmxMap) -> None:
        for it in _objects(tmx, self.objects):
            it.set_class(self.name)


@dataclass(frozen=True, slots=True)
class Renumber:
    objects: tuple[int, ...]

    def apply(self, tmx: TmxMap) -> None:
        for it in _objects(tmx, self.objects):
            it.renumber()


@dataclass(frozen=True, slots=True)
class SetProperty:
    targets: Targets
    name: str
    value: bool | str

    def apply(self, tmx: TmxMap) -> None:
        for owner in self.targets.find(tmx):
            owner.set_property(self.name, self.value)


@dataclass(frozen=True, slots=True)
class RenameProperty:
    targets: Targets
    old: str
    new: str

    def apply(self, tmx: TmxMap) -> None:
        for owner in self.targets.find(tmx):
            owner.rename_property(self.old, self.new)


@dataclass(frozen=True, slots=True)
class RecutSheet:
    tileset: int
    """Its place in `TmxMap.tilesets`."""
    size: tuple[int, int]

    def apply(self, tmx: TmxMap) -> None:
        recut(tmx, tmx.tilesets[self.tileset], self.size)


def _objects(tmx: TmxMap, indexes: tuple[int, ...]) -> list[MapObject]:
    objects = tmx.objects
    return [objects[index] for index in indexes]
