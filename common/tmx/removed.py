"""An object as it was when it was removed, to put back whatever has happened to its map since."""

from dataclasses import dataclass
from typing import Self

from common.tmx.document import TmxMap
from common.tmx.markup import Element
from common.tmx.objects import MapObject


@dataclass(frozen=True, slots=True)
class RemovedObject:
    _element: Element
    _layer: int | str
    """Its id, or its name in a map from before Tiled numbered them."""
    _index: int

    @classmethod
    def take(cls, it: MapObject) -> Self:
        layer = it.layer
        assert layer
        removed = cls(it._element.copy(), layer.id or layer.name, layer._element.children.index(it._element))
        it.remove()
        return removed

    def put_back(self, tmx: TmxMap) -> None:
        """With its old id, unless its layer has gone. `tmx` may have been read again."""
        if layer := next((it for it in tmx.object_layers if (it.id or it.name) == self._layer), None):
            element = self._element.copy()
            tmx._history.insert(element, layer._element, self._index, element)

    @property
    def id(self) -> int:
        return self._element.integer("id")
