"""The placed objects that have a value of their own in place of the table's."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from common.balance import Balance, overrides
from common.errors import InputError
from common.level import Level, Thing
from common.text import msg
from editor.documents import Key
from editor.workspace import Workspace
from game.language import _

_LIST = "habilidades"
"""Blank, it is still an override: the unit can only wait."""


class Override(NamedTuple):
    path: Path
    thing: Thing
    name: str
    """Of the object's property."""

    @property
    def label(self) -> str:
        """`gate.tmx · Warden: 9`"""
        thing, value = self.thing, self.thing.properties[self.name]
        shown = ", ".join(value) if isinstance(value, list) else str(value).strip()
        return f"{self.path.name} · {thing.name or f'{thing.kind} {thing.id}'}: {shown or _('None')}"


class Overrides(QObject):
    """Those of every map, unsaved edits included. The maps are looked through only when asked."""

    changed = Signal()

    def __init__(self, workspace: Workspace, parent: QObject) -> None:
        super().__init__(parent)
        self._workspace = workspace
        self._found: dict[Key, list[Override]] | None = None
        workspace.changed.connect(self._invalidate)

    def of(self, key: Key) -> list[Override]:
        if self._found is None:
            self._found = {}
            for path in self._workspace.every_map():
                with suppress(InputError):  # Problems lists it.
                    for place, found in _in_map(self._workspace.level(path), self._workspace.balance.table):
                        self._found.setdefault(place, []).append(found)
        return self._found.get(key, [])

    def drop(self, chosen: Iterable[Override]) -> None:
        """One undo step for each map. Raises `InputError`, and changes nothing, if any has to stay."""
        by_map: dict[Path, list[Override]] = {}
        for it in chosen:
            self._check(it)
            by_map.setdefault(it.path, []).append(it)
        for path, dropped in by_map.items():
            document = self._workspace.open_map(path, show=False)
            with document.edit(_("Use the table's value in {map}").format(map=path.name)) as tmx:
                objects = {it.id: it for it in reversed(tmx.objects)}
                for it in dropped:
                    objects[it.thing.id].remove_property(it.name)
            document.share_last_step()

    def _check(self, override: Override) -> None:
        found = self._workspace.map_document(override.path).tmx.find_object(override.thing.id)
        if found is None:
            cause = msg("it has no id of its own, so select it on the map and change it there")
            raise InputError(override.path, cause, override.thing.label)
        if override.name in found.inherited_properties:
            cause = msg("its template or tile gives it this value. Change that in Tiled")
            raise InputError(override.path, cause, override.thing.label)

    def _invalidate(self) -> None:
        if not self._workspace.balance.gesture:  # No map changes in the middle of a slider's drag.
            self._found = None
            self.changed.emit()


def _in_map(level: Level, balance: Balance) -> Iterator[tuple[Key, Override]]:
    things = [it for it in level.things if it.properties]
    keys = {kind: _keys_of(kind, level.mode == "battle", balance) for kind in {it.kind for it in things}}
    for thing in things:
        for name, value in thing.properties.items():
            if (key := keys[thing.kind].get(name)) and (name == _LIST or str(value).strip()):
                override = Override(level.path, thing, name)
                yield key, override
                if key[-1] == "battle_hp" and balance.units[thing.kind].battle_hp is None:
                    yield (*key[:-1], "hp"), override


def _keys_of(kind: str, in_battle: bool, balance: Balance) -> Mapping[str, Key]:
    """By the properties that the rules read of this class, on this kind of map."""
    if unit := balance.units.get(kind):
        return overrides.of_unit(kind, in_battle=in_battle) if in_battle or unit.platform else {}
    for section in () if in_battle else ("devices", "pickups"):
        if row := getattr(balance, section).get(kind):
            return overrides.of_device(section, kind, row.object_keys)
    return {}
