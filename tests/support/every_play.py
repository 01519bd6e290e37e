"""The oracle for soft locks: a graph of every play of a small level. It uses nothing of the route finder."""

from collections import defaultdict, deque

from common.measures import SUBPIXELS, grown
from common.platformer.buttons import Buttons
from common.platformer.progress import NEVER
from common.platformer.state import Stance
from common.platformer.step import advance
from common.platformer.world import World

_MOVES = [Buttons(way < 0, way > 0, jump) for way in (-1, 0, 1) for jump in (False, True)]
_HELD_FOR = 6  # ticks
_ACROSS, _DOWN = 8 * SUBPIXELS, 16 * SUBPIXELS
_WON, _DEAD = "won", "dead"


class EveryPlay:
    """States count as one within half a cell across, a cell down, and a second of a timer."""

    def __init__(self, level, balance):
        self._level, self._balance = level, balance
        world = World(level, balance, peaceful=True)
        self._stage = world.stage
        self._states, self._led_from, self._saves = {}, defaultdict(set), {}
        self.can_be_won = self.finishes(world.state)
        self._reached, self._saved = dict(self._states), dict(self._saves)

    def finishes(self, state):
        self._spread(state)
        return self._key(state) in self._leading_to(_WON)

    def restart(self, checkpoint, kept):
        return World(self._level, self._balance, peaceful=True, checkpoint=checkpoint, kept=kept).state

    def dead_checkpoints(self):
        """Those that can save a game which cannot be finished."""
        return {it for (it, _), kept in self._saved.items() if not self.finishes(self.restart(it, kept))}

    def can_get_stuck(self):
        """He can stand where he cannot win, and either cannot die or could have won from that very spot."""
        winning, dying = self._leading_to(_WON), self._leading_to(_DEAD)
        at_rest = [key for key, state in self._reached.items() if _is_at_rest(state)]
        sound_spots = {key[:2] for key in at_rest if key in winning}
        return any(key not in winning and (key not in dying or key[:2] in sound_spots) for key in at_rest)

    def _spread(self, start):
        stage, waiting = self._stage, deque()
        void = stage.terrain.bounds[3] + stage.physics.height
        if self._key(start) not in self._states:
            self._states[self._key(start)] = start
            waiting.append(start)
        while waiting:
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
        """Up, down and attack can matter only near a device."""
        stage = self._stage
        near = stage.everywhere.within(grown(stage.physics.body(*state.motion[:2]), stage.sword.reach))
        unused = (
            it for it in near if not state.progress.is_used(it.id) and it.sends not in state.progress.on
        )
        extra = {held for it in unused for link in it.links() for held in (link.buttons, *link.rides)}
        return dict.fromkeys([*_MOVES, *sorted(extra, key=lambda it: it.flags)])

    def _key(self, state):
        x, y, vx, vy, grounded, _, double_jump_ready, _, jump_held, *_ = state.motion
        physics, progress = self._stage.physics, state.progress
        return (
            *(x // _ACROSS, y // _DOWN, grounded, min(vy // (12 * physics.gravity), 1)),
            *(grounded and round(vx / physics.run_speed), double_jump_ready, double_jump_ready and jump_held),
            *(state.stance, progress.open, progress.on, progress.done),
            min(progress.due - state.tick, 999) // 60,
        )

    def _leading_to(self, end):
        found, waiting = {end}, [end]
        while waiting:
            new = self._led_from[waiting.pop()] - found
            found |= new
            waiting += new
        return found


def _is_at_rest(state):
    return state.motion.grounded and state.stance is Stance.FREE and state.progress.due == NEVER
