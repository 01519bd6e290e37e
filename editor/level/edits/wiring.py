"""Joining devices and parting them. Each function that changes the map is called inside an edit."""

from collections.abc import Collection, Iterator, Sequence
from itertools import count

from common.tables import keys_referring_to
from common.text import plain_name
from common.tmx import MapObject
from common.vocabulary import SWITCHED_OFF
from editor.level.model.devices import Carries, MapDevices, Wire
from editor.level.model.layer_targets import refusal
from editor.level.model.session import MapSession

Change = tuple[MapObject, str, str | MapObject | None]
"""A property's new value. `None` takes it off."""


def wire_between(devices: MapDevices, one: MapObject, other: MapObject) -> Wire | None:
    """The wire that could join two things, whichever of them it starts from."""
    for source, target in (one, other), (other, one):
        first, second = devices.wired.get(source), devices.wired.get(target)
        if not (first and second) or source is target:
            return None
        if (first.of_class.sends_key or first.device.sends) and second.of_class.obeys_key:
            return Wire(Carries.SIGNAL, source, target)
        if first.unlocks and second.of_class.needs_key:
            return Wire(Carries.PICKUP, source, target)
        is_same_kind = type(first.of_class.row) is type(second.of_class.row)
        if first.of_class.partner_key and is_same_kind and source.id and target.id:
            return Wire(Carries.HERO, source, target)
    return None


def joining(devices: MapDevices, wire: Wire) -> list[Change]:
    source, target = devices.wired[wire.source], devices.wired[wire.target]
    if wire.carries is Carries.PICKUP:
        return [(wire.target, target.of_class.needs_key, source.device.gives)]
    if wire.carries is Carries.HERO:
        ends = wire.source, wire.target
        left_behind = [
            it.source
            for it in devices.wires
            if it.target in ends and it.source not in ends and devices.wired[it.target].partner is it.source
        ]
        return [
            *((it, devices.wired[it].of_class.partner_key, None) for it in left_behind),
            (wire.source, source.of_class.partner_key, wire.target),
            (wire.target, target.of_class.partner_key, wire.source),
        ]
    sent, obeyed = source.device.sends, target.device.signal
    if sent and sent == obeyed:
        return []
    if obeyed and source.of_class.sends_key and not _obeying(devices, sent):
        return [(wire.source, source.of_class.sends_key, obeyed)]
    name = sent or _new_signal(wire.source.kind, devices.signals)
    return [
        *_leaving_signal(devices, wire.target),
        *([] if sent else [(wire.source, source.of_class.sends_key, name)]),
        (wire.target, target.of_class.obeys_key, name),
    ]


def parting(devices: MapDevices, wire: Wire) -> list[Change]:
    source, target = devices.wired[wire.source], devices.wired[wire.target]
    if wire.carries is Carries.PICKUP:
        return [_clearing(devices, wire.target, target.of_class.needs_key)]
    if wire.carries is Carries.HERO:
        back = [(wire.target, target.of_class.partner_key, None)] if target.partner is wire.source else []
        return [(wire.source, source.of_class.partner_key, None), *back]
    if len(_sending(devices, source.device.sends)) > 1 and len(_obeying(devices, source.device.sends)) == 1:
        return [_clearing(devices, wire.source, source.of_class.sends_key)]
    return list(_leaving_signal(devices, wire.target))


def why_not(changes: Sequence[Change]) -> str:
    return refusal([thing.layer for thing, _key, _value in changes])


def apply(changes: Sequence[Change]) -> None:
    for thing, key, value in changes:
        if isinstance(value, MapObject):
            thing.set_reference(key, value)
        elif value:
            thing.set_property(key, value)
        elif key:
            thing.remove_property(key)


def losing(devices: MapDevices, things: Collection[MapObject]) -> list[Change]:
    """Nothing is left leading to a thing that is deleted."""
    return [
        (thing, it.of_class.partner_key, None)
        for thing, it in devices.wired.items()
        if it.partner in things and not refusal([thing.layer])
    ]


def separate(session: MapSession, copies: Sequence[MapObject], taken: Collection[str]) -> None:
    """Wires with both ends among new copies become their own. `taken` is the map's signals before them."""
    classes = {it: kind.device for it in copies if (kind := session.catalogue.get(it.kind)) and kind.device}

    def value(thing: MapObject, key: str) -> str:
        return plain_name(str(thing.properties.get(key, ""))) if key else ""

    sent = {value(it, of_class.sends_key): it for it, of_class in classes.items()}
    obeyed = {value(it, of_class.obeys_key) for it, of_class in classes.items()}
    signals: dict[str, str] = {}
    for name, sender in sent.items():
        if name in obeyed and name in taken:
            signals[name] = _new_signal(sender.kind, {*taken, *sent, *obeyed, *signals.values()})
    named = {plain_name(it.name): it for it in reversed(copies) if it.name.strip()}
    for thing, of_class in classes.items():
        for key in of_class.sends_key, of_class.obeys_key:
            if name := signals.get(value(thing, key), ""):
                thing.set_property(key, name)
        for key in keys_referring_to(type(of_class.row), "object"):
            if value(thing, key) in ("0", *named):  # Tiled's 0 is an object that was not copied.
                apply([(thing, key, named.get(value(thing, key)))])


def _clearing(devices: MapDevices, thing: MapObject, key: str) -> Change:
    """Taking the property off would only uncover a value that its row sets."""
    return thing, key, SWITCHED_OFF if getattr(devices.wired[thing].of_class.row, key, "") else None


def _leaving_signal(devices: MapDevices, thing: MapObject) -> Iterator[Change]:
    """It obeys nothing, and if it was the last to obey its signal, nothing sends that."""
    it = devices.wired[thing]
    if it.device.signal:
        yield _clearing(devices, thing, it.of_class.obeys_key)
        if _obeying(devices, it.device.signal) == [thing]:
            for sender in _sending(devices, it.device.signal):
                yield _clearing(devices, sender, devices.wired[sender].of_class.sends_key)


def _sending(devices: MapDevices, signal: str) -> list[MapObject]:
    return [thing for thing, it in devices.wired.items() if signal and it.device.sends == signal]


def _obeying(devices: MapDevices, signal: str) -> list[MapObject]:
    return [thing for thing, it in devices.wired.items() if signal and it.device.signal == signal]


def _new_signal(kind: str, taken: Collection[str]) -> str:
    return next(name for number in count(1) if (name := f"{kind}_{number}") not in taken)
