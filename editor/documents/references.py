"""What can name a row, in the table and on a map. It all comes from the schemas' `refers_to`."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from common.balance import NO_ITEM, Balance
from common.balance.named import NamedRow
from common.tables import Table, columns
from common.tactics.briefing import BattleMapProperties
from common.vocabulary import NO_TERRAIN, TERRAIN, BattleProperties, EnemyProperties
from editor.documents.row_change import RowChange

Key = tuple[str, ...]


class _Section(NamedTuple):
    references: tuple[str, ...]
    """The values of `refers_to` that mean one of its rows."""
    named_by: str = ""
    """A property that names a row on any tile, object or layer."""
    blank: str = ""


SECTIONS = {
    "units": _Section(("unit",)),
    "abilities": _Section(("ability",)),
    "items": _Section(("item", "weapon", "armor"), blank=NO_ITEM),
    "devices": _Section(("device",)),
    "pickups": _Section(()),
    "terrain": _Section(("terrain",), named_by=TERRAIN, blank=NO_TERRAIN),
    "shots": _Section(("shot",)),
    "statuses": _Section(("status",)),
    "difficulties": _Section(("difficulty",)),
}
_UNNAMED = _Section(())
_PICKUP = "pickup"
"""It names a class, which may be a row of `[pickups]` or of `[items]`."""

_NUMBER = "number"
"""A difficulty's key, such as `units.demon.hp`, whose second word is an id."""


class Mention(NamedTuple):
    value: str | tuple[str, ...] | Mapping[str, object]
    reference: str

    @property
    def ids(self) -> list[str]:
        return [it for it in ([self.value] if isinstance(self.value, str) else self.value) if it]

    def replacing(self, old: str, new: str | None) -> object:
        """The value with another id in place of `old`, or with none."""
        if isinstance(self.value, str):
            return self.value.replace(f".{old}.", f".{new}.", 1) if new and self.reference == _NUMBER else new
        names = {it: name for it in self.value if (name := new if it == old else it)}
        if isinstance(self.value, tuple):
            return [names[it] for it in self.value if it in names]
        return {name: self.value[it] for it, name in names.items()}


def is_class(balance: Balance, section: str, name: str = "") -> bool:
    """Whether objects have a row's id as their class. With no `name`, whether a new row's would."""
    if section == "items":
        row = balance.pickup_classes.get(name)
        return row is not None and row.FOR_ITEMS
    if section == "pickups":
        return name not in balance.pickups or not balance.pickups[name].FOR_ITEMS
    return section in ("units", "devices")


def references_to(balance: Balance, section: str, name: str) -> tuple[str, ...]:
    """The values of `refers_to` that can mean this row."""
    is_pickup = name in balance.pickup_classes and is_class(balance, section, name)
    return SECTIONS.get(section, _UNNAMED).references + (_PICKUP,) * is_pickup


def rows_named_by(balance: Balance, reference: str | None) -> Mapping[str, NamedRow] | None:
    """`None` if that value of `refers_to` means something other than a row."""
    if reference == _PICKUP:
        classes = balance.pickup_classes.items()
        return {name: balance.items[name] if row.FOR_ITEMS else row for name, row in classes}
    return next((getattr(balance, name) for name, it in SECTIONS.items() if reference in it.references), None)


def mentions(balance: Balance, section: str, name: str) -> Iterator[tuple[Key, Mention]]:
    """Each value that names a row, however deep in the table's sections and lists."""
    references = references_to(balance, section, name)
    yield from (
        (key, it) for key, it in _mentions(balance, ()) if it.reference in references and name in it.ids
    )
    for difficulty, row in balance.difficulties.items():
        for at, line in enumerate(row.changes):
            if line.path[:2] == (section, name):
                yield ("difficulties", difficulty, "changes", str(at), "key"), Mention(line.key, _NUMBER)


def named_in(table: Table) -> Iterator[tuple[Key, str, str]]:
    """Each name in it, after its key and its `refers_to`."""
    return ((key, it.reference, name) for key, it in _mentions(table, ()) for name in it.ids)


def ids_in(row: Table) -> Iterator[tuple[str, str]]:
    """All that a row names, each after its `refers_to`."""
    return ((reference, name) for _key, reference, name in named_in(row))


def deletion_of(balance: Balance, section: str, name: str) -> RowChange:
    """With `new` set, it is a rename."""
    own, references = SECTIONS.get(section, _UNNAMED), references_to(balance, section, name)
    readers: dict[str, list[str]] = {
        key: [*balance.units]
        for it in (BattleProperties, EnemyProperties)
        for key in _referring(it, references)
    }
    for kind, row in balance.device_rows.items():
        for key in (it for it in _referring(type(row), references) if it in row.object_keys):
            readers.setdefault(key, []).append(kind)
    anywhere = {own.named_by: None} if own.named_by else {}
    of_battles = _referring(BattleMapProperties, references)
    return RowChange(
        section, name, None, is_class(balance, section, name), {**readers, **anywhere}, own.blank, of_battles
    )


def _mentions(holder: object, above: Key) -> Iterator[tuple[Key, Mention]]:
    parts: Mapping[str, object] = {}
    if isinstance(holder, Table):
        fields = type(holder).model_fields
        parts = {field.alias or key: getattr(holder, key) for key, field in fields.items()}
        for key, (column, _info) in columns(type(holder)).items():
            if column.refers_to and isinstance(value := parts[key], str | tuple | Mapping):
                yield (*above, key), Mention(value, column.refers_to)
    elif isinstance(holder, Mapping):
        parts = holder
    elif isinstance(holder, tuple):
        parts = {str(at): it for at, it in enumerate(holder)}
    for key, part in parts.items():
        yield from _mentions(part, (*above, key))


def _referring(table: type[Table], references: tuple[str, ...]) -> list[str]:
    return [key for key, (it, _) in columns(table).items() if it.refers_to in references]
