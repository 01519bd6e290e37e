"""What can name a row, in the table and on a map. It all comes from the schemas' `refers_to`."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from common.balance import NO_ITEM, Balance
from common.tables import Table, columns
from common.vocabulary import BattleProperties, EnemyProperties
from editor.documents.row_change import RowChange

Key = tuple[str, ...]


class _Section(NamedTuple):
    references: tuple[str, ...]
    """The values of `refers_to` that mean one of its rows."""
    is_class: bool = False
    """Whether a row's id is the class of objects. Their properties override the row's columns."""
    properties: tuple[type[Table], ...] = ()
    """What those objects read in place of that."""
    named_by: str = ""
    """A property that names a row on any tile, object or layer."""
    blank: str = ""


SECTIONS = {
    "units": _Section(("unit",), is_class=True, properties=(BattleProperties, EnemyProperties)),
    "abilities": _Section(("ability",)),
    "items": _Section(("item", "weapon", "armor"), blank=NO_ITEM),
    "devices": _Section(("device",), is_class=True),
    "pickups": _Section(("pickup",), is_class=True),
    "terrain": _Section(("terrain",), named_by="terrain", blank="none"),
    "shots": _Section(("shot",)),
    "statuses": _Section(("status",)),
}


class Mention(NamedTuple):
    value: str | tuple[str, ...]
    is_required: bool


def mentions(holder: object, section: str, name: str, above: Key = ()) -> Iterator[tuple[Key, Mention]]:
    """Each value that names a row, however deep in the sections and lists of `holder`."""
    parts: Mapping[str, object] = {}
    if isinstance(holder, Table):
        fields = type(holder).model_fields
        parts = {field.alias or key: getattr(holder, key) for key, field in fields.items()}
        for key in _referring(type(holder), section):
            value = parts[key]
            if isinstance(value, str | tuple) and name in (value if isinstance(value, tuple) else [value]):
                yield (*above, key), Mention(value, columns(type(holder))[key][1].is_required())
    elif isinstance(holder, Mapping):
        parts = holder
    elif isinstance(holder, tuple):
        parts = {str(at): it for at, it in enumerate(holder)}
    for key, part in parts.items():
        yield from mentions(part, section, name, (*above, key))


def deletion_of(balance: Balance, section: str, name: str) -> RowChange:
    """With `new` set, it is a rename."""
    own = SECTIONS[section]
    readers: dict[str, list[str]] = {}
    for placed, about in SECTIONS.items():
        for kind, row in getattr(balance, placed, {}).items() if about.is_class else ():
            for key in {it for table in about.properties or [type(row)] for it in _referring(table, section)}:
                readers.setdefault(key, []).append(kind)
    anywhere = {own.named_by: None} if own.named_by else {}
    return RowChange(section, name, None, own.is_class, {**readers, **anywhere}, own.blank)


def _referring(table: type[Table], section: str) -> list[str]:
    return [key for key, (it, _) in columns(table).items() if it.refers_to in SECTIONS[section].references]
