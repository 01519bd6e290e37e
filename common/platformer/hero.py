"""The hero on a platform stage: his movement, his sword and his wounds."""

from common.balance import Balance
from common.measures import Box, per_tick, pixels, subpixels, ticks
from common.platformer.events import Cue, CueKind
from common.platformer.movement import Inputs, Motion, Physics, launch_speed, move
from common.terrain import Terrain

_LONG_AGO = 1 << 30


class Hero:
    def __init__(self, motion: Motion, balance: Balance) -> None:
        self.motion = motion
        self.facing = 1
        self.wounds = 0
        """Hundredths of an HP lost. Counting from the top lets a point in HP raise the current HP too."""
        self.since_swing = _LONG_AGO
        self.since_hurt = _LONG_AGO
        self.struck: frozenset[int] = frozenset()
        """The enemies that this swing has already hit."""
        self._attack_held = False
        self._attack_buffered = 0
        self.tune(balance)

    def tune(self, balance: Balance) -> None:
        self.physics = Physics.of(balance.movement)
        self._combat = balance.combat
        self._cooldown = ticks(balance.combat.cooldown)
        self._mercy_time = ticks(balance.combat.mercy_time)
        self._inset = min(
            subpixels(balance.combat.hurt_inset), self.physics.half_width - 1, self.physics.height - 1
        )

    @property
    def body(self) -> Box:
        return self.physics.body(self.motion.x, self.motion.y)

    @property
    def hurt_box(self) -> Box:
        left, top, right, bottom = self.body
        return left + self._inset, top + self._inset, right - self._inset, bottom

    @property
    def attacking(self) -> bool:
        return self.since_swing < self._combat.swing_time

    @property
    def can_swing(self) -> bool:
        """Whether a press of attack on the next tick starts a swing."""
        return self.since_swing + 1 >= self._cooldown and self.motion.stunned <= 1

    @property
    def invulnerable(self) -> bool:
        return self.since_hurt < self._mercy_time

    @property
    def blade(self) -> Box:
        x, y = self.motion.x, self.motion.y
        tip = x + self.facing * subpixels(self._combat.reach)
        return min(x, tip), y - self.physics.height - subpixels(self._combat.overhead_reach), max(x, tip), y

    def update(self, inputs: Inputs, terrain: Terrain) -> list[Cue]:
        before, can_swing = self.motion, self.can_swing
        motion = self.motion = move(before, inputs, terrain, self.physics)
        self.since_swing += 1
        self.since_hurt += 1
        if inputs.left != inputs.right and not motion.stunned and not self.attacking:
            self.facing = 1 if inputs.right else -1

        cues = []
        if motion.jumped:
            cues.append(self._cue("jump" if motion.jumped == 1 else "double_jump"))
        elif motion.grounded and not before.grounded:
            cues.append(self._cue("land"))

        if inputs.attack and not self._attack_held:
            self._attack_buffered = self.physics.press_buffer
        self._attack_held = inputs.attack
        if self._attack_buffered:
            self._attack_buffered -= 1
            if can_swing:
                self.since_swing, self._attack_buffered, self.struck = 0, 0, frozenset()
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

    def _cue(self, kind: CueKind) -> Cue:
        return Cue(kind, pixels(self.motion.x), pixels(self.motion.y))
