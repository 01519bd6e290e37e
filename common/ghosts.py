"""The player's fastest recording of each platform stage, which a time trial plays beside him."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from hashlib import sha256

from common.balance import Balance
from common.errors import InputError
from common.files import unwritable, write_atomic
from common.level import Level
from common.limits import MAX_GHOST_MINUTES
from common.measures import TICKS_A_SECOND
from common.platformer.movement import Inputs
from common.platformer.script import Playback, begin
from common.platformer.world import World
from common.recordings import SUFFIX, Ending, Recording, Version
from common.replay import Script
from common.saves import Slot
from common.text import msg

_LONGEST_NAME = 40


@dataclass(frozen=True, slots=True)
class Ghost:
    """A win from the start of a stage, which has been seen to replay on this map and table."""

    ticks: int
    script: Script
    level: Level
    balance: Balance

    def start(self) -> tuple[World, Iterator[Inputs]]:
        """A world of its own, and the buttons for each of its ticks."""
        world = begin(self.level, self.balance, self.script.start)
        return world, Playback(self.script).inputs(world)


class GhostFile:
    """Beside the saves, and shared by their slots."""

    def __init__(self, slot: Slot, stage: str) -> None:
        digest = sha256(stage.encode(errors="replace")).hexdigest()[:8]
        name = re.sub(r"\W", "_", stage[:_LONGEST_NAME])
        self.path, self._wait = slot.file.with_name("ghosts") / f"{name}-{digest}{SUFFIX}", slot.wait

    def load(self, level: Level, balance: Balance) -> Ghost | None:
        """Raises `InputError` for one that is damaged, or would not play as it did."""
        return self._proved(Recording.load(self.path), level, balance.plain) if self.path.is_file() else None

    def offer(self, world: World, script: str) -> None:
        """Keep a try if it would be the fastest ghost. Raises `InputError` if it cannot be written."""
        recording = Recording.of(world, script)
        if self._is_beaten(world):
            return
        try:
            self._proved(recording, world.level, world.balance.plain)
        except InputError:
            return
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            write_atomic(self.path, recording.text().encode(), self._wait)
        except OSError as error:
            raise unwritable(self.path, error) from None

    def _is_beaten(self, world: World) -> bool:
        try:
            is_faster = Recording.load(self.path).ending.length <= world.tick
            return is_faster and self.load(world.level, world.balance) is not None
        except InputError:
            return False

    def _proved(self, recording: Recording, level: Level, balance: Balance) -> Ghost:
        ending = recording.ending
        ghost = Ghost(ending.length, Script.parse(recording.script, self.path), level, balance)
        is_whole = ending.outcome == "won" and ghost.script.start.checkpoint is None
        if not is_whole or ghost.ticks > MAX_GHOST_MINUTES * 60 * TICKS_A_SECOND:
            cause = msg("It is not a win from the start within {count} minutes.", count=MAX_GHOST_MINUTES)
            raise InputError(self.path, cause)
        # The fingerprints know the map and the table. Only playing it tells of a change in the rules' code.
        if (
            recording.version != Version.of(level, balance, recording.difficulties)
            or _end_of(ghost) != ending
        ):
            raise InputError(self.path, msg("The stage has changed since it was recorded."))
        return ghost


def _end_of(ghost: Ghost) -> Ending:
    world, buttons = ghost.start()
    for _tick, inputs in zip(range(ghost.ticks), buttons, strict=False):
        world.step(inputs)
    return Ending.of(world)
