"""Names that are nearly ones that the game knows, and that it therefore ignores."""

from collections.abc import Collection, Iterator
from functools import lru_cache

from common.balance import Balance
from common.level import Level, is_solid
from common.problems import Problem, Severity
from common.tables import columns
from common.tactics.briefing import BattleMapProperties
from common.text import Message, msg, nearest, plain_name
from common.tmx import TmxMap
from common.vocabulary import (
    FIXED_CLASSES,
    GOAL,
    SIGN,
    TERRAIN_LAYER,
    BattleProperties,
    EnemyProperties,
    SignProperties,
)

_ALIKE = 0.75
_MAP_PROPERTIES = ("mode", "music")
_LAYER_PROPERTIES = ("solid", "foreground")
# Words that a designer would fairly expect to work, however unlike ours they are spelt.
_MEANT = {"abilities": "habilidades", "defence": "def", "defense": "def", "attack": "atk", "speed": "spd"}


def near_misses(tmx: TmxMap, level: Level, balance: Balance) -> Iterator[Problem]:
    is_battle = level.mode == "battle"
    of_map = (*_MAP_PROPERTIES, *(columns(BattleMapProperties) if is_battle else ()))
    for cause in _misspelt_properties(tmx.properties, of_map):
        yield Problem(Severity.WARNING, level.path, cause)
    yield from _in_layers(tmx)
    classes = (*FIXED_CLASSES, *balance.units, *([GOAL] if is_battle else []))
    of_unit = tuple(columns(BattleProperties if is_battle else EnemyProperties))
    of_class = {SIGN: tuple(columns(SignProperties)), **dict.fromkeys(balance.units, of_unit)}
    for thing in level.things:
        if meant := _meant(thing.kind, classes):
            cause = msg(
                'the game ignores the class "{name}". Did you mean "{closest}"?',
                name=thing.kind,
                closest=meant,
            )
            yield level.problem(Severity.WARNING, thing, cause)
        for cause in _misspelt_properties(thing.properties, of_class.get(thing.kind, ())):
            yield level.problem(Severity.WARNING, thing, cause)
    for it in tmx.objects:
        if plain_name(it.name) in classes and not it.kind:
            cause = msg(
                'it has no class, so the game ignores it. Did you mean the class "{name}"?',
                name=plain_name(it.name),
            )
            place = msg('object {id} "{name}"', id=it.id, name=it.name)
            yield Problem(
                Severity.WARNING, level.path, cause, place, it.id, (round(it.feet[0]), round(it.feet[1]))
            )


def _in_layers(tmx: TmxMap) -> Iterator[Problem]:
    not_solid = {layer for layer in tmx.tile_layers if not is_solid(layer)}
    for layer in tmx.all_layers:
        causes = list(_misspelt_properties(layer.properties, _LAYER_PROPERTIES))
        if layer in not_solid and _meant(plain_name(layer.name), (TERRAIN_LAYER,)):
            causes.append(msg('its tiles are not solid. Did you mean "{closest}"?', closest=TERRAIN_LAYER))
        for cause in causes:
            yield Problem(Severity.WARNING, tmx.path, cause, msg('layer "{name}"', name=layer.name))


def _misspelt_properties(names: Collection[str], known: tuple[str, ...]) -> Iterator[Message]:
    for name in names:
        if meant := _meant(plain_name(name), known):
            yield msg(
                'the game ignores the property "{name}". Did you mean "{closest}"?', name=name, closest=meant
            )


@lru_cache(maxsize=1024)
def _meant(name: str, known: tuple[str, ...]) -> str | None:
    if name in known:
        return None
    if _MEANT.get(name) in known:
        return _MEANT[name]
    swapped = (it for it in known if sorted(it) == sorted(name))
    return nearest(name, known, _ALIKE) or next(swapped, None)
