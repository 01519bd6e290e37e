"""Properties that do nothing: any on a thing that the game knows, and elsewhere those nearly like ours."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from common.analysis.likeness import meant, suggesting
from common.analysis.repeats import Listed, numbers, of_layer, of_objects
from common.balance import Balance
from common.fixes import Fix, RenameProperty, Targets
from common.platformer.device_row import Dispensable
from common.problems import Problem, Severity
from common.tables import columns, keys_referring_to
from common.tactics.briefing import BattleMapProperties
from common.text import Message, msg, plain_name
from common.tmx import Properties, TmxMap
from common.vocabulary import GOAL, MARKERS, SOLID, TERRAIN, BattleProperties, EnemyProperties, Mode

_OF_A_MAP = ("mode", "music")
_OF_A_SHAPE = (SOLID, TERRAIN)
_OF_A_LAYER = (*_OF_A_SHAPE, "foreground")
_OF_A_PATROL = ("patrol_left", "patrol_right")
_REMARKS = ("note", "notes", "comment", "nota", "notas", "comentario")


def of_map_and_layers(tmx: TmxMap, mode: Mode) -> Iterator[Problem]:
    known = _OF_A_MAP + (tuple(columns(BattleMapProperties)) if mode == "battle" else ())
    for cause, fix in _slips(tmx.properties, known, Targets("map")):
        yield Problem(Severity.WARNING, tmx.path, cause, code="ignored", fix=fix)
    for number, layer in enumerate(tmx.all_layers):
        for cause, fix in _slips(layer.properties, _OF_A_LAYER, Targets("layers", (number,))):
            yield of_layer(tmx, layer, cause, "ignored", fix)


def of_things(tmx: TmxMap, objects: Sequence[Listed], mode: Mode, balance: Balance) -> Iterator[Problem]:
    read, classes = _keys_read(mode, balance), set(balance.classes)
    groups: dict[tuple[str, str], list[Listed]] = defaultdict(list)
    for it in objects:
        if it.kind in classes and it.kind not in read:
            continue  # All of it is left out, and that is said.
        kind = it.kind if it.kind in read else ""
        for name in map(plain_name, it.properties):
            if name in read.get(kind, _OF_A_SHAPE):
                continue
            if _is_a_setting(name, it) if kind else meant(name, _OF_A_SHAPE):
                groups[kind, name].append(it)
    for (kind, name), group in groups.items():
        row = balance.device_rows.get(kind)
        cause = msg('the game ignores the property "{name}"', name=name)
        closest, fix = meant(name, read.get(kind, _OF_A_SHAPE)), None
        if closest and all(closest in it.properties for it in group):
            closest = None  # It is there already, so this one means something else.
        if row and not row.overrides and name in row.model_copy(update={"overrides": True}).object_keys:
            cause = msg('{cause} while the row "{row}" has Overrides off', cause=cause, row=kind)
        elif name in columns(Dispensable) and mode == "platform":
            cause = msg(
                'only_on: "{kind}" can change the way through a stage, so it is there on every difficulty',
                kind=kind,
            )
        elif closest:
            cause = suggesting(cause, closest)
            if all(_can_rename(it.object.own_properties, name, closest) for it in group):
                fix = _renaming(Targets("objects", numbers(group)), name, closest)
        elif kind:
            cause = msg('the property "{name}" does nothing on "{kind}" here', name=name, kind=kind)
        yield of_objects(tmx, group, cause, "ignored", fix)


def _keys_read(mode: Mode, balance: Balance) -> dict[str, tuple[str, ...]]:
    """By each class that counts on that kind of map."""
    if mode == "battle":
        return {GOAL: ()} | dict.fromkeys(balance.units, (*columns(BattleProperties), "name_es"))
    of_enemy = tuple(columns(EnemyProperties))
    read: dict[str, tuple[str, ...]] = dict.fromkeys(MARKERS, ())
    for name, unit in balance.units.items():
        if unit.platform:
            read[name] = tuple(key for key in of_enemy if unit.platform.PATROLS or key not in _OF_A_PATROL)
    for name, row in balance.device_rows.items():
        # What a device brings takes its properties from the device.
        read[name] = row.object_keys + (of_enemy if keys_referring_to(type(row), "unit") else ())
    return read


def _is_a_setting(name: str, it: Listed) -> bool:
    """Not a designer's remark, a blank, or what a tileset says of the object's picture."""
    if name in _REMARKS or name.startswith("_") or it.properties[name] == "":
        return False
    tile = it.object.tile
    described = tile and tile[0].tiles.get(tile[1])
    return not (described and name in described.properties) or name in it.object.own_properties


def _slips(
    properties: Properties, known: tuple[str, ...], owner: Targets
) -> Iterator[tuple[Message, Fix | None]]:
    for name in map(plain_name, properties):
        if closest := meant(name, known):
            cause = suggesting(msg('the game ignores the property "{name}"', name=name), closest)
            yield cause, _renaming(owner, name, closest) if _can_rename(properties, name, closest) else None


def _can_rename(own: Properties, old: str, new: str) -> bool:
    """One that comes from a template is in another file, and one that is already set would be lost."""
    return old in own and new not in own


def _renaming(targets: Targets, old: str, new: str) -> Fix:
    return Fix(msg('Use "{name}"', name=new), RenameProperty(targets, old, new))
