"""Draws the hero, his companions, the enemies, their shots and drops, between one tick and the next."""

from pygame import Surface

from common.balance import HERO
from common.measures import SUBPIXELS, shifted
from common.platformer.device import Look
from common.platformer.enemy import AnyEnemy
from common.platformer.state import Stance
from common.platformer.world import World
from game.render.looks import draw_look, to_pixel
from game.scene import Context
from game.scenes.platform.companions import Companions
from game.scenes.platform.footing import eased_gap, gap_under

Point = tuple[float, float]

_BLINK_TIME = 18
_BLINK_STEP = 3
_HIDDEN_ALPHA = 150
_OMEN_ALPHA = 90
_MERCY_ALPHA = 110
_LEAVING_TIME = 30
_OFF_SCREEN = 200
_CLIMB_TICKS_A_PIXEL = 0.8
_LONGEST_STRIDE = 24 * SUBPIXELS
"""What goes this much further in a tick than its speed takes it has been put somewhere else."""


class ActorRenderer:
    def __init__(self, context: Context, world: World) -> None:
        self._context, self._world = context, world
        self.companions = Companions(context, world)
        self._struck_at: dict[int, int] = {}
        self._hero_pose, self._hero_pose_since = "idle", 0
        self._clock = 0
        self._ended_at = 0
        self._hero_gap = gap_under(world.hero.body, world.terrain) if world.hero.motion.grounded else 0
        self._enemy_gaps: dict[int, int] = {}
        self.hero_was_moved = False
        """In this tick he has been put somewhere else."""
        self.before_tick()
        self.after_tick()

    @property
    def tick(self) -> int:
        """The world's, going on after it has ended."""
        return self._world.tick + self._clock - self._ended_at

    def before_tick(self) -> None:
        """Remember where everyone is, to draw them on their way from there."""
        world = self._world
        self._hero_was, self._state_was = self._hero_feet(), world.state
        self._enemy_was = {enemy.id: self.feet_of(enemy) for enemy in world.enemies}
        self._tick_was = world.tick

    def after_tick(self) -> None:
        world = self._world
        self._clock += 1
        if world.outcome == "running":
            self._ended_at = self._clock
        pose = self._choose_hero_pose()
        if pose != self._hero_pose:
            self._hero_pose, self._hero_pose_since = pose, self._clock
        was, now = self._state_was.motion, world.hero.motion
        beyond = max(abs(now.x - was.x) - abs(now.vx), abs(now.y - was.y) - max(abs(now.vy), abs(was.vy)))
        self.hero_was_moved = beyond > _LONGEST_STRIDE and world.state.stance is not Stance.RIDING
        self._hero_gap = eased_gap(self._hero_gap, world.hero.body, world.terrain)
        if self.hero_was_moved:
            self._hero_was = self._hero_feet()
        if not world.terrain.is_even:
            gaps, walkers = self._enemy_gaps, (it for it in world.enemies if not it.row.FLIES)
            self._enemy_gaps = {it.id: eased_gap(gaps.get(it.id, 0), it.box, world.terrain) for it in walkers}
        self._struck_at = {id_: at for id_, at in self._struck_at.items() if self._clock - at < _BLINK_TIME}

    def blink(self, enemy_id: int) -> None:
        self._struck_at[enemy_id] = self._clock + 1

    def hero_at(self, blend: float) -> Point:
        return _blended(self._hero_was, *self._hero_feet(), blend)

    def hero_pixel(self, blend: float) -> tuple[int, int]:
        """On a moving floor he is rounded along with it, so that he does not tremble against it."""
        x, y = (it * SUBPIXELS for it in self.hero_at(blend))
        floor = self._floor_x(blend)
        return to_pixel(floor) + to_pixel(round(x - floor)), to_pixel(round(y))

    def feet_of(self, enemy: AnyEnemy) -> tuple[int, int]:
        """Where it is drawn, in sub-pixels."""
        return enemy.x, enemy.y + self._enemy_gaps.get(enemy.id, 0)

    def draw(self, surface: Surface, camera: tuple[int, int], blend: float) -> None:
        self._draw_enemies(surface, camera, blend)
        self._draw_drops(surface, camera)
        self.companions.draw(surface, camera, self.tick)
        self.draw_hero(surface, camera, blend)
        self._draw_hazards(surface, camera, blend)

    def draw_hero(self, surface: Surface, camera: tuple[int, int], blend: float) -> None:
        x, y = self.hero_pixel(blend)
        self._draw_hero(surface, (x - camera[0], y - camera[1]))

    def _hero_feet(self) -> tuple[int, int]:
        motion = self._world.hero.motion
        return motion.x, motion.y + self._hero_gap

    def _floor_x(self, blend: float) -> float:
        """The left end of the moving floor that he rides, or 0."""
        before, state, steering = self._state_was, self._world.state, self._world.stage.steering
        x, y = state.motion[:2]
        half_width = self._world.hero.physics.half_width
        for device in steering.near(x, y) if steering and state.stance is Stance.RIDING else ():
            was, now = (device.platform(it.progress, it.tick) for it in (before, state))
            if was and now and now[1] == y and now[0] - half_width < x < now[2] + half_width:
                return was[0] + (now[0] - was[0]) * blend
        return 0

    def _choose_hero_pose(self) -> str:
        world = self._world
        hero, motion, sprite = world.hero, world.hero.motion, world.balance.units[HERO].sprite
        if world.outcome != "running":
            return "death" if world.outcome == "lost" else "idle"
        if motion.stunned:
            return "hurt"
        # The follow-through gives way to a run, so that the hero does not skate.
        following = hero.since_swing < self._context.sprites.animation(sprite, "attack").duration
        if hero.attacking or (following and not (motion.grounded and motion.vx)):
            return "attack" if motion.grounded else "air_attack"
        if world.state.stance is Stance.CLIMBING:
            return "climb"
        if motion.grounded:
            return "run" if motion.vx else "idle"
        somersault = self._context.sprites.animation(sprite, "double_jump").duration
        tumbling = self._hero_pose == "double_jump" and self._clock - self._hero_pose_since < somersault
        if motion.jumped == 2 or tumbling:
            return "double_jump"
        return "jump" if motion.vy < 0 else "fall"

    def _hero_sprite(self) -> str:
        row = self._world.balance.units[HERO]
        return self._context.sprites.holding(row.sprite, self._world.party.sheet(HERO).weapon or row.weapon)

    def _draw_hero(self, surface: Surface, position: Point) -> None:
        world, hero, pose = self._world, self._world.hero, self._hero_pose
        age = hero.since_swing if pose.endswith("attack") else self._clock - self._hero_pose_since
        alpha = 255
        if world.outcome == "won":
            alpha = max(0, 255 - 255 * (self._clock - self._ended_at) // _LEAVING_TIME)
        elif world.outcome == "running" and hero.invulnerable and not hero.motion.stunned:
            alpha = _MERCY_ALPHA if self._strobe(hero.since_hurt) else 255
        flash = (
            self._context.settings.flashing and hero.since_hurt < _BLINK_STEP and world.outcome == "running"
        )
        animation = self._context.sprites.animation(self._hero_sprite(), pose)
        if pose == "climb":  # By where he is, so that his hands keep to the rungs and stop when he does.
            age = (
                round((hero.motion.x - hero.motion.y) / SUBPIXELS * _CLIMB_TICKS_A_PIXEL) % animation.duration
            )
        animation.draw(surface, position, age, hero.facing, alpha, flash)

    def _draw_enemies(self, surface: Surface, camera: tuple[int, int], blend: float) -> None:
        (left, top), tick, right = camera, self._world.tick, surface.width + _OFF_SCREEN
        animation = self._context.sprites.animation
        for enemy in self._world.enemies:
            feet = self.feet_of(enemy)
            x, y = _blended(self._enemy_was.get(enemy.id, feet), *feet, blend)
            if not -_OFF_SCREEN < x - left < right:
                continue
            position, age = (x - left, y - top), tick - enemy.pose_since
            if tell := enemy.tell:
                animation(self._world.balance.shots[tell[0]].sprite, tell[1]).draw(surface, position, age)
            for omen in enemy.omens:
                place = omen.middle[0] / SUBPIXELS - left, omen.box[3] / SUBPIXELS - top
                self._draw_omen(surface, self._world.balance.shots[omen.kind].sprite, place, age)
            if enemy.tangible and enemy.id not in self._struck_at:
                animation(enemy.placement.sprite, enemy.pose).draw(surface, position, age, enemy.facing)
            else:
                self._draw_flashing(surface, enemy, position, age)

    def _draw_omen(self, surface: Surface, sprite: str, position: Point, age: int) -> None:
        """Where a shot is about to appear: its own warning if it has one, or else a faint copy of it."""
        sprites = self._context.sprites
        alpha = 255 if sprites.has(sprite, "windup") else _OMEN_ALPHA
        sprites.animation(sprite, "windup").draw(surface, position, age, 1, alpha)

    def _draw_flashing(self, surface: Surface, enemy: AnyEnemy, position: Point, age: int) -> None:
        """An enemy that is hidden, or just struck."""
        pose = enemy.pose
        if enemy.is_unseen:
            return  # A boss waits unseen for its entrance.
        blinking = False
        if enemy.id in self._struck_at:
            since_struck = self._clock - self._struck_at[enemy.id]
            blinking = self._strobe(since_struck)
            pose, age = ("hurt", since_struck) if pose in ("idle", "move") else (pose, age)
        animation, flashing = (
            self._context.sprites.animation(enemy.placement.sprite, pose),
            self._context.settings.flashing,
        )
        if pose != "vanish" or age < animation.duration:
            alpha = _HIDDEN_ALPHA if pose in ("vanish", "appear") or (blinking and not flashing) else 255
            animation.draw(surface, position, age, enemy.facing, alpha, blinking and flashing)

    def _strobe(self, age: int) -> bool:
        """On and off in turn, or steadily on for a player who has turned flashing off."""
        return age // _BLINK_STEP % 2 == 0 or not self._context.settings.flashing

    def _draw_drops(self, surface: Surface, camera: tuple[int, int]) -> None:
        world = self._world
        rows = world.balance.pickup_classes if world.drops else {}
        for drop in world.drops:
            if sprite := rows[drop.item].sprite:
                gap = gap_under(
                    shifted(drop.box, drop.rest[0] - drop.x, drop.rest[1] - drop.y), world.terrain
                )
                look = Look(sprite, "idle", drop.x, drop.y + gap, bobs=True)
                draw_look(surface, self._context.sprites, look, camera, self.tick)

    def _draw_hazards(self, surface: Surface, camera: tuple[int, int], blend: float) -> None:
        """There may be hundreds, so they go to the surface in one call."""
        world, sprites, pictures = self._world, self._context.sprites, []
        tick, tick_was = world.tick, self._tick_was
        # Whole numbers are quicker: sub-pixels from the view's corner, and 256ths of a tick.
        view_left, view_top = (it * SUBPIXELS - SUBPIXELS // 2 for it in camera)
        behind = round((1 - blend) * SUBPIXELS) if tick_was < tick else 0
        shots = [*world.hazards, *(it.hazard for it in world.assists.shots)]
        kinds = {it.kind for it in shots}
        looks = {it: sprites.animation(world.balance.shots[it].sprite, "idle") for it in kinds}
        for (left, top, right, bottom), kind, _, _, _, facing, born, vx, vy, _, _ in shots:
            x, y = (left + right) // 2 - view_left, bottom - view_top
            if behind and born <= tick_was:
                x, y = x - vx * behind // SUBPIXELS, y - vy * behind // SUBPIXELS
            look = looks[kind]
            image, (across, down) = (
                look.heading(tick - born, vx, vy, (bottom - top) // (2 * SUBPIXELS))
                if vy and look.turns
                else look.frame(tick - born, facing)
            )
            pictures.append((image, (x // SUBPIXELS - across, y // SUBPIXELS - down)))
        surface.fblits(pictures)


def _blended(was: tuple[int, int], x: int, y: int, blend: float) -> Point:
    return (was[0] + (x - was[0]) * blend) / SUBPIXELS, (was[1] + (y - was[1]) * blend) / SUBPIXELS
