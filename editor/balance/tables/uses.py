"""Where a row's id is used, in the table, the scenes and every map. A rename or a delete reaches them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

import tomlkit

from common.balance import HERO, Balance
from common.balance.table import REQUIRED_ROWS
from common.errors import InputError
from common.tables import TableError, validate
from common.text import msg, plain_name
from common.tmx.links import Links
from common.tmx.references import Base
from editor.balance.tables.edits import free_id
from editor.balance.tables.schema import row_at
from editor.documents import Key
from editor.documents.references import Mention, deletion_of, mentions
from editor.documents.row_change import RowChange
from editor.documents.speakers import SpeakerChange, lines_spoken_by
from editor.documents.tileset_files import can_follow
from editor.documents.toml_edits import put, with_row_renamed
from editor.workspace import Workspace
from game.language import _


@dataclass(frozen=True, slots=True)
class Uses:
    workspace: Workspace
    section: str
    name: str
    keys: dict[Key, Mention]
    """The values of the table that name it."""
    maps: dict[Path, int]
    """How many objects, layers and embedded tiles of each map do."""
    tilesets: list[Path]
    unreadable: list[Path]
    scenes: list[str]
    """Those in which it speaks."""

    @classmethod
    def of(cls, workspace: Workspace, section: str, name: str) -> Self:
        """Raises `InputError` if the row has to keep its id."""
        _check_that_it_may_go(workspace.balance.table, section, name)
        for mode, row in workspace.campaign.table.modes.items() if section == "difficulties" else ():
            if name in (row.difficulty, row.second_difficulty):
                raise InputError(
                    None, msg('the mode "{mode}" names it. Give that mode another first', mode=mode)
                )
        balance, maps, unreadable = workspace.balance.table, {}, []
        change = deletion_of(balance, section, name)
        for path in workspace.every_map():
            try:
                tmx = workspace.map_document(path).tmx
            except InputError:
                unreadable.append(path)
                continue
            if users := change.users(tmx):
                maps[path] = len(users)
        keys, tilesets = dict(mentions(balance, section, name)), list(_tilesets_naming(workspace, change))
        lines = lines_spoken_by(workspace.scenes, name) if section == "units" else {}
        scenes = list(dict.fromkeys(scene for scene, _at in lines))
        return cls(workspace, section, name, keys, maps, tilesets, unreadable, scenes)

    def rename(self, typed: str) -> None:
        document = self.workspace.balance
        _refuse_for(it for it in self.tilesets if not can_follow(self.workspace.project, it))
        new = free_id(document.table, self.section, typed, self.name)
        toml = self._toml()
        for key, mention in self.keys.items():
            put(toml, key, mention.replacing(self.name, new))
        self._take_step(
            _("Rename {old} to {new}").format(old=self.name, new=new),
            with_row_renamed(toml.as_string(), self.section, self.name, new),
            replace(deletion_of(document.table, self.section, self.name), new=new),
        )

    def delete(self) -> None:
        """Objects of its class go with it. It is taken from whatever else names it."""
        _refuse_for(self.tilesets)
        document = self.workspace.balance
        toml = self._toml()
        for key, mention in reversed(self.keys.items()):  # So that positions in lists hold.
            if key[::2] == ("abilities", "summons") and document.table.abilities[key[1]].effect == "summon":
                cause = msg('"{ability}" summons it. Give that ability another unit first', ability=key[1])
                raise InputError(None, cause)
            left = mention.replacing(self.name, None)
            takes_line = left is None and _is_nothing_without(document.table, key)
            put(toml, key[:-1] if takes_line else key, left)
        put(toml, (self.section, self.name), None)
        change = deletion_of(document.table, self.section, self.name)
        self._take_step(_("Delete {name}").format(name=self.name), toml.as_string(), change)

    def _take_step(self, text: str, content: str, change: RowChange) -> None:
        """The lines of a unit that is deleted keep its names and its face."""
        document, speakers = self.workspace.balance, None
        if self.scenes:
            row = document.table.units[self.name]
            kept = {} if change.new else {"speaker_es": row.name_es, "portrait": row.sprite}
            speaker = change.new or row.name or self.name
            speakers = SpeakerChange(self.workspace.scenes, self.name, speaker, text, kept)
        document.rewrite(text, content, change, along=speakers)
        if speakers:
            speakers.step = document.last_step or 0
            speakers.redo()

    def _toml(self) -> tomlkit.TOMLDocument:
        return tomlkit.parse(self.workspace.balance.text_for([(self.section, self.name), *self.keys]))


def _is_nothing_without(balance: Balance, key: Key) -> bool:
    """Whether `key` is in a line of a list, such as an attack or a line of loot, that needs it."""
    line = row_at(balance, key[:-1]) if len(key) > 3 and key[-2].isdecimal() else None
    try:
        if line:
            validate(type(line), {it: v for it, v in line.model_dump(by_alias=True).items() if it != key[-1]})
    except TableError:
        return True
    return False


def _check_that_it_may_go(balance: Balance, section: str, name: str) -> None:
    if (section, name) == ("units", HERO):
        raise InputError(None, msg('the game finds the player by the id "hero", so that row has to stay'))
    if (section, name) in REQUIRED_ROWS:
        cause = msg('maps and the game count on the id "{name}", so that row has to stay. Copy it', name=name)
        raise InputError(None, cause)
    for unit, row in balance.units.items() if section == "shots" else ():
        if row.platform and name in dict(row.platform.SHOTS):
            cause = msg('the behaviour of "{unit}" finds it by its id, so that row has to stay', unit=unit)
            raise InputError(None, cause)


def _tilesets_naming(workspace: Workspace, change: RowChange) -> Iterator[Path]:
    links = Links(Base(workspace.project.root), workspace.tileset_data)
    for path in workspace.tileset_paths() if change.tile_properties else ():
        tiles = links.tileset_file(path).tiles.values()
        if change.old in {
            plain_name(str(it.properties.get(key, ""))) for it in tiles for key in change.tile_properties
        }:
            yield path


def _refuse_for(tilesets: Iterable[Path]) -> None:
    for path in tilesets:
        cause = msg("tiles of {file} name this row. Give them another in Tiled first", file=path.name)
        raise InputError(None, cause)
