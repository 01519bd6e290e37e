"""What is wrong between a map's devices: signals that go nowhere, and keys without doors."""

from collections.abc import Iterator, Sequence

from common.balance import Balance
from common.limits import MAX_SIGNALS
from common.platformer.device import Device, Fault
from common.problems import Severity
from common.text import msg, nearest, unknown_name


def wiring_faults(devices: Sequence[Device], balance: Balance) -> Iterator[tuple[Device, Fault]]:
    yield from _signal_faults(devices)
    yield from _pickup_faults(devices, balance)


def _signal_faults(devices: Sequence[Device]) -> Iterator[tuple[Device, Fault]]:
    senders = {it.sends: it for it in devices if it.sends}
    if len(senders) > MAX_SIGNALS:
        cause = msg("the map has more than the limit of {limit} signals", limit=MAX_SIGNALS)
        yield list(senders.values())[MAX_SIGNALS], Fault(Severity.FATAL, "too_large", cause)
        return
    obeyed = {it.signal for it in devices}
    for device in devices:
        if device.signal and device.signal not in senders:
            cause = msg('nothing sends its signal "{name}"', name=device.signal)
            if closest := nearest(device.signal, senders):
                cause = msg('{cause}. Did you mean "{closest}"?', cause=cause, closest=closest)
            yield device, Fault(Severity.WARNING, "signal_not_sent", cause)
        if device.sends and device.sends not in obeyed:
            cause = msg('nothing obeys its signal "{name}"', name=device.sends)
            yield device, Fault(Severity.WARNING, "signal_not_obeyed", cause)


def _pickup_faults(devices: Sequence[Device], balance: Balance) -> Iterator[tuple[Device, Fault]]:
    carried = [name for name, row in balance.pickups.items() if row.CARRIED]
    needed, given = {it.needs for it in devices}, {it.gives for it in devices}
    for device in devices:
        if device.needs and device.needs not in carried:
            cause = unknown_name(msg("pickup that is carried"), device.needs, carried)
            yield device, Fault(Severity.ERROR, "unknown_pickup", cause)
        elif device.needs and device.needs not in given:
            cause = msg('it needs "{name}", and the map is not sure to give one', name=device.needs)
            yield device, Fault(Severity.WARNING, "missing_key", cause)
        if device.only_on and device.gives and device.gives in needed:
            cause = msg('only_on: a door needs "{name}", so this is always there', name=device.gives)
            yield device, Fault(Severity.WARNING, "ignored", cause)
        if device.may_drop and device.may_drop not in balance.pickup_classes:
            cause = unknown_name(msg("pickup"), device.may_drop, balance.pickup_classes)
            yield device, Fault(Severity.ERROR, "unknown_pickup", cause)
        if device.gives and device.gives not in needed and balance.pickup(device.gives).is_only_a_key:
            yield (
                device,
                Fault(Severity.WARNING, "needless_key", msg('no door needs "{name}"', name=device.gives)),
            )
