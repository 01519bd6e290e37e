"""The oracle for soft locks: a graph of every play of a small level, made with the real step alone."""

from collections import defaultdict, deque
from typing import NamedTuple

from common.analysis.routes.locks.dead_end import Cause
from common.analysis.routes.survey import survey
from common.measures import SUBPIXELS, grown, overlap
from common.platformer.buttons import Buttons
from common.platformer.progress import NEVER
from common.platformer.state import Stance
from common.platformer.step import advance
from common.platformer.world import World
from tests.support.locked_levels import locked_level
from tests.support.maps import shipped_balance

_MOVES = [Buttons(way < 0, way > 0, jump) for way in (-1, 0, 1) for jump in (False, True)]
_HELD_FOR = 6  # ticks
_ACROSS, _DOWN = 8 * SUBPIXELS, 16 * SUBPIXELS
_WON, _DEAD = "won", "dead"
_OF_CHECKPOINTS = Cause.CHECKPOINT, Cause.BAD_SAVE


class EveryPlay:
    """States count as one within half a cell across, a cell down, and a second of a timer."""

    def __init__(self, level, balance, start=None, *, fine):
        """From a `start` other than the spawn, it stops at the first win.

        `fine` minds speed in the air. Without that it costs a third, but may lose a running jump or a hop.
        """
        self._level, self._balance, self._fine = level, balance, fine
        world = World(level, balance, peaceful=True)
        self._stage = world.stage
        self._uses = {key: _uses_of(it) for key, it in self._stage.devices.items()}
        self._states, self._led_from, self._saves = {}, defaultdict(set), {}
        self._spread(start or world.state, until_won=start is not None)
        self._winning = self._leading_to(_WON)
        self.can_be_won = bool(self._led_from[_WON])

    def finishes(self, state):
        """Merging states can lose a way, so a no is checked by a search of its own from that very state."""
        key = self._key(state)
        if (
            key not in self._winning
            and EveryPlay(self._level, self._balance, state, fine=self._fine).can_be_won
        ):
            self._winning |= self._leading_to(key)
        return key in self._winning

    def dead_checkpoints(self):
        """Those that can save a game which cannot be finished."""
        dead = set()
        for (checkpoint, _), kept in self._saves.items():
            world = World(self._level, self._balance, peaceful=True, checkpoint=checkpoint, kept=kept)
            if checkpoint not in dead and not self.finishes(world.state):
                dead.add(checkpoint)
        return dead

    def can_get_stuck(self):
        """He can stand where he cannot win, and either cannot die or could have won from that very spot."""
        dying = self._leading_to(_DEAD)
        at_rest = {key: state for key, state in self._states.items() if _is_at_rest(state)}
        sound_spots = {key[:2] for key in at_rest if key in self._winning}
        suspects = (state for key, state in at_rest.items() if key not in dying or key[:2] in sound_spots)
        return not all(map(self.finishes, suspects))

    def _spread(self, start, until_won):
        stage, waiting = self._stage, deque([start])
        void = stage.terrain.bounds[3] + stage.physics.height
        self._states[self._key(start)] = start
        while waiting and not (until_won and _WON in self._led_from):
            before = waiting.popleft()
            source = self._key(before)
            for buttons in self._choices(before):
                state = before
                for _ in range(_HELD_FOR):
                    state = advance(state, buttons, stage)
                progress = state.progress
                key = _WON if progress.won else _DEAD if state.motion.y >= void else self._key(state)
                self._led_from[key].add(source)
                if progress.at_checkpoint is not before.progress.at_checkpoint and not progress.won:
                    self._saves[progress.checkpoint, repr(progress.at_checkpoint)] = progress.at_checkpoint
                if key not in self._states and key not in (_WON, _DEAD):
                    self._states[key] = state
                    waiting.append(state)

    def _choices(self, state):
        """Up, down and attack can matter only near a device, and jump only while he has one or is rising."""
        stage, motion, progress = self._stage, state.motion, state.progress
        near = stage.everywhere.within(grown(stage.physics.body(*motion[:2]), stage.sword.reach))
        unused = (it for it in near if not progress.is_used(it.id) and it.sends not in progress.on)
        extra = (
            held
            for it in unused
            for held in self._uses[it.id]
            if held.attack or overlap(it.box, grown(stage.physics.body(*motion[:2]), _ACROSS))
        )
        may_jump = (
            motion.grounded or motion.double_jump_ready or motion.vy < 0 or state.stance is not Stance.FREE
        )
        return dict.fromkeys([*(it for it in _MOVES if may_jump or not it.jump), *extra])

    def _key(self, state):
        x, y, vx, vy, grounded, _, double_jump_ready, _, jump_held, *_ = state.motion
        physics, progress = self._stage.physics, state.progress
        return (
            *(
                x // _ACROSS,
                y // (_DOWN // 4 if state.stance is Stance.CLIMBING else _DOWN),
                grounded,
                min(vy // (12 * physics.gravity), 1),
            ),
            *(
                (grounded or self._fine) and round(vx / physics.run_speed),
                double_jump_ready,
                double_jump_ready and jump_held,
            ),
            *(state.stance, progress.open, progress.on, progress.done),
            grounded and not vx and min(state.since_swing, self._stage.sword.cooldown) // _HELD_FOR,
            min(progress.due - state.tick, 999) // 60,
        )

    def _leading_to(self, end):
        found, waiting = {end}, [end]
        while waiting:
            new = self._led_from[waiting.pop()] - found
            found |= new
            waiting += new
        return found


def _uses_of(device):
    """The buttons that it asks for. He swings to either side."""
    asked = [held for link in device.links() for held in (link.buttons, *link.rides)]
    sides = ({"left": True}, {"right": True})
    return [it._replace(**side) for it in asked for side in (sides if it.attack and not it.down else [{}])]


def _is_at_rest(state):
    return state.motion.grounded and state.stance is Stance.FREE and state.progress.due == NEVER


class Verdict(NamedTuple):
    """A lock is "stuck", or the id of a dead-end checkpoint."""

    can_be_won: bool
    locks: set


class Judgement(NamedTuple):
    every_play: Verdict
    finder: Verdict
    is_false_proof: bool
    warnings: int
    false_warnings: int
    """Those whose replay ends where the level can still be finished."""


def verdict_of_every_play(seed, *, fine):
    plays = EveryPlay(_level(seed), shipped_balance(), fine=fine)
    if not plays.can_be_won and not fine:
        plays = EveryPlay(_level(seed), shipped_balance(), fine=True)
    if not plays.can_be_won:
        return Verdict(False, set())
    return Verdict(True, plays.dead_checkpoints() | ({"stuck"} if plays.can_get_stuck() else set()))


def judge(seed):
    """The finder's verdict on a seeded level, beside that of every play: the fine one if they differ."""
    level, balance = _level(seed), shipped_balance()
    reach = survey(level, balance)
    ends = reach.dead_ends if reach.route else ()
    locks = {it.thing if it.cause in _OF_CHECKPOINTS else "stuck" for it in ends}
    found, real = Verdict(bool(reach.route), locks), verdict_of_every_play(seed, fine=False)
    escapes = (EveryPlay(level, balance, _after(it, level, balance), fine=True) for it in ends)
    return Judgement(
        real if real == found else verdict_of_every_play(seed, fine=True),
        found,
        is_false_proof=bool(reach.route) and _played(reach.route.inputs, level, balance).outcome != "won",
        warnings=len(ends),
        false_warnings=sum(it.can_be_won for it in escapes),
    )


def _level(seed):
    return locked_level(seed, rooms=2 if seed % 3 else 3)


def _played(inputs, level, balance):
    world = World(level, balance, peaceful=True)
    for buttons in inputs:
        world.step(buttons)
    return world


def _after(end, level, balance):
    """The state in which a replay leaves him, or a restart from the checkpoint that it lit."""
    world = _played(end.inputs, level, balance)
    if end.cause in _OF_CHECKPOINTS:
        kept = world.state.progress.at_checkpoint
        world = World(level, balance, peaceful=True, checkpoint=world.checkpoint, kept=kept)
    return world.state
