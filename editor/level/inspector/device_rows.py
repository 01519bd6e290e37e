"""The properties that devices and pickups read, each over the value of its row."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from common.platformer.device_row import Dispensable, PointRow
from common.platformer.pickup import PickupRow
from common.tables import columns
from common.text import plain_name
from common.tmx import MapObject
from common.vocabulary import SWITCHED_OFF
from editor.forms.choices import Choices
from editor.forms.fields import Field, fields_of
from editor.level.edits import wiring
from editor.level.inspector.rows import Row, property_row
from editor.level.model.device_class import DeviceClass
from editor.level.model.devices import Carries
from editor.level.model.layer_targets import refusal
from editor.level.model.session import MapSession
from game.language import _


def device_rows(session: MapSession, things: Sequence[MapObject]) -> tuple[list[Row], list[Row]]:
    """What they do, with each object's own settings first, and how they look and sound."""
    classes = [device for thing in things if (device := session.catalogue[thing.kind].device)]
    of_class, shared = classes[0], {*columns(PointRow), *columns(PickupRow)}
    read = set.intersection(*({*it.row.object_keys} for it in {id(it): it for it in classes}.values()))
    if of_class.path_key and all((it := session.devices.of(thing)) and it.path for thing in things):
        read -= {*of_class.handle_keys}
    rules: list[Row] = []
    looks: list[Row] = []
    for key, field in fields_of(type(of_class.row)).items():
        if key in read:
            usual = [getattr(it.row, key) for it in classes]
            row = property_row(field, things, usual)
            if field.column.refers_to:
                blank = _("Every difficulty") if key in columns(Dispensable) else _("None")
                nothing = {SWITCHED_OFF if any(usual) else "": blank}
                row = replace(row, choices=nothing | _choices(session, of_class, field, things))
            if field.column.refers_to == "object":
                row = replace(row, write=partial(_refer, session, of_class, key, things))
            (looks if key in shared or field.column.refers_to in ("sprite", "sound") else rules).append(row)
    first = set(of_class.row.PER_OBJECT) - {of_class.path_key}
    rules.sort(key=lambda row: (row.field.key not in first, row.field.key in columns(Dispensable)))
    return rules, looks


def _choices(
    session: MapSession, of_class: DeviceClass, field: Field, things: Sequence[MapObject]
) -> dict[str, str]:
    balance, named = session.balance, Choices(session.balance).of(field)
    match field.column.refers_to:
        case "signal":
            return {name: name for name in sorted(session.devices.signals)}
        case "object" if field.key == of_class.path_key:
            return {str(it.id): _title(it, _("Line")) for it in session.devices.lines if it.id}
        case "object":
            others = (it for it in session.devices.wired if it not in things)
            wires = ((it, wiring.wire_between(session.devices, things[0], it)) for it in others)
            return {
                str(it.id): _title(it, session.catalogue[it.kind].name)
                for it, wire in wires
                if wire and wire.carries is Carries.HERO
            }
        case "pickup" if field.key == of_class.needs_key:
            return {key: name for key, name in named.items() if balance.pickup(key).CARRIED}
        case "unit":
            roaming = (key for key, it in balance.units.items() if it.platform and not it.platform.NEEDS_ROOM)
            return {key: named[key] for key in roaming}
    return named or session.project_choices.of(field.column.refers_to)


def _title(thing: MapObject, kind: str) -> str:
    return thing.name.strip() or f"{kind} {thing.id}"


def _refer(
    session: MapSession, of_class: DeviceClass, key: str, things: Sequence[MapObject], value: object
) -> None:
    """Unlike a wire, this leads one way only. A path that it alone followed goes with the reference."""
    name = plain_name(str(value or ""))
    other = session.tmx.find_object(int(name)) if name.isdecimal() else None
    paths = [session.devices.own_path(it) for it in things if key == of_class.path_key and not name]
    wiring.apply([(thing, key, other or name) for thing in things])
    for path in filter(None, paths):
        if not refusal([path.layer]):
            path.remove()
