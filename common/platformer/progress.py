"""What has happened on a stage: things used up, signals, timers, and what the hero carries."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple, Self

from common.kept import Kept
from common.measures import Box

NEVER = 1 << 60


class Signal(NamedTuple):
    """A signal is on from the tick `since` until the tick `until`."""

    since: int = 0
    until: int = 0
    before: int = 0
    """How long it had been on before that, in all."""

    def ticks_on(self, tick: int) -> int:
        return self.before + max(min(tick, self.until) - self.since, 0)


@dataclass(frozen=True)
class Progress:
    """Immutable, and replaced only when something happens. Numbers that name things are devices' ids."""

    done: frozenset[int] = frozenset()
    """Used up for good."""
    taken: frozenset[int] = frozenset()
    """Used up until the next restart."""
    open: frozenset[int] = frozenset()
    """The barriers that are not there now."""
    shut: Box | None = None
    """The room that has shut round the hero."""
    on: frozenset[str] = frozenset()
    signals: Mapping[str, Signal] = field(default_factory=dict)
    """Those that are `on`, or ever were."""
    carried: Mapping[str, int] = field(default_factory=dict)
    timers: Mapping[int, int] = field(default_factory=dict)
    """The tick at which each device wants to be woken."""
    acted: Mapping[int, int] = field(default_factory=dict)
    """The last tick at which each device did something."""
    counts: Mapping[int, int] = field(default_factory=dict)
    """How often."""
    checkpoint: int | None = None
    at_checkpoint: Kept | None = None
    won: bool = False
    exit: str = ""
    """The stage that he left for, if it is not simply the next."""

    @classmethod
    def restored(cls, kept: Kept, checkpoint: int | None) -> Self:
        return cls(
            done=frozenset(kept.done),
            on=frozenset(kept.signals),
            signals=dict.fromkeys(kept.signals, Signal(0, NEVER)),
            carried=kept.carried,
            checkpoint=checkpoint,
            at_checkpoint=kept,
        )

    @cached_property
    def due(self) -> int:
        """The next tick at which a signal runs out or a device is woken."""
        return min([self.deadline, *self.timers.values()])

    @property
    def deadline(self) -> int:
        """The next tick at which a signal runs out."""
        return min([NEVER, *(self.signals[name].until for name in self.on)])

    @cached_property
    def kept(self) -> Kept:
        """What a checkpoint would save now."""
        lasting = sorted(name for name in self.on if self.signals[name].until == NEVER)
        carried = {item: count for item, count in sorted(self.carried.items()) if count}
        return Kept(done=tuple(sorted(self.done)), signals=tuple(lasting), carried=carried)

    def is_used(self, device: int) -> bool:
        return device in self.done or device in self.taken

    def finishing(self, device: int) -> Self:
        return replace(self, done=self.done | {device})

    def opening(self, device: int, is_open: bool = True) -> Self:
        return replace(self, open=self.open | {device} if is_open else self.open - {device})

    def carrying(self, item: str, more: int) -> Self:
        return replace(self, carried={**self.carried, item: self.carried.get(item, 0) + more})

    def noting(self, device: int, tick: int) -> Self:
        counts = {**self.counts, device: self.counts.get(device, 0) + 1}
        return replace(self, acted={**self.acted, device: tick}, counts=counts)

    def waking(self, device: int, tick: int) -> Self:
        return replace(self, timers={**self.timers, device: tick})

    def sending(self, name: str, tick: int, duration: int = 0) -> Self:
        """With a signal on for so many ticks, or for good. One that is on is never cut short."""
        old, until = self.signals.get(name, Signal()), tick + duration if duration else NEVER
        if not name or (name in self.on and old.until >= until):
            return self
        signal = old._replace(until=until) if name in self.on else Signal(tick, until, old.ticks_on(tick))
        return replace(self, on=self.on | {name}, signals={**self.signals, name: signal})
