"""Changes to any number of values, and new rows, each as one undo step."""

from common.balance import AbilityRow, Balance, ItemRow, UnitRow
from common.errors import InputError
from common.project import Project
from common.tables import Table
from common.text import msg, plain_name
from editor.balance.tables.cells import BEHAVIOUR, BEHAVIOURS, NO_BEHAVIOUR, Values, values_of
from editor.documents import BalanceDocument, Key
from editor.documents.toml_edits import put
from game.language import _


def apply_changes(document: BalanceDocument, changes: Values, text: str) -> None:
    """Raises `InputError`, and changes nothing, if the table would not be valid."""
    with document.edit(text) as toml:
        for key, value in _spelt_out(changes, document.table).items():
            put(toml, key, value)


def add_row(document: BalanceDocument, section: str, name: str) -> None:
    sprite = next(iter(document.table.units.values())).sprite
    blank: dict[str, Table] = {
        "units": UnitRow(name=name, sprite=sprite, hp=5, atk=3, spd=4, move=4),
        "abilities": AbilityRow(name=name, effect="damage", min_range=1, max_range=1),
        "items": ItemRow(name=name),
    }
    row = blank[section].model_dump(by_alias=True, exclude_defaults=True)
    key = section, free_id(document.table, section, name)
    apply_changes(document, {key: row}, _("Add {name}").format(name=name))


def copy_row(document: BalanceDocument, section: str, source: str, name: str) -> None:
    """The copy goes last, so that no ability's numeric id changes."""
    row = document.get((section, source))
    assert isinstance(row, dict)
    row = {"name": name, **{key: value for key, value in row.items() if key not in ("name", "name_es")}}
    key = section, free_id(document.table, section, name)
    apply_changes(document, {key: row}, _("Copy {name}").format(name=source))


def free_id(balance: Balance, section: str, typed: str) -> str:
    name = plain_name(typed)
    if name in getattr(balance, section):
        raise InputError(None, msg("another row has this id"))
    return name


def _spelt_out(changes: Values, balance: Balance) -> dict[Key, object]:
    """A new behaviour brings the numbers that it needs, and takes away those that it has no use for."""
    spelt: dict[Key, object] = {}
    for key, value in changes.items():
        if key[-1] == BEHAVIOUR.key and len(key) > 2:
            spelt |= _behaving(key[1], str(value), balance)
    return spelt | {key: value for key, value in changes.items() if key[2:] != ("platform", BEHAVIOUR.key)}


def _behaving(unit: str, behaviour: str, balance: Balance) -> dict[Key, object]:
    section = "units", unit, "platform"
    if behaviour == NO_BEHAVIOUR:
        return {section: None}
    model = _example_of(behaviour, balance) or _example_of(
        behaviour, Balance.load(Project.bundled().balance_file)
    )
    if unit not in balance.units or not balance.units[unit].platform:
        return {section: {BEHAVIOUR.key: behaviour, **model}}
    own = _section(balance, section)
    dropped: dict[str, object] = {key: None for key in own if key not in model}
    added = {key: value for key, value in model.items() if key not in own}
    return {(*section, key): value for key, value in {**dropped, **added, BEHAVIOUR.key: behaviour}.items()}


def _example_of(behaviour: str, balance: Balance) -> dict[str, object]:
    alike = (name for name, row in balance.units.items() if type(row.platform) is BEHAVIOURS[behaviour])
    return next((_section(balance, ("units", name, "platform")) for name in alike), {})


def _section(balance: Balance, above: Key) -> dict[str, object]:
    return {key[-1]: value for key, value in values_of(balance).items() if key[:-1] == above}
