"""Where a row's id is used, in the table and on every map. A rename or a delete reaches all of it."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import tomlkit

from common.balance import HERO, NO_ITEM, Balance
from common.errors import InputError
from common.tables import Table, columns
from common.text import msg, name_list
from common.tmx import MapObject, TmxMap
from common.vocabulary import BattleProperties
from editor.balance.tables.cells import values_of
from editor.balance.tables.edits import apply_changes, free_id
from editor.balance.tables.grids import ROW_SECTIONS
from editor.documents import Key
from editor.documents.baseline import REFERENCES
from editor.documents.toml_edits import put, with_row_renamed
from editor.workspace import Workspace
from game.language import _


@dataclass(frozen=True, slots=True)
class Uses:
    workspace: Workspace
    section: str
    name: str
    keys: dict[Key, object]
    """The cells of the table that name it, with their values."""
    maps: dict[Path, int]
    """How many objects of each map do."""
    unreadable: list[Path]

    @classmethod
    def of(cls, workspace: Workspace, section: str, name: str) -> Self:
        """Raises `InputError` for the hero, whom the game finds by that id."""
        if (section, name) == ("units", HERO):
            raise InputError(None, msg('the game finds the player by the id "hero", so that row has to stay'))
        balance, maps, unreadable = workspace.balance.table, {}, []
        referring = {(it, key) for it, row in ROW_SECTIONS.items() for key in _referring(row, section)}
        values = values_of(balance).items()
        keys = {key: it for key, it in values if (key[0], key[-1]) in referring and name in _names(it)}
        for path in _every_map(workspace):
            try:
                if users := _users(workspace.read_map(path)[0], balance, section, name):
                    maps[path] = len(users)
            except InputError:
                unreadable.append(path)
        return cls(workspace, section, name, keys, maps, unreadable)

    def rename(self, typed: str) -> None:
        document = self.workspace.balance
        new = free_id(document.table, self.section, typed)
        toml, text = tomlkit.parse(document.text), _("Rename {old} to {new}").format(old=self.name, new=new)
        for key, value in self.keys.items():
            put(toml, key, self._swapped(value, new) if isinstance(value, tuple) else new)
        content = with_row_renamed(toml.as_string(), self.section, self.name, new)
        Balance.parse(content)  # A bad id is refused before any map is opened for it.
        with self._on_maps(text, lambda it: it.set_class(new), new):
            document.rewrite(text, content)

    def delete(self) -> None:
        """A unit's objects go with it. An ability or an item is taken from those who have it."""
        document, text = self.workspace.balance, _("Delete {name}").format(name=self.name)
        changes: dict[Key, object] = {
            key: self._swapped(it, None) if isinstance(it, tuple) else None for key, it in self.keys.items()
        }
        for key in self.keys:
            if key[0] == "abilities" and document.table.abilities[key[1]].effect == "summon":
                cause = msg('"{ability}" summons it. Give that ability another unit first', ability=key[1])
                raise InputError(None, cause)
        with self._on_maps(text, MapObject.remove, None):
            apply_changes(document, {**changes, (self.section, self.name): None}, text)

    @contextmanager
    def _on_maps(
        self, text: str, change_unit: Callable[[MapObject], None], new: str | None
    ) -> Iterator[None]:
        balance = self.workspace.balance.table
        documents = [self.workspace.open_map(path, show=False) for path in self.maps]
        with self.workspace.joint_step(documents):
            yield
            for document in documents:
                with document.edit(text) as tmx:
                    for user in _users(tmx, balance, self.section, self.name):
                        if self.section == "units":
                            change_unit(user)
                        for key in _naming(user, self.section, self.name):
                            names = ",".join(self._swapped(user.properties[key], new))
                            user.set_property(key, names or NO_ITEM * (self.section == "items"))

    def _swapped(self, value: object, new: str | None) -> list[str]:
        return list(filter(None, (new if it == self.name else it for it in _names(value))))


def _every_map(workspace: Workspace) -> Iterable[Path]:
    stages = (
        (workspace.project.levels / it.map).resolve() for it in workspace.campaign.table.stages.values()
    )
    opened = (it.path.resolve() for it in workspace.maps)
    return dict.fromkeys([*workspace.map_paths(), *filter(Path.is_file, stages), *opened])


def _users(tmx: TmxMap, balance: Balance, section: str, name: str) -> list[MapObject]:
    if section == "units":
        return [it for it in tmx.objects if it.kind == name]
    return [it for it in tmx.objects if it.kind in balance.units and _naming(it, section, name)]


def _naming(user: MapObject, section: str, name: str) -> list[str]:
    return [key for key in _referring(BattleProperties, section) if name in _names(user.properties.get(key))]


def _referring(table: type[Table], section: str) -> list[str]:
    return [key for key, (column, _info) in columns(table).items() if column.refers_to in REFERENCES[section]]


def _names(value: object) -> tuple[str, ...]:
    return name_list(value if isinstance(value, list | tuple) else str(value or ""))
