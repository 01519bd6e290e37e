"""An enemy that a designer puts together from a mover, attacks, a guard and phases."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from common.limits import MAX_ATTACKS, MAX_PHASES
from common.measures import ticks
from common.platformer.assembly import AssembledRow, Phase
from common.platformer.attack import Attack
from common.platformer.guards import AnyGuardRow
from common.platformer.guards.none import NoGuardRow
from common.platformer.movers import AnyMoverRow
from common.platformer.movers.still import StillRow
from common.platformer.triggers import AnyAttackRow
from common.tables import CHANCE, HP, PIXELS, SECONDS, Reference, Table, column
from common.text import N_

Attacks = Annotated[tuple[AnyAttackRow, ...], Field(max_length=MAX_ATTACKS)]
Key = tuple[str, ...]


class PhaseRow(Table):
    """It replaces what it names, and the rest goes on as before."""

    below: float = column(N_("Below"), N_("It starts when HP falls below this share"), 0, 1, CHANCE)
    mover: AnyMoverRow | None = None
    attacks: Attacks | None = None
    guard: AnyGuardRow | None = None


class ComposedRow(AssembledRow):
    behaviour: Literal["composed"]
    touch: float = column(N_("Touch"), N_("Damage to a hero who touches it"), 0, 999, HP, default=1)
    width: int = column(N_("Width"), N_("The width of its hit box"), 2, 512, PIXELS, default=24)
    height: int = column(N_("Height"), N_("The height of its hit box"), 2, 512, PIXELS, default=24)
    windup_sound: str = column(
        N_("Wind-up sound"), N_("What it plays as it winds up"), refers_to="sound", default=""
    )
    entrance_time: float = column(
        N_("Entrance"), N_("It roars this long when its room shuts"), 0, 10, SECONDS, default=1.2
    )
    mover: AnyMoverRow = Field(default_factory=StillRow)
    attack_rows: Attacks = Field(default=(), alias="attacks")
    """`attacks` in files. Here that is the name of a method."""
    guard: AnyGuardRow = Field(default_factory=NoGuardRow)
    phases: tuple[PhaseRow, ...] = Field(default=(), max_length=MAX_PHASES)

    # What is fixed for a whole class of the other behaviours depends here on the mover.

    @property
    def FLIES(self) -> bool:  # type: ignore[override]
        return self.mover.is_airborne

    @property
    def PATROLS(self) -> bool:  # type: ignore[override]
        return self.mover.PATROLS or any(it.mover and it.mover.PATROLS for it in self.phases)

    @property
    def starts_on_floor(self) -> bool:
        return not self.FLIES

    @property
    def entrance_ticks(self) -> int:
        return ticks(self.entrance_time)

    @property
    def warning_sound(self) -> str:
        return self.windup_sound

    @property
    def summons(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(it.summons for _, it in self.every_attack() if it.summons))

    def every_attack(self) -> Iterator[tuple[Key, AnyAttackRow]]:
        """Of all its phases, each with its key."""
        yield from ((("attacks", str(at)), it) for at, it in enumerate(self.attack_rows))
        for number, phase in enumerate(self.phases):
            for at, it in enumerate(phase.attacks or ()):
                yield ("phases", str(number), "attacks", str(at)), it

    def phase_order(self) -> list[int]:
        """The places in `phases`, in the order in which they come."""
        return sorted(range(len(self.phases)), key=lambda at: -self.phases[at].below)

    def names(self) -> Iterator[tuple[Key, Reference, str]]:
        yield from super().names()
        for key, attack in self.every_attack():
            if attack.shot:
                yield (*key, "shot"), "shot", attack.shot
            if attack.summons:
                yield (*key, "summons"), "unit", attack.summons

    def assemble(self) -> tuple[Phase, ...]:
        parts = [Phase(self.mover, self._armed(self.attack_rows), self.guard)]
        for row in (self.phases[at] for at in self.phase_order()):
            last = parts[-1]
            attacks = last.attacks if row.attacks is None else self._armed(row.attacks)
            parts.append(Phase(row.mover or last.mover, attacks, row.guard or last.guard, row.below))
        return tuple(parts)

    def _armed(self, rows: Attacks) -> tuple[Attack, ...]:
        return tuple(Attack.of(it, self._shots[it.shot] if it.shot else None, self.height) for it in rows)
