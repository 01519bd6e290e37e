"""What the inspector shows of things, of a layer and of the map, and how each value is written back."""

import dataclasses
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

from common.level import is_solid
from common.tables import CHANCE, PIXELS, TIMES, Column, Table, column
from common.tactics.roster import default_team
from common.tactics.stats import Stats
from common.text import N_, plain_name
from common.tmx import ImageLayer, Layer, MapObject, Properties, TileLayer, TmxMap
from common.vocabulary import TERRAIN_LAYER, Mode
from editor.forms.choices import Choices
from editor.forms.editors import Tick
from editor.forms.fields import Field, Kind
from editor.level.catalogue import Entry, Rest
from editor.level.desk import Desk
from editor.level.things import PATROL_KEYS
from game.language import _, ngettext

_FAR = 10_000_000

_Owner = MapObject | Layer | TmxMap


class _ThingForm(Table):
    name: str = column(N_("Name"), N_("What messages and battles call it. It may be empty"))
    name_es: str = column(N_("Spanish name"), N_("What players see in Spanish. Empty: the name"))
    kind: str = column(N_("Class"), N_("What it is"))
    x: float = column(N_("X"), N_("Where its feet are, from the left"), -_FAR, _FAR, PIXELS)
    y: float = column(N_("Y"), N_("Where its feet are, from the top"), -_FAR, _FAR, PIXELS)
    across: int = column(N_("Column"), N_("Its cell, from the left"), -_FAR, _FAR)
    down: int = column(N_("Row"), N_("Its cell, from the top"), -_FAR, _FAR)


class _LayerForm(Table):
    name: str = column(N_("Name"), N_('A tile layer named "terrain" is always solid'))
    solid: bool = column(N_("Solid"), N_("Nothing passes through its tiles"))
    foreground: bool = column(N_("Foreground"), N_("It is drawn in front of the characters"))
    opacity: float = column(N_("Opacity"), N_("How much it hides what is behind it"), 0, 1, CHANCE)
    parallax_x: float = column(
        N_("Parallax X"), N_("How fast it scrolls. Less than 1 looks far away"), -10, 10, TIMES
    )
    parallax_y: float = column(
        N_("Parallax Y"), N_("How fast it scrolls. Less than 1 looks far away"), -10, 10, TIMES
    )
    repeat_x: bool = column(N_("Repeat X"), N_("Its image repeats to the left and right"))
    repeat_y: bool = column(N_("Repeat Y"), N_("Its image repeats up and down"))


class _MapForm(Table):
    mode: Mode = column(N_("Mode"), N_("Which kind of stage it is"))
    music: str = column(N_("Music"), N_("A loop from assets/music"))


@dataclass(frozen=True, slots=True)
class Row:
    field: Field
    values: Sequence[object]
    """One for each thing shown."""
    write: Callable[[object], None]
    """Called inside an edit. `None` resets it."""
    overridden: bool | None = None
    choices: Mapping[str, str] = dataclasses.field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Section:
    title: str
    rows: list[Row]
    note: str = ""
    layers: Sequence[Layer | None] = ()
    """While any of these is locked or hidden, it cannot be edited."""


def sections(desk: Desk) -> list[Section]:
    if things := desk.document.selection:
        return _thing_sections(desk, things)
    layer = desk.document.layer
    return [_map_section(desk), *([_layer_section(layer)] if layer else [])]


def _thing_sections(desk: Desk, things: Sequence[MapObject]) -> list[Section]:
    """What is most often edited comes first, so that a small screen shows it without scrolling."""
    entries = [desk.catalogue.get(kind) for kind in dict.fromkeys(thing.kind for thing in things)]
    layers = list({thing.layer for thing in things})
    title = entries[0].name if entries[0] else _("Object")
    if len(things) > 1:
        title = ngettext("{count} thing", "{count} things", len(things)).format(count=len(things))
    name, *identity = _identity_rows(desk, things, all(it and it.rest is Rest.CELL for it in entries))
    known = _schema_rows(desk, things, entries)
    note = _("Grey values are the balance table's") if known and things[0].kind in desk.balance.units else ""
    if not any(entries):
        note = _("The game does not use objects of this class, and the map keeps them")
    others = _other_rows(things, [row.field.key for row in known + identity if row.overridden is not None])
    return [
        Section(title, [name, *known], note, layers),
        Section(_("On the map"), identity, "", layers),
        *([Section(_("Other properties"), others, "", layers)] if others else []),
    ]


def _schema_rows(desk: Desk, things: Sequence[MapObject], entries: list[Entry | None]) -> list[Row]:
    """The properties that the game reads, if it reads the same ones of all these things."""
    schemas = {entry and entry.properties for entry in entries}
    if len(schemas) > 1 or not (schema := schemas.pop()):
        return []
    inherited = {entry.kind: _inherited(desk, entry) for entry in entries if entry}
    patrols, choices, rows = all(entry and entry.patrols for entry in entries), Choices(desk.balance), []
    for it in sorted(Field.all(schema), key=lambda it: it.kind is not Kind.SOME_OF):
        if patrols or it.key not in PATROL_KEYS:
            shown = replace(it, blank=_("to a wall or ledge")) if it.key in PATROL_KEYS else it
            row = _property_row(shown, things, [inherited[thing.kind].get(it.key) for thing in things])
            rows.append(replace(row, choices=choices.of(it)))
    return rows


def _identity_rows(desk: Desk, things: Sequence[MapObject], are_units: bool) -> list[Row]:
    fields, tmx = _fields(_ThingForm), desk.tmx

    def each(write: Callable[[MapObject, str], None], value: object) -> None:
        for thing in things:
            write(thing, str(value))

    def place(axis: int, unit: float, middle: float, value: object) -> None:
        for thing in things if isinstance(value, int | float) else ():
            shift = (float(str(value)) + middle) * unit - (thing.centre if middle else thing.feet)[axis]
            thing.move_by(*((0, shift) if axis else (shift, 0)))

    classes = {kind: it.name for kind, it in desk.catalogue.items()}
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
        rows.insert(1, _property_row(fields["name_es"], things, [None] * len(things)))
        for axis, (key, side) in enumerate((("across", tmx.tile_width), ("down", tmx.tile_height))):
            rows.append(
                Row(fields[key], [it.centre[axis] // side for it in things], partial(place, axis, side, 0.5))
            )
    else:
        rows += [
            Row(fields[key], [it.feet[axis] for it in things], partial(place, axis, 1, 0))
            for axis, key in enumerate("xy")
        ]
    return rows


def _inherited(desk: Desk, entry: Entry) -> dict[str, object]:
    """What the rules use for a property that an object leaves out."""
    unit = desk.balance.units.get(entry.kind)
    if unit is None:
        return {}
    if entry.rest is not Rest.CELL:
        usual_patrol = getattr(unit.platform, "patrol", None)
        return {"level": unit.level, "hp": unit.hp, **dict.fromkeys(PATROL_KEYS, usual_patrol)}
    stats = Stats.of(entry.kind, desk.balance)
    return {key: getattr(stats, key) for key in ("level", "hp", "atk", "mp", "spd", "move")} | {
        "team": default_team(entry.kind, desk.balance),
        "habilidades": stats.abilities,
        "def": stats.def_,
        "weapon": stats.weapon_id,
        "armor": stats.armor_id,
    }


def _property_row(of: Field, owners: Sequence[_Owner], fallbacks: Sequence[object]) -> Row:
    values = []
    for owner, fallback in zip(owners, fallbacks, strict=True):
        value = owner.properties.get(of.key)
        is_blank = value is None or (not str(value).strip() and of.kind is not Kind.SOME_OF)
        values.append(fallback if is_blank else value)

    def write(value: object) -> None:
        for owner, old in zip(owners, values, strict=True):
            new = ",".join(value.applied_to(old)) if isinstance(value, Tick) else value
            if isinstance(new, bool | int | float | str) and (new != "" or isinstance(value, Tick)):
                owner.set_property(of.key, new)
            else:
                owner.remove_property(of.key)

    return Row(of, values, write, any(of.key in _own(owner) for owner in owners))


def _other_rows(owners: Sequence[_Owner], taken: Sequence[str]) -> list[Row]:
    """Properties that the game does not read. Each keeps its type, and one with parts is only shown."""
    found = {plain_name(name): (name, value) for owner in owners for name, value in owner.properties.items()}
    rows = []
    for key, (name, value) in found.items():
        if key not in taken:
            kind = {bool: Kind.FLAG, int: Kind.WHOLE, float: Kind.NUMBER, str: Kind.TEXT}.get(
                type(value), Kind.FIXED
            )
            holders = [owner for owner in owners if name in owner.properties]
            about = Column(name, N_("The game does not read this property, and the map keeps it"))
            other = Field(f"other {key}", about, kind, translated=False)
            write = partial(_write_other, holders, name, kind)
            values = [_summary(owner.properties[name]) for owner in holders]
            rows.append(Row(other, values, write, any(name in _own(owner) for owner in holders)))
    return rows


def _write_other(owners: Sequence[_Owner], name: str, kind: Kind, value: object) -> None:
    for owner in owners:
        if isinstance(value, bool | int | float | str):
            owner.set_property(name, float(value) if kind is Kind.NUMBER else value)
        else:
            owner.remove_property(name)


def _summary(value: object) -> object:
    if isinstance(value, Properties):
        return "{" + ", ".join(f"{name}: {_summary(part)}" for name, part in value.items()) + "}"
    return "[" + ", ".join(str(_summary(part)) for part in value) + "]" if isinstance(value, list) else value


def _map_section(desk: Desk) -> Section:
    tmx, fields, project = desk.tmx, _fields(_MapForm), desk.workspace.project
    folders = (project.assets, project.bundled().assets)
    loops = sorted({path.stem for folder in folders for path in folder.glob("music/*.ogg")})
    mode = _property_row(fields["mode"], [tmx], [desk.document.mode])
    music = _property_row(replace(fields["music"], kind=Kind.ONE_OF), [tmx], [""])
    rows = [
        replace(mode, overridden=None, choices=Choices(desk.balance).of(mode.field)),
        replace(music, overridden=None, choices={"": _("The usual"), **{name: name for name in loops}}),
    ]
    note = _("{columns} × {rows} cells of {size} px").format(
        columns=tmx.bounds.width, rows=tmx.bounds.height, size=tmx.tile_width
    )
    return Section(_("Map"), rows + _other_rows([tmx], list(fields)), note)


def _layer_section(layer: Layer) -> Section:
    fields = _fields(_LayerForm)

    def set_flag(key: str, value: object) -> None:
        layer.remove_property(key)
        if layer.flag(key) != value:  # Its group may have the flag.
            layer.set_property(key, bool(value))

    def set_parallax(axis: int, value: object) -> None:
        layer.set_parallax(
            *(float(str(value)) if index == axis else it for index, it in enumerate(layer.own_parallax))
        )

    rows = [Row(fields["name"], [layer.name], lambda name: layer.rename(str(name)))]
    if isinstance(layer, TileLayer) and plain_name(layer.name) != TERRAIN_LAYER:
        rows.append(Row(fields["solid"], [is_solid(layer)], partial(set_flag, "solid")))
    rows += [
        Row(fields["foreground"], [layer.flag("foreground")], partial(set_flag, "foreground")),
        Row(fields["opacity"], [layer.own_opacity], lambda share: layer.set_opacity(float(str(share)))),
        Row(fields["parallax_x"], [layer.own_parallax[0]], partial(set_parallax, 0)),
        Row(fields["parallax_y"], [layer.own_parallax[1]], partial(set_parallax, 1)),
    ]
    if isinstance(layer, ImageLayer):
        rows += [
            Row(
                fields["repeat_x"], [layer.repeat[0]], lambda on: layer.set_repeat(bool(on), layer.repeat[1])
            ),
            Row(
                fields["repeat_y"], [layer.repeat[1]], lambda on: layer.set_repeat(layer.repeat[0], bool(on))
            ),
        ]
    return Section(_("Layer"), rows + _other_rows([layer], ["solid", "foreground"]))


def _fields(table: type[Table]) -> dict[str, Field]:
    return {it.key: it for it in Field.all(table)}


def _own(owner: _Owner) -> Properties:
    return owner.own_properties if isinstance(owner, MapObject) else owner.properties
