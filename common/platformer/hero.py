"""The hero on a platform stage: the state that `advance` steps, and his wounds."""

from common.balance import Balance
from common.measures import Box, per_tick, pixels, subpixels, ticks
from common.platformer.buttons import Buttons
from common.platformer.events import Cue
from common.platformer.movement import Inputs, Motion, Physics, launch_speed
from common.platformer.stage import Stage
from common.platformer.state import LONG_AGO, StageState, Stance
from common.platformer.step import advance
from common.platformer.sword import Sword
from common.terrain import Terrain


class Hero:
    def __init__(self, motion: Motion, balance: Balance) -> None:
        self.state = StageState(motion)
        self.wounds = 0
        """Hundredths of an HP lost. Counting from the top lets a point in HP raise the current HP too."""
        self.since_hurt = LONG_AGO
        self.struck: frozenset[int] = frozenset()
        """The enemies that this swing has already hit."""
        self.tune(balance)

    def tune(self, balance: Balance) -> None:
        self.physics = Physics.of(balance.movement)
        self.sword = Sword.of(balance.combat, self.physics)
        self._combat = balance.combat
        self._mercy_time = ticks(balance.combat.mercy_time)

    @property
    def motion(self) -> Motion:
        return self.state[0]

    @motion.setter
    def motion(self, motion: Motion) -> None:
        self.state = self.state._replace(motion=motion, stance=Stance.FREE)

    @property
    def facing(self) -> int:
        return self.state.facing

    @facing.setter
    def facing(self, facing: int) -> None:
        self.state = self.state._replace(facing=facing)

    @property
    def since_swing(self) -> int:
        return self.state.since_swing

    @since_swing.setter
    def since_swing(self, since_swing: int) -> None:
        self.state = self.state._replace(since_swing=since_swing)

    @property
    def body(self) -> Box:
        motion = self.state[0]
        return self.physics.body(motion[0], motion[1])

    @property
    def hurt_box(self) -> Box:
        return self.sword.hurt_box(self.body)

    @property
    def attacking(self) -> bool:
        return self.state.since_swing < self.sword.swing_time

    @property
    def can_swing(self) -> bool:
        return self.sword.can_swing(self.state)

    @property
    def invulnerable(self) -> bool:
        return self.since_hurt < self._mercy_time

    @property
    def blade(self) -> Box:
        return self.sword.blade(self.state)

    def update(self, inputs: Inputs, terrain: Terrain) -> list[Cue]:
        """`advance` on bare terrain."""
        return self.advance(Buttons.of(inputs), Stage(terrain, self.physics, self.sword))

    def advance(self, buttons: Buttons, stage: Stage) -> list[Cue]:
        """Returns the sounds of his own moves. The devices' events are in `state`."""
        before = self.state
        state = self.state = advance(before, buttons, stage)
        self.since_hurt += 1
        motion, cues = state[0], []
        if motion.jumped:
            cues.append(self._cue("jump" if motion.jumped == 1 else "double_jump"))
        elif motion.grounded and not before[0].grounded:
            cues.append(self._cue("land"))
        if not state.since_swing:
            self.struck = frozenset()
            cues.append(self._cue("swing"))
        return cues

    def knock_back(self, from_x: int) -> None:
        away = -self.facing if from_x == self.motion.x else 1 if from_x < self.motion.x else -1
        self.since_hurt = 0
        self.motion = self.motion._replace(
            vx=away * per_tick(self._combat.knock_back_speed),
            vy=-launch_speed(subpixels(self._combat.knock_back_height), self.physics.gravity),
            stunned=self._combat.knock_back_time,
        )

    def _cue(self, kind: str) -> Cue:
        return Cue(kind, pixels(self.motion.x), pixels(self.motion.y))
