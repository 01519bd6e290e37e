"""What the inspector shows of the selected things."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, partial

from common.balance import overrides
from common.balance.growth import grown
from common.level import read_leniently
from common.tables import PIXELS, Table, column
from common.tactics.roster import default_team
from common.tactics.stats import Stats
from common.text import N_, name_list
from common.tmx import MapObject
from common.vocabulary import BattleProperties
from editor.forms.choices import Choices
from editor.forms.fields import Field, Kind, fields_of
from editor.level.edits.placement import PATROL_KEYS, contents_of, no_footing, resize
from editor.level.inspector.custom import property_adder
from editor.level.inspector.device_rows import device_rows
from editor.level.inspector.rows import Row, Section, other_rows, property_row
from editor.level.inspector.terrain import TERRAIN_KEYS
from editor.level.model.catalogue import Placeable, Rest
from editor.level.model.object_items import ObjectItem
from editor.level.model.objective import PART_KEYS
from editor.level.model.session import MapSession
from game.language import _, ngettext

_FAR = 10_000_000


class _ThingForm(Table):
    name: str = column(N_("Name"), N_("What messages and battles call it. It may be empty"))
    name_es: str = column(N_("Spanish name"), N_("What players see in Spanish. Empty: the name"))
    kind: str = column(N_("Class"), N_("What it is"))
    x: float = column(N_("X"), N_("Where its feet are, from the left"), -_FAR, _FAR, PIXELS)
    y: float = column(N_("Y"), N_("Where its feet are, from the top"), -_FAR, _FAR, PIXELS)
    width: float = column(N_("Width"), N_("It grows to the right"), 1, _FAR, PIXELS)
    height: float = column(N_("Height"), N_("It grows upwards"), 1, _FAR, PIXELS)
    across: int = column(N_("Column"), N_("Its cell, from the left"), -_FAR, _FAR)
    down: int = column(N_("Row"), N_("Its cell, from the top"), -_FAR, _FAR)


def thing_sections(session: MapSession, things: Sequence[MapObject]) -> list[Section]:
    """What is most often edited comes first, so that a small screen shows it without scrolling."""
    placeables = [session.catalogue.get(kind) for kind in dict.fromkeys(thing.kind for thing in things)]
    layers = list({thing.layer for thing in things})
    title = placeables[0].name if placeables[0] else _("Object")
    if len(things) > 1:
        title = ngettext("{count} thing", "{count} things", len(things)).format(count=len(things))
    name, *identity = _identity_rows(session, things, all(it and it.rest is Rest.CELL for it in placeables))
    schemas = {placeable and placeable.properties for placeable in placeables}
    are_devices = len(schemas) == 1 and all(it and it.device for it in placeables)
    known, looks = (
        device_rows(session, things) if are_devices else (_schema_rows(session, things, placeables), [])
    )
    note = _("Grey values are the balance table's") if known else ""
    if not any(placeables):
        note = _("The game does not use objects of this class, and the map keeps them")
    read = [row.field.key for row in known + identity if row.overridden is not None]
    read += [key for it in placeables if it and it.device for key in it.device.row.object_keys]
    read += TERRAIN_KEYS
    others = other_rows(things, read)
    return [
        Section(title, [*known, name] if are_devices else [name, *known], note, layers),
        Section(_("On the map"), identity, "", layers),
        *([Section(_("Look and sound"), looks, "", layers)] if looks else []),
        Section(_("Other properties"), others, "", layers, adder=property_adder(session, things, read)),
    ]


def _schema_rows(
    session: MapSession, things: Sequence[MapObject], placeables: list[Placeable | None]
) -> list[Row]:
    """The properties that the game reads, if it reads the same ones of all these things."""
    schemas = {placeable and placeable.properties for placeable in placeables}
    if len(schemas) > 1 or not (schema := schemas.pop()):
        return []
    of_kind = {placeable.kind: placeable for placeable in placeables if placeable}
    at_level = cache(lambda kind, level: _inherited(session, of_kind[kind], level))
    inherited = [at_level(thing.kind, _own_level(thing)) for thing in things]
    patrols, choices, rows = (
        all(placeable and placeable.patrols for placeable in placeables),
        Choices(session.balance),
        [],
    )
    for it in sorted(
        Field.all(schema), key=lambda it: (it.key not in PART_KEYS, it.kind is not Kind.SOME_OF)
    ):
        if patrols or it.key not in PATROL_KEYS:
            shown = replace(it, blank=_("to a wall or ledge")) if it.key in PATROL_KEYS else it
            usual = [values.get(it.key) for values in inherited]
            row = property_row(shown, things, usual)
            if it.key in overrides.of_unit("", in_battle=True):
                row = replace(row, write=partial(_write_where_it_differs, row.write, it.key, things, usual))
            nothing = {"": _("None")} if it.options and not any(usual) else {}
            rows.append(replace(row, choices=nothing | choices.of(it)))
    return rows


def _write_where_it_differs(
    write: Callable[[object], None],
    key: str,
    things: Sequence[MapObject],
    usual: Sequence[object],
    value: object,
) -> None:
    """An override that says what the table says would only keep the unit from following the table."""
    write(value)
    for thing, same in zip(things, usual, strict=True):
        own = thing.own_properties.get(key)
        is_same = (
            {*name_list(own)} == {*same} if isinstance(same, tuple) and isinstance(own, str) else own == same
        )
        if is_same and key not in thing.inherited_properties:
            thing.remove_property(key)


def _own_level(thing: MapObject) -> int | None:
    return read_leniently({"level": thing.properties.get("level")}, BattleProperties)[0].level


def _identity_rows(session: MapSession, things: Sequence[MapObject], are_units: bool) -> list[Row]:
    fields, tmx = fields_of(_ThingForm), session.tmx

    def each(write: Callable[[MapObject, str], None], value: object) -> None:
        for thing in things:
            write(thing, str(value))

    def place(axis: int, unit: float, middle: float, value: object) -> None:
        if not isinstance(value, int | float):
            return
        gaps = ((value + middle) * unit - (it.centre if middle else it.feet)[axis] for it in things)
        shifts = {it: (0, gap) if axis else (gap, 0) for it, gap in zip(things, gaps, strict=True)}
        points = [(it.centre[0] + x, it.centre[1] + y) for it, (x, y) in shifts.items()]
        if are_units and session.refuses(no_footing(session, points, moving=things)):
            return
        for thing, shift in shifts.items():
            for it in filter(None, (thing, session.devices.own_path(thing))):
                it.move_by(*shift)

    classes = {kind: it.name for kind, it in session.catalogue.items()}
    rows = [
        Row(fields["name"], [it.name for it in things], partial(each, MapObject.rename)),
        Row(
            replace(fields["kind"], kind=Kind.ONE_OF),
            [it.class_name for it in things],
            partial(each, MapObject.set_class),
            choices=classes,
        ),
    ]
    if are_units:
        rows.insert(1, property_row(fields["name_es"], things, [None] * len(things)))
        for axis, (key, side) in enumerate((("across", tmx.tile_width), ("down", tmx.tile_height))):
            rows.append(
                Row(fields[key], [it.centre[axis] // side for it in things], partial(place, axis, side, 0.5))
            )
    else:
        rows += [
            Row(fields[key], [it.feet[axis] for it in things], partial(place, axis, 1, 0))
            for axis, key in enumerate("xy")
        ]
    items = session.object_index.of(things)
    return rows + (_size_rows(session, items) if items and all(it.is_resizable for it in items) else [])


def _size_rows(session: MapSession, items: list[ObjectItem]) -> list[Row]:
    def write(key: str, value: object) -> None:
        for item in items:
            old, side = item.box, float(str(value))
            box = (
                old._replace(width=side) if key == "width" else old._replace(y=old.bottom - side, height=side)
            )
            resize(item, box, contents_of(session, item))

    fields = fields_of(_ThingForm)
    return [
        Row(fields[key], [getattr(it.box, key) for it in items], partial(write, key))
        for key in ("width", "height")
    ]


def _inherited(session: MapSession, placeable: Placeable, level: int | None) -> dict[str, object]:
    """What the rules use for a property that an object of that `level` leaves out."""
    unit = session.balance.units.get(placeable.kind)
    if unit is None:
        return {}
    if placeable.rest is not Rest.CELL:
        usual_patrol = getattr(unit.platform, "patrol", None)
        hp = grown(unit.hp, unit.growth.hp, max((level or 0) - unit.level, 0))
        return {"level": unit.level, "hp": hp, **dict.fromkeys(PATROL_KEYS, usual_patrol)}
    stats = Stats.of(placeable.kind, session.balance, BattleProperties(level=level))
    return {key: getattr(stats, key) for key in ("hp", "atk", "mp", "spd", "move")} | {
        "level": unit.level,
        "team": default_team(placeable.kind, session.balance),
        "habilidades": stats.abilities,
        "def": stats.def_,
        "weapon": stats.weapon_id,
        "armor": stats.armor_id,
        "round": 1,
        "stance": "charge",
    }
