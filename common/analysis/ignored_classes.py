"""Objects that look meant for the game, and that it passes over."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from common.analysis.likeness import meant, suggesting
from common.analysis.repeats import Listed, numbers, of_objects
from common.analysis.standard_rows import is_standard_class, lacking
from common.analysis.terrain_checks import as_terrain
from common.balance import Balance
from common.fixes import Fix, SetClass, Targets
from common.level import Level
from common.problems import Problem, Severity
from common.tables import keys_referring_to
from common.terrain_marks import terrain_among
from common.text import msg, plain_name
from common.tmx import TmxMap
from common.vocabulary import GOAL, HERO, SPAWN


def ignored_classes(
    tmx: TmxMap, objects: Sequence[Listed], level: Level, balance: Balance
) -> Iterator[Problem]:
    classes = _known_classes(level, balance)
    known, used = set(classes), _used_otherwise(level, balance)
    hero = likely_spawn(objects, level, balance)
    by_class: dict[str, list[Listed]] = defaultdict(list)
    by_name: dict[str, list[Listed]] = defaultdict(list)
    for it in objects:
        if it.kind in known or it is hero:
            continue
        name = plain_name(it.object.name)
        if used and (name in used or str(it.object.id) in used):
            continue
        if it.kind and not _is_scenery(it, classes):
            by_class[it.kind].append(it)
        elif not it.kind and name in known:
            by_name[name].append(it)
    for kind, group in by_class.items():
        yield _ignored_class(tmx, kind, group, classes, balance)
    for name, group in by_name.items():
        cause = msg('it has no class, so the game ignores it. Did you mean the class "{name}"?', name=name)
        yield of_objects(tmx, group, cause, "ignored", _giving_class(group, name))


def _known_classes(level: Level, balance: Balance) -> tuple[str, ...]:
    return (*balance.classes, GOAL) if level.mode == "battle" else balance.classes


def likely_spawn(objects: Sequence[Listed], level: Level, balance: Balance) -> Listed | None:
    """On a platform map that has none: the object whose class or name says that the hero starts there."""
    if level.mode == "battle" or level.of_kind(SPAWN):
        return None
    taken = set(balance.classes) - {HERO}
    free = [it for it in objects if it.kind not in taken]

    def says_so(name: str) -> bool:
        return name in (SPAWN, HERO) or (name not in taken and bool(meant(name, (SPAWN,))))

    by_name = (it for it in free if says_so(plain_name(it.object.name)))
    return next((it for it in free if says_so(it.kind)), None) or next(by_name, None)


def no_spawn_but(tmx: TmxMap, hero: Listed) -> Problem:
    cause = msg('no spawn. If the hero starts here, give this object the class "spawn"')
    fix = Fix(msg("Make it the spawn"), SetClass((hero.number,), SPAWN))
    return of_objects(tmx, [hero], cause, "no_spawn", fix, Severity.FATAL)


def _ignored_class(
    tmx: TmxMap, kind: str, group: list[Listed], classes: tuple[str, ...], balance: Balance
) -> Problem:
    cause, fix = msg('the game ignores the class "{name}"', name=group[0].object.class_name.strip()), None
    if kind in balance.terrain and all(it.object.shape not in ("point", "text") for it in group):
        cause, fix = as_terrain(cause, kind, Targets("objects", numbers(group)))
    elif is_standard_class(kind):
        cause, fix = lacking(cause)
    elif closest := meant(kind, classes):
        cause, fix = suggesting(cause, closest), _giving_class(group, closest)
    return of_objects(tmx, group, cause, "ignored", fix)


def _giving_class(group: list[Listed], name: str) -> Fix:
    return Fix(msg('Use "{name}"', name=name), SetClass(numbers(group), name))


def _used_otherwise(level: Level, balance: Balance) -> set[str]:
    """The ids and names of objects that are terrain, or that a device refers to."""
    rows, terrain = balance.device_rows, balance.terrain
    used = {str(it.id) for it in level.marks.objects if terrain_among(it.names, terrain) in terrain}
    for thing in level.things:
        if row := rows.get(thing.kind):
            for key in keys_referring_to(type(row), "object"):
                used.add(plain_name(str(thing.properties.get(key, getattr(row, key)))))
    return used - {""}


def _is_scenery(it: Listed, classes: tuple[str, ...]) -> bool:
    """A tile object is drawn, so it is not lost. Only a class of its own that is nearly ours is suspect."""
    if not (tile := it.object.tile):
        return False
    described = tile[0].tiles.get(tile[1])
    if described and plain_name(described.class_name) == it.kind:
        return True
    return not (is_standard_class(it.kind) or meant(it.kind, classes))
