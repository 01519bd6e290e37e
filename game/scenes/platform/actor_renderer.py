"""Draws the hero, the enemies, their shots and the map's things, between one tick and the next."""

import math

from pygame import Surface

from common.balance import HERO
from common.measures import SUBPIXELS
from common.platformer.enemy import AnyEnemy
from common.platformer.world import World
from common.vocabulary import CHECKPOINT, KEY, POTION
from game.scene import Context

Point = tuple[float, float]

_BLINK_TIME = 18
_BLINK_STEP = 3
_HIDDEN_ALPHA = 150
_MERCY_ALPHA = 110
_GATE_TIME = 12
_LEAVING_TIME = 30
_OFF_SCREEN = 200


class ActorRenderer:
    def __init__(self, context: Context, world: World) -> None:
        self._context, self._world = context, world
        self._struck_at: dict[int, int] = {}
        self._hero_pose, self._hero_pose_since = "idle", 0
        self._clock = 0
        self._ended_at = 0
        self._gates: list[tuple[int, int]] = []
        self._gate_drop = _GATE_TIME if world.shut_room else 0
        self.before_tick()
        self.after_tick()

    def before_tick(self) -> None:
        """Remember where everyone is, to draw them on their way from there."""
        world = self._world
        self._hero_was = world.hero.motion.x, world.hero.motion.y
        self._enemy_was = {enemy.id: (enemy.x, enemy.y) for enemy in world.enemies}
        self._tick_was = world.tick

    def after_tick(self) -> None:
        world = self._world
        self._clock += 1
        if world.outcome == "running":
            self._ended_at = self._clock
        pose = self._choose_hero_pose()
        if pose != self._hero_pose:
            self._hero_pose, self._hero_pose_since = pose, self._clock
        if world.shut_room and (self._gate_drop == 0 or not self._gates):
            self._gates = world.shut_room.gate_cells(world.terrain)
        self._gate_drop = min(max(self._gate_drop + (1 if world.shut_room else -1), 0), _GATE_TIME)
        self._struck_at = {id_: at for id_, at in self._struck_at.items() if self._clock - at < _BLINK_TIME}

    def blink(self, enemy_id: int) -> None:
        self._struck_at[enemy_id] = self._clock + 1

    def hero_at(self, blend: float) -> Point:
        motion = self._world.hero.motion
        return _blended(self._hero_was, motion.x, motion.y, blend)

    def draw(self, surface: Surface, camera: tuple[int, int], blend: float) -> None:
        world, (left, top) = self._world, camera
        for fixture in world.fixtures:
            pose = "lit" if fixture.kind == CHECKPOINT and fixture.id == world.checkpoint else "idle"
            self._draw_thing(
                surface, fixture.kind, pose, fixture.x / SUBPIXELS - left, fixture.y / SUBPIXELS - top
            )
        self._draw_gates(surface, camera)
        self._draw_enemies(surface, camera, blend)
        for drop in world.drops:
            self._draw_thing(surface, drop.item, "idle", drop.x / SUBPIXELS - left, drop.y / SUBPIXELS - top)
        x, y = self.hero_at(blend)
        self._draw_hero(surface, (round(x) - left, round(y) - top))
        self._draw_hazards(surface, camera, blend)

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
        if motion.grounded:
            return "run" if motion.vx else "idle"
        somersault = self._context.sprites.animation(sprite, "double_jump").duration
        tumbling = self._hero_pose == "double_jump" and self._clock - self._hero_pose_since < somersault
        if motion.jumped == 2 or tumbling:
            return "double_jump"
        return "jump" if motion.vy < 0 else "fall"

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
        animation = self._context.sprites.animation(world.balance.units[HERO].sprite, pose)
        animation.draw(surface, position, age, hero.facing, alpha, flash)

    def _draw_enemies(self, surface: Surface, camera: tuple[int, int], blend: float) -> None:
        (left, top), tick, right = camera, self._world.tick, surface.width + _OFF_SCREEN
        animation = self._context.sprites.animation
        for enemy in self._world.enemies:
            x, y = _blended(self._enemy_was.get(enemy.id) or (enemy.x, enemy.y), enemy.x, enemy.y, blend)
            if not -_OFF_SCREEN < x - left < right:
                continue
            position, age = (x - left, y - top), tick - enemy.pose_since
            if enemy.tangible and enemy.pose != "column_windup" and enemy.id not in self._struck_at:
                animation(enemy.placement.sprite, enemy.pose).draw(surface, position, age, enemy.facing)
            else:
                self._draw_flashing(surface, enemy, position, age)

    def _draw_flashing(self, surface: Surface, enemy: AnyEnemy, position: Point, age: int) -> None:
        """An enemy that is hidden, or just struck, or about to raise its column."""
        pose = enemy.pose
        if enemy.placement.room and not enemy.tangible and pose != "entrance":
            return  # A boss waits unseen for its entrance.
        if pose == "column_windup":
            self._context.sprites.animation("column", "windup").draw(surface, position, age)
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

    def _draw_thing(self, surface: Surface, sprite: str, pose: str, x: float, y: float) -> None:
        bob = 1.5 + 1.5 * math.sin(self._clock / 14) if sprite in (POTION, KEY) else 0
        self._context.sprites.animation(sprite, pose).draw(surface, (x, y - bob), self._clock)

    def _draw_hazards(self, surface: Surface, camera: tuple[int, int], blend: float) -> None:
        tick, tick_was, animation = self._world.tick, self._tick_was, self._context.sprites.animation
        for hazard in self._world.hazards:
            left, _, right, bottom = hazard.box
            behind = 1 - blend if hazard.born <= tick_was < tick else 0
            x = ((left + right) / 2 - hazard.vx * behind) / SUBPIXELS - camera[0]
            y = (bottom - hazard.vy * behind) / SUBPIXELS - camera[1]
            animation(hazard.kind, "idle").draw(surface, (x, y), tick - hazard.born, hazard.facing)

    def _draw_gates(self, surface: Surface, camera: tuple[int, int]) -> None:
        if not self._gate_drop:
            return
        bars = self._context.sprites.animation("gate", "idle").frame(self._clock)[0]
        width, height = self._world.terrain.tile_size
        shown = height * self._gate_drop // _GATE_TIME
        for column, row in self._gates:
            left, top = column * width - camera[0], row * height - camera[1]
            surface.set_clip((left, top, width, shown))
            for x in range(left, left + width, bars.width):
                surface.blits([(bars, (x, y)) for y in range(top + shown - height, top + shown, bars.height)])
        surface.set_clip(None)


def _blended(was: tuple[int, int], x: int, y: int, blend: float) -> Point:
    return (was[0] + (x - was[0]) * blend) / SUBPIXELS, (was[1] + (y - was[1]) * blend) / SUBPIXELS
