"""What renaming or deleting a row of the balance table does to a map, and the way back.

The way back is an edit of its own rather than an undo, so that it can come after any amount of later work.
"""

from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from common.level import mode_of
from common.text import name_list
from common.tmx import Layer, MapObject, TmxMap
from common.tmx.removed import RemovedObject
from common.tmx.tile_properties import EditableTile, embedded_tiles

_CLASS = ""
_Owner = MapObject | Layer | EditableTile | TmxMap
_Use = tuple[type, object, str]
"""An object, layer, tile or map, by something that outlasts a reload, and its property or `_CLASS`."""


@dataclass(slots=True)
class Trace:
    """What a change found in one map, which the map alone can no longer tell."""

    namesakes: set[_Use] = field(default_factory=set)
    """Those that had the new id already, and so keep it on the way back."""
    removed: list[RemovedObject] = field(default_factory=list)
    emptied: dict[_Use, tuple[str, str]] = field(default_factory=dict)
    """Properties that lost the id, as they were before and after."""


@dataclass(frozen=True, slots=True, eq=False)
class RowChange:
    section: str
    old: str
    new: str | None
    """`None` deletes the row."""
    is_class: bool
    """Whether its id is also the class of objects."""
    properties: Mapping[str, Sequence[str] | None]
    """Those that may name it, each with the classes that read it. `None` is any object, layer or tile."""
    blank: str = ""
    """What a property says when it names no row."""
    battle_properties: Sequence[str] = ()
    """The lists of a battle map itself that may name it."""

    @property
    def tile_properties(self) -> list[str]:
        return [key for key, classes in self.properties.items() if classes is None]

    def users(self, tmx: TmxMap) -> set[_Owner]:
        return {owner for owner, _ in self._uses(tmx, self.old)}

    def reversed(self) -> "RowChange":
        """Only a rename has one."""
        assert self.new
        return replace(self, old=self.new, new=self.old)

    def apply(self, tmx: TmxMap, sparing: Container[_Use] = ()) -> Trace:
        trace = Trace({_use(*it) for it in self._uses(tmx, self.new)} if self.new else set())
        for owner, key in [it for it in self._uses(tmx, self.old) if _use(*it) not in sparing]:
            if key != _CLASS:
                before = _text(owner, key)
                self.replace_in(owner, key)
                trace.namesakes.discard(_use(owner, key))
                trace.emptied[_use(owner, key)] = before, _text(owner, key)
            elif isinstance(owner, MapObject):
                if self.new:
                    owner.set_class(self.new)
                else:
                    trace.removed.append(RemovedObject.take(owner))
        return trace

    def replace_in(self, owner: _Owner, key: str) -> None:
        if self.old in (names := name_list(_text(owner, key))):
            kept = filter(None, (self.new if it == self.old else it for it in names))
            owner.set_property(key, ",".join(kept) or ("" if isinstance(owner, TmxMap) else self.blank))

    def revert(self, tmx: TmxMap, trace: Trace) -> None:
        """What has been given the new id since goes back with the rest. A later edit of a property stays."""
        if self.new:
            self.reversed().apply(tmx, sparing=trace.namesakes)
            return
        present = {it.id for it in tmx.objects} - {0}  # Another program may have brought one back.
        for removed in reversed(trace.removed):
            if removed.id not in present:
                removed.put_back(tmx)
        for owner, key in self._places(tmx):
            before, after = trace.emptied.get(_use(owner, key), ("", None))
            if after is not None and _text(owner, key) == after:
                owner.set_property(key, before)

    def _uses(self, tmx: TmxMap, name: str) -> Iterator[tuple[_Owner, str]]:
        yield from (it for it in self._places(tmx) if name in name_list(_text(*it)))
        yield from ((it, _CLASS) for it in tmx.objects if self.is_class and it.kind == name)

    def _places(self, tmx: TmxMap) -> Iterator[tuple[_Owner, str]]:
        yield from ((tmx, key) for key in self.battle_properties if mode_of(tmx) == "battle")
        for key, classes in self.properties.items():
            if classes is None:  # An object that has it from its tile follows that tile.
                objects = (it for it in tmx.objects if key in it.own_properties or not it.tile)
                owners: list[_Owner] = [*objects, *tmx.all_layers, *embedded_tiles(tmx)]
                yield from ((it, key) for it in owners)
            else:
                yield from ((it, key) for it in tmx.objects if it.kind in classes)


RowChanges = tuple[RowChange, ...]
"""Those that the table's undo history holds as done, oldest first."""
Applied = tuple[tuple[RowChange, Trace], ...]
"""Those that a map's content has been through."""


def untraced(changes: RowChanges) -> Applied:
    return tuple((change, Trace()) for change in changes)


def changes_in(applied: Applied) -> RowChanges:
    return tuple(change for change, _ in applied)


def way_between(start: RowChanges, end: RowChanges) -> tuple[RowChanges, RowChanges]:
    """The changes to revert, and then those to apply, each in the order in which to do so."""
    shared = 0
    while shared < min(len(start), len(end)) and start[shared] is end[shared]:
        shared += 1
    return start[shared:][::-1], end[shared:]


def renames_between(start: RowChanges, end: RowChanges) -> RowChanges:
    undone, new = way_between(start, end)
    return *(it.reversed() for it in undone if it.new), *(it for it in new if it.new)


def bring_up_to_date(tmx: TmxMap, applied: Applied, wanted: RowChanges) -> Applied:
    undone, new = way_between(changes_in(applied), wanted)
    kept = len(applied) - len(undone)
    for change, trace in reversed(applied[kept:]):
        change.revert(tmx, trace)
    return *applied[:kept], *((change, change.apply(tmx)) for change in new)


def _use(owner: _Owner, key: str) -> _Use:
    if isinstance(owner, TmxMap):
        return TmxMap, None, key
    if isinstance(owner, MapObject):  # Old maps number neither their objects nor their layers.
        return MapObject, owner.id or owner.position, key
    return type(owner), (owner.id or owner.name) if isinstance(owner, Layer) else owner.id, key


def _text(owner: _Owner, key: str) -> str:
    value = owner.properties.get(key, "")
    return ",".join(map(str, value)) if isinstance(value, list) else str(value)
