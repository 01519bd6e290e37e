"""Changes to any number of values, and new rows, each as one undo step."""

from common.balance import Balance
from common.errors import InputError
from common.tables import Table, columns, validate
from common.text import msg, plain_name
from editor.balance.tables.cells import Values
from editor.balance.tables.schema import (
    BEHAVIOURS,
    KINDS,
    PLATFORM,
    ROW_SECTIONS,
    example_of,
    is_tag,
    keys_of,
    nests_of,
    row_at,
    shipped_table,
    variants_at,
)
from editor.documents import BalanceDocument, Key
from editor.documents.references import is_class, rows_named_by
from game.language import _

_NOT_COPIED = ("name", "name_es", "given_name", "given_name_es")


def apply_changes(
    document: BalanceDocument, changes: Values, text: str, new_rows: Values | None = None
) -> None:
    """Raises `InputError`, and changes nothing, if the table would not be valid."""
    rows = new_rows or {}
    document.set_all({**rows, **_spelt_out(changes, with_rows(document.table, rows))}, text)


def add_row(document: BalanceDocument, section: str, name: str, kind: str = "") -> None:
    row = new_row(document.table, section, name, kind)
    document.set_all({(section, plain_name(name)): row}, _("Add {name}").format(name=name))


def new_row(balance: Balance, section: str, name: str, kind: str = "") -> dict[str, object]:
    """Where rows have kinds, it starts with the numbers and the look of the first of `kind`."""
    free_id(balance, section, name)
    if section in KINDS:
        row = {KINDS[section].tag.key: kind, **_example(KINDS[section].rows[kind], balance)}
    else:
        sprite, usual = next(iter(balance.units.values())).sprite, usual_abilities(balance)
        blank: dict[str, dict[str, object]] = {
            "units": {"sprite": sprite, "hp": 5, "atk": 3, "spd": 4, "move": 4, "abilities": usual},
            "abilities": {"effect": "damage", "min_range": 1, "max_range": 1},
        }
        row = blank.get(section) or example_of(ROW_SECTIONS[section][0])
    return _named(section, name, row)


def usual_abilities(balance: Balance) -> tuple[str, ...]:
    """Those that at least half of the units with any have."""
    lists = [it.abilities for it in balance.units.values() if it.abilities]
    return tuple(it for it in balance.abilities if 2 * sum(it in own for own in lists) >= max(len(lists), 1))


def with_rows(balance: Balance, rows: Values) -> Balance:
    """Raises `InputError` if they make no valid table."""
    if not rows:
        return balance
    data = balance.model_dump(by_alias=True)
    for (section, name), row in rows.items():
        data[section][name] = row
    return validate(Balance, data)


def copy_row(document: BalanceDocument, section: str, source: str, name: str) -> None:
    row = document.get((section, source))
    assert isinstance(row, dict)
    append_row(document, section, name, row, _("Copy {name}").format(name=source))


def free_id(balance: Balance, section: str, typed: str, old: str = "") -> str:
    """`old` is the id that the row has had."""
    name = plain_name(typed)
    if name in getattr(balance, section):
        raise InputError(None, msg("another row has this id"))
    if is_class(balance, section, old) and name in (*balance.device_rows, *balance.units):
        raise InputError(None, msg("objects of this class already mean something else"))
    return name


def append_row(document: BalanceDocument, section: str, name: str, row: dict[str, object], text: str) -> None:
    """It goes last, so that no ability's numeric id changes."""
    document.set_all({(section, free_id(document.table, section, name)): _named(section, name, row)}, text)


def _named(section: str, name: str, row: dict[str, object]) -> dict[str, object]:
    named = {"name": name} if "name" in ROW_SECTIONS[section][0].model_fields else {}
    return named | {key: value for key, value in row.items() if key not in _NOT_COPIED}


def _spelt_out(changes: Values, balance: Balance) -> dict[Key, object]:
    """A new kind or behaviour brings the numbers that it needs, and takes away the rest."""
    spelt: dict[Key, object] = {}
    for key in filter(is_tag, changes):
        spelt |= _switched(key[:-1], str(changes[key]), balance)
    gone = [key for key, value in spelt.items() if value is None]
    return spelt | {key: value for key, value in changes.items() if key[:-1] not in gone}


def _switched(place: Key, kind: str, balance: Balance) -> dict[Key, object]:
    variants, old = variants_at(place), row_at(balance, place)
    assert variants
    if kind not in variants.rows:
        return {place: None}
    if len(place) > 3:
        return {(*place, key): None for key in _unshared(old, variants.rows[kind]) - {variants.tag.key}}
    example = _example(variants.rows[kind], balance)
    if old is None:
        return {place: {variants.tag.key: kind, **example}} if place[2:] == (PLATFORM,) else {}
    had, has = keys_of(type(old)), keys_of(variants.rows[kind])
    values = old.model_dump(by_alias=True, exclude_unset=True)
    needed = {key for key, (_column, info) in columns(variants.rows[kind]).items() if info.is_required()}
    kept = {key: getattr(old, key) for key in had & needed - values.keys()}
    added = {key: value for key, value in example.items() if key not in had}
    return {(*place, key): value for key, value in (dict.fromkeys(had - has) | kept | added).items()}


def _unshared(old: Table | None, new: type[Table]) -> set[str]:
    """A part keeps only what means the same to its new kind: a walk's speed is no speed for a rush."""
    if old is None or type(old) is new:
        return set()
    had, has = columns(type(old)), columns(new)
    same = {
        it
        for it in had.keys() & has.keys()
        if (had[it][0], had[it][1].default) == (has[it][0], has[it][1].default)
    }
    return keys_of(type(old)) - same


def _example(row: type[Table], balance: Balance) -> dict[str, object]:
    """Less any id that the project has no row for. A new row has no old maps to keep from overriding it."""
    example = example_of(row, balance, shipped_table())
    for key in nests_of(row) if row in BEHAVIOURS.rows.values() else ():
        example.pop(key, None)  # Another enemy's parts and loot are no start for this one.
    for key, (column, _info) in columns(row).items():
        known, value = rows_named_by(balance, column.refers_to), example.get(key)
        if key == "overrides" or (known is not None and isinstance(value, str) and value not in known):
            example.pop(key, None)
    return example
