"""Drives a `World` by the player's controls or by a script, and shows it."""

from collections.abc import Iterator, Sequence

from pygame import Surface

from common.balance import HERO, Balance
from common.events import Event, Outcome
from common.level import Level
from common.platformer.assists import companions
from common.platformer.movement import Inputs
from common.platformer.script import Playback, Recorder
from common.platformer.world import World
from common.replay import Script
from common.tables import keys_referring_to
from common.tmx import TmxMap
from game.controls import Action, Controls
from game.render.looks import EMBLEM_SPRITE
from game.render.tilemap import Layers
from game.scene import Context, StageScene
from game.scenes.map_assets import music_of, renderer_of
from game.scenes.platform.actor_renderer import ActorRenderer
from game.scenes.platform.buttons import ButtonBuffer
from game.scenes.platform.camera import Camera
from game.scenes.platform.changing_terrain import ChangingTerrain
from game.scenes.platform.device_renderer import DeviceRenderer
from game.scenes.platform.effects import Effects
from game.scenes.platform.feedback import Feedback
from game.scenes.platform.gates import GATE_SPRITE, Gates
from game.scenes.platform.ghost_runner import GhostRunner
from game.scenes.platform.hud import draw_hud, draw_prompts
from game.scenes.platform.sign_reader import SignReader
from game.scenes.platform.signals import Signals
from game.ui import palette
from game.ui.border import shade

_CLOSING_TIME = {"running": 0, "won": 50, "lost": 80}
_FOLLOWING = 0.25  # Pixels a tick.
_ARRIVAL_TIME = 18
"""Ticks for the picture to come up again, after the hero has been put somewhere else."""


class PlatformScene(StageScene):
    """With a `script` or other buttons, those play first, and the player takes over where they end."""

    def __init__(
        self, context: Context, tmx: TmxMap, world: World, script: Script | Iterator[Inputs] | None = None
    ) -> None:
        self.world = world
        self.ghost: GhostRunner | None = None
        self._context, self._tmx = context, tmx
        self._map_renderer = renderer_of(context, tmx, world.balance)
        self._scripted = Playback(script).inputs(world) if isinstance(script, Script) else script
        self._script_ended = False
        self._buttons = ButtonBuffer()
        self._recorder, self._xp = Recorder(world), world.sheet.xp
        self._camera = Camera(world)
        self._actors = ActorRenderer(context, world)
        self._effects = Effects()
        self._feedback = Feedback(context, world, self._actors, self._effects)
        self._clock = world.tick
        self._hit_stop = 0
        self._since_end = 0
        self._arriving = 0
        self._signals = Signals(context, world)
        self._gates = Gates(context, world, self._signals)
        self.sign_reader = SignReader(context)
        self._load_sprites(world.level, world.balance)
        self._show_stage()

    @property
    def outcome(self) -> Outcome:
        return self.world.outcome if self._since_end >= _CLOSING_TIME[self.world.outcome] else "running"

    @property
    def script_ended(self) -> bool:
        return self._script_ended and self.world.outcome == "running"

    def update(self, controls: Controls) -> Sequence[Event]:
        self._clock += 1
        self._buttons.feed(controls)
        self._actors.before_tick()
        self._devices.before_tick()
        self._arriving = max(self._arriving - 1, 0)
        self._effects.update()
        self._context.audio.music(self._music())
        if self._hit_stop:
            self._hit_stop -= 1
            self._move_ghost()
            self._camera.hold()
            return ()
        events = self._step() if self.world.outcome == "running" else self._close()
        self._actors.after_tick()
        self._move_ghost()
        if self._actors.hero_was_moved:
            self._camera, self._arriving = Camera(self.world), _ARRIVAL_TIME
        self._camera.follow(self.world)
        self._terrain.update(self._camera.at(1))
        self._gates.update()
        self.sign_reader.update(self.world.sign, turns=Action.UP in controls.pressed)
        return events

    def draw(self, surface: Surface, blend: float) -> None:
        camera = self.view(blend)
        surface.fill(palette.INK)
        self._map_renderer.draw(surface, camera, self._clock, layers=Layers.BEHIND)
        self._terrain.draw_behind(surface, camera)
        self._devices.draw(surface, camera, blend, self._actors.tick)
        self._gates.draw(surface, camera, self._actors.tick)
        if self.ghost:
            self.ghost.draw(surface, camera, blend)
        self._actors.draw(surface, camera, blend)
        self._terrain.draw_covers(surface, camera)
        self._map_renderer.draw(surface, camera, self._clock, layers=Layers.FOREGROUND)
        self._effects.draw(surface, camera, self._context.settings.flashing)
        draw_prompts(surface, self._context, self.world, camera)
        shade(surface, self._arriving / _ARRIVAL_TIME)
        if panel := self.sign_reader.draw(surface, camera):  # It must not hide a hero who jumps into it.
            clip = surface.get_clip()
            surface.set_clip(panel.clip(clip))
            self._actors.draw_hero(surface, camera, blend)
            surface.set_clip(clip)
        self._effects.draw_labels(surface, camera, panel)
        draw_hud(surface, self._context, self.world, self._signals)

    def swap(self, tmx: TmxMap, balance: Balance) -> None:
        level = Level.of(tmx)
        self._load_sprites(level, balance)
        same_scenery = tmx is self._tmx and balance.classes == self.world.balance.classes
        map_renderer = self._map_renderer if same_scenery else renderer_of(self._context, tmx, balance)
        self.world.adopt(level, balance)
        self._tmx, self._map_renderer = tmx, map_renderer
        self._show_stage()

    def recording(self) -> str:
        return self._recorder.text(self._context.project.name_of(self._tmx.path))

    def _show_stage(self) -> None:
        context, world = self._context, self.world
        self._devices = DeviceRenderer(context, world, self._signals)
        self._terrain = ChangingTerrain(context, self._tmx, self._map_renderer, world, self._effects)
        self._terrain.update(self._camera.at(1), at_once=True)
        self.sign_reader.update(world.sign)

    def _step(self) -> list[Event]:
        world, played = self.world, self._buttons.take()
        scripted = next(self._scripted, None) if self._scripted else None
        self._script_ended = self._scripted is not None and scripted is None
        inputs = scripted or played
        enemies = world.enemies[:]
        if world.sheet.xp > self._xp:
            self._recorder.earn(world.sheet.xp - self._xp)
        self._recorder.add(inputs)
        events = world.step(inputs)
        self._xp = world.sheet.xp
        self._signals.update()
        if events:
            by_id = {enemy.id: enemy for enemy in (*enemies, *world.enemies)}
            self._hit_stop = max(self._feedback.react(event, by_id) for event in events)
        return events

    def _move_ghost(self) -> None:
        if self.ghost:
            self.ghost.keep_up(self.world.tick)

    def _close(self) -> list[Event]:
        self._since_end += 1
        return []

    def view(self, blend: float) -> tuple[int, int]:
        """The map pixel at the top left of the picture."""
        camera, hero, drawn = (
            self._camera.at(blend),
            self._actors.hero_at(blend),
            self._actors.hero_pixel(blend),
        )
        before, after = self._camera.at(0), self._camera.at(1)
        shake = self._effects.shake if self._context.settings.shake else (0, 0)
        # While both move, rounding the hero's distance from the camera keeps him from trembling on screen.
        left, top = (
            drawn[axis] - round(hero[axis] - camera[axis])
            if abs(after[axis] - before[axis]) > _FOLLOWING
            else round(camera[axis])
            for axis in (0, 1)
        )
        return left + shake[0], top + shake[1]

    def _music(self) -> str | None:
        if self.world.outcome == "lost":
            return None
        bosses = self.world.bosses
        return bosses[0].row.music if bosses else music_of(self._tmx, "cemetery")

    def _load_sprites(self, level: Level, balance: Balance) -> None:
        """Now, so that a missing one is reported at the start, and none is read from disk in mid-jump."""
        placed, devices = {HERO, *(thing.kind for thing in level.things)}, balance.devices
        units = placed | {it.unit for it in self.world.layout.spawners.values()} | {*companions(self.world)}
        sprites = [
            GATE_SPRITE,
            EMBLEM_SPRITE,
            *(row.sprite for it, row in balance.units.items() if it in units),
        ]
        for row in (*balance.pickups.values(), *balance.shots.values(), *map(devices.get, placed)):
            sprites += (getattr(row, key) for key in keys_referring_to(type(row), "sprite")) if row else ()
        for sprite in filter(None, sprites):
            self._context.sprites.animation(sprite, "idle")
