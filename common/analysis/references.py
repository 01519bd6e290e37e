"""Values that need something from the project: a sprite, a sound, a scene, a stage, a map or a letter."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from common.analysis.assets import Art, Assets
from common.analysis.likeness import meant
from common.analysis.repeats import Listed, numbers, of_objects
from common.balance import Balance
from common.balance.named import NamedRow
from common.errors import InputError
from common.fixes import Fix, SetProperty, Targets
from common.level import mode_of
from common.platformer.device import Fault
from common.problems import Problem, Severity
from common.project import Project
from common.story import round_key, round_scenes
from common.tables import Table, columns
from common.text import Message, msg, plain_name, unknown_name, verbatim
from common.tmx import TmxMap
from common.tmx.references import is_file
from common.vocabulary import Mode

_SHOWN = "shown"
"""In place of a column's `refers_to`: players read the value."""
_SHOWN_KEYS = ("name", "given_name", "text", "about", "lines", "speaker")
_MOST_LETTERS = 12


def _mode_on_disk(path: Path) -> Mode:
    return mode_of(TmxMap.load(path))


@dataclass(frozen=True, slots=True)
class Contents:
    """What a project holds. `None` is a table that cannot be read, so that nothing is known."""

    project: Project
    stages: Collection[str] | None = None
    scenes: Collection[str] | None = None
    unsaved: Collection[Path] = ()
    """Maps that need not be on disk."""
    mode_of: Callable[[Path], Mode] = _mode_on_disk
    difficulties: Collection[str] | None = None


def in_table(table: Table, file: Path, art: Art, contents: Contents | None) -> Iterator[Problem]:
    for key, need, value in _needs(table, ()):
        if need == "sprite" and (error := art.sprite_fault(value)) and error.file and error.file.suffix:
            # A sprite that does not exist is the row's mistake. One that is damaged is its own file's.
            yield Problem(Severity.FATAL, error.file, error.cause, error.place, code="bad_file")
        elif fault := _fault(need, value, art, contents):
            yield Problem(fault.severity, file, fault.cause, verbatim(".".join(key)), code=fault.code)


def on_map(
    tmx: TmxMap, objects: Sequence[Listed], balance: Balance, art: Art, contents: Contents | None
) -> Iterator[Problem]:
    """What objects set for themselves. A row's own values are the table's problems."""
    if mode_of(tmx) == "battle":
        for number, scene in round_scenes(tmx.properties).items():
            if fault := _fault("scene", scene, art, contents):
                place = verbatim(round_key(number))
                yield Problem(fault.severity, tmx.path, fault.cause, place, code=fault.code)
        needs = {name: {"name_es": _SHOWN} for name in balance.units}
        named = set(balance.units)
    else:
        needs = {
            name: {key: need for key, need in _needy_keys(type(row)).items() if key in row.object_keys}
            for name, row in balance.device_rows.items()
        }
        named = {name for name, it in balance.units.items() if it.platform and it.platform.NEEDS_ROOM}
    groups: dict[tuple[str, str, str], list[Listed]] = defaultdict(list)
    for it in objects:
        if it.kind in named:
            groups["name", _SHOWN, _lacking(it.object.name, art)].append(it)
        if (keys := needs.get(it.kind)) and it.properties:
            for key in keys.keys() & map(plain_name, it.properties):
                value, row = str(it.properties[key]).strip(), balance.device_rows.get(it.kind)
                if keys[key] != _SHOWN and row and row.is_switched_off(key, value):
                    continue
                groups[key, keys[key], _lacking(value, art) if keys[key] == _SHOWN else value].append(it)
    for (key, need, value), group in groups.items():
        if value and (fault := _fault(need, value, art, contents)):
            closest = meant(plain_name(value), tuple(_ids(need, contents) or ()))
            owners = Targets("objects", numbers(group))
            fix = (
                Fix(msg('Use "{name}"', name=closest), SetProperty(owners, key, closest)) if closest else None
            )
            cause = msg("{key}: {cause}", key=key, cause=fault.cause)
            yield of_objects(tmx, group, cause, fault.code, fix, min(fault.severity, Severity.ERROR))


def _needs(holder: object, key: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], str, str]]:
    """The key, the need and the value of everything in a table that has one, however deep."""
    if isinstance(holder, Table):
        needy = _needy_keys(type(holder))
        for name, field in type(holder).model_fields.items():
            part, value = field.alias or name, getattr(holder, name)
            if part == "name" and isinstance(holder, NamedRow) and key:
                value = value or key[-1]
            if part in needy and isinstance(value, str | tuple):
                texts = (it for it in (value if isinstance(value, tuple) else [value]) if isinstance(it, str))
                yield from (((*key, part), needy[part], text) for text in texts if text)
            yield from _needs(value, (*key, part))
    elif isinstance(holder, Mapping | tuple):
        for at, value in holder.items() if isinstance(holder, Mapping) else enumerate(holder):
            yield from _needs(value, (*key, str(at)))


@cache
def _needy_keys(table: type[Table]) -> dict[str, str]:
    shown = {key: _SHOWN for key in table.model_fields if key.removesuffix("_es") in _SHOWN_KEYS}
    return shown | {key: note.refers_to for key, (note, _) in columns(table).items() if note.refers_to}


def _fault(need: str, value: str, art: Art, contents: Contents | None) -> Fault | None:
    if need == _SHOWN and (letters := _lacking(value, art)):
        listed = " ".join(letters[:_MOST_LETTERS]) + " …" * (len(letters) > _MOST_LETTERS)
        cause = msg("the game's font lacks these letters, and shows boxes: {letters}", letters=listed)
        return Fault(Severity.WARNING, "missing_glyph", cause)
    if need == "sprite" and (error := art.sprite_fault(value)):
        return Fault(Severity.FATAL, "missing_sprite", error.cause)
    if need == "sound" and isinstance(art, Assets) and (silence := art.sound_fault(value)):
        return Fault(Severity.WARNING, "missing_sound", silence)
    if (ids := _ids(need, contents)) is not None and plain_name(value) not in ids:
        if need == "scene":
            return Fault(Severity.ERROR, "missing_scene", unknown_name(msg("scene"), value, ids))
        if need == "difficulty":
            return Fault(Severity.FATAL, "missing_difficulty", unknown_name(msg("difficulty"), value, ids))
        return Fault(Severity.ERROR, "missing_stage", unknown_name(msg("stage"), value, ids))
    if need == "map" and contents and (reason := _why_no_battle(value, contents)):
        return Fault(Severity.ERROR, "missing_battle", reason)
    return None


def _ids(need: str, contents: Contents | None) -> Collection[str] | None:
    if contents is None:
        return None
    return {"scene": contents.scenes, "stage": contents.stages, "difficulty": contents.difficulties}.get(need)


def _lacking(text: str, art: Art) -> str:
    # The protocol's own test is slow, and a map may have thousands of signs.
    return art.missing_letters(text) if not text.isascii() and isinstance(art, Assets) else ""


def _why_no_battle(name: str, contents: Contents) -> Message | None:
    project = contents.project
    path = project.levels / name.replace("\\", "/")
    if not (path in contents.unsaved or is_file(path)):
        return unknown_name(msg("map"), name, map(project.name_of, project.maps()))
    try:
        if contents.mode_of(path) != "battle":
            return msg('"{name}" is a platform map, not a battle', name=name)
    except InputError as error:
        return msg('"{name}" cannot be opened: {cause}', name=name, cause=error.cause)
    return None
