"""One problem for all the objects that share a mistake, so that a large map stays quick and readable."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple, Self

from common.fixes import Fix
from common.problems import Problem, Severity
from common.text import Message, msg
from common.tmx import Layer, MapObject, Properties, TmxMap

_MOST_OF_A_KIND = 100


class Listed(NamedTuple):
    """An object, with what is slow to ask it twice."""

    number: int
    """Its place in `TmxMap.objects`."""
    object: MapObject
    kind: str
    properties: Properties

    @classmethod
    def of(cls, number: int, it: MapObject) -> Self:
        return cls(number, it, it.kind, it.properties)


def listed_objects(tmx: TmxMap) -> list[Listed]:
    return [Listed.of(number, it) for number, it in enumerate(tmx.objects)]


def numbers(group: Iterable[Listed]) -> tuple[int, ...]:
    return tuple(it.number for it in group)


def of_objects(
    tmx: TmxMap,
    group: Sequence[Listed],
    cause: Message,
    code: str,
    fix: Fix | None = None,
    severity: Severity = Severity.WARNING,
) -> Problem:
    """It names the first of them."""
    first = group[0].object
    place = msg('object {id} "{name}"', id=first.id, name=first.name.strip() or group[0].kind)
    if not (first.name.strip() or group[0].kind):
        place = msg("object {id}", id=first.id)
    if len(group) > 1:
        place = msg("{first} and {count} more", first=place, count=len(group) - 1)
    x, y = first.feet
    return Problem(severity, tmx.path, cause, place, first.id, (round(x), round(y)), code, fix)


def of_layer(tmx: TmxMap, layer: Layer, cause: Message, code: str, fix: Fix | None = None) -> Problem:
    place = msg('layer "{name}"', name=layer.name)
    return Problem(Severity.WARNING, tmx.path, cause, place, code=code, fix=fix)


def first_few(problems: Iterator[Problem]) -> Iterator[Problem]:
    """Each costs a search for the name that was meant, so the rest are not made."""
    yield from islice(problems, _MOST_OF_A_KIND)
    if more := next(problems, None):
        cause = msg("there are more problems like these. The first {limit} are listed", limit=_MOST_OF_A_KIND)
        yield Problem(more.severity, more.file, cause, code="too_many")
