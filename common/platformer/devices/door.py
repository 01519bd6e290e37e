"""A door is solid until its signal is on, or until the hero brings what it needs."""

from collections.abc import Iterable
from typing import Literal

from common.measures import SUBPIXELS, grown, overlap
from common.pieces import Piece
from common.platformer.device import Fault, Link, Look, Site, Surroundings
from common.platformer.device_row import DeviceRow, Placed, Placing
from common.platformer.state import StageState
from common.problems import Severity
from common.tables import Id, column
from common.terrain import Terrain
from common.text import N_, msg

_SHOWN_SLIDING = 12  # ticks
_STUB = 6 * SUBPIXELS


class DoorRow(DeviceRow):
    DESCRIPTION = N_("Solid until its signal is on, or the hero brings its key")
    PLACING = Placing.RECTANGLE
    USUAL_SIZE = (16, 48)
    PER_OBJECT = ("signal", "needs")

    kind: Literal["door"]
    signal: Id = column(N_("Signal"), N_("It is open while this is on"), refers_to="signal", default="")
    needs: Id = column(
        N_("Needs"), N_("The pickup that opens it, and is spent"), refers_to="pickup", default=""
    )
    locked_sprite: str = column(
        N_("Locked sprite"), N_("How it looks if it needs a pickup"), refers_to="sprite", default=""
    )

    def create(self, site: Site) -> "Door":
        return Door(site, self)


class Door(Placed[DoorRow]):
    OPENS_WAY = True

    def __init__(self, site: Site, row: DoorRow) -> None:
        super().__init__(site, row)
        self.signal, self.needs = row.signal, row.needs
        self._leaf = self.box
        self.pieces = (Piece.of(self._leaf, barrier=self.id),)
        self.box = self.area = grown(self._leaf, SUBPIXELS)

    def touch(self, state: StageState, before: StageState, stage: Surroundings) -> StageState:
        progress = state.progress
        if not self.needs or self.id in progress.open:
            return state
        if progress.carried.get(self.needs):
            unlocked = progress.carrying(self.needs, -1).finishing(self.id).opening(self.id)
            return self.acting(state, unlocked, "unlock")
        has_just_come = not overlap(self.box, self.physics.body(before.motion.x, before.motion.y))
        return state.cued("locked", self.x, self.y) if has_just_come else state

    def wake(self, state: StageState) -> StageState:
        progress = state.progress
        is_open = self.id in progress.done or self.signal in progress.on
        if is_open == (self.id in progress.open):
            return state
        if not is_open and overlap(self._leaf, self.physics.body(state.motion.x, state.motion.y)):
            return state.having(progress.waking(self.id, state.tick + 1))  # It does not shut on him.
        return self.acting(
            state, progress.opening(self.id, is_open), self.row.sound if is_open else "door_shut"
        )

    def links(self) -> Iterable[Link]:
        if self.needs:
            yield Link(self.physics.feet_touching(grown(self.box, 2 * SUBPIXELS)))

    def delay(self, link: Link, state: StageState) -> int | None:
        return 0 if state.progress.carried.get(self.needs) and self.id not in state.progress.open else None

    def looks(self, state: StageState) -> Iterable[Look]:
        left, top, right, bottom = self._leaf
        moved = state.progress.acted.get(self.id)
        slid = min(state.tick - moved, _SHOWN_SLIDING) if moved else _SHOWN_SLIDING
        # A trapdoor slides aside: raised, its stub would lie across the hole like a floor.
        is_trapdoor = right - left > bottom - top
        length = max(right - left, bottom - top)
        # One that obeys a signal stays in sight when open, to show where it may shut again.
        travel = max(length - (_STUB if self.signal else 0), 0)
        gap = travel * (slid if self.id in state.progress.open else _SHOWN_SLIDING - slid) // _SHOWN_SLIDING
        dx, dy = (gap, 0) if is_trapdoor else (0, gap)
        is_locked = self.needs and self.row.locked_sprite
        sprite = self.row.locked_sprite if is_locked else self.row.sprite
        if sprite and gap < length:
            yield Look(sprite, "idle", left - dx, top - dy, fill=(left, top, right - dx, bottom - dy))
        if is_locked and not gap:
            yield Look(sprite, "lock", self.x, (top + bottom) // 2)

    def faults(self, terrain: Terrain) -> Iterable[Fault]:
        if not (self.signal or self.needs):
            cause = msg("nothing opens it. Give it a signal, or a key that it needs")
            yield Fault(Severity.WARNING, "door_never_opens", cause)
