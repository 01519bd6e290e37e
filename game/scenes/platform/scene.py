"""Drives a `World` by the player's controls or by a script, and shows it."""

from collections.abc import Sequence
from typing import get_args

from pygame import Surface

from common.balance import HERO, Balance
from common.events import Event, Outcome
from common.level import Level
from common.platformer.events import ShotKind
from common.platformer.script import Playback, Recorder
from common.platformer.world import World
from common.replay import Script
from common.tmx import TmxMap
from common.vocabulary import CHECKPOINT, KEY, PORTAL, POTION, SIGN
from game.controls import Controls
from game.render.tilemap import Layers
from game.scene import Context, StageScene
from game.scenes.map_assets import music_of, renderer_of
from game.scenes.platform.actor_renderer import ActorRenderer
from game.scenes.platform.buttons import Buttons
from game.scenes.platform.camera import Camera
from game.scenes.platform.effects import Effects
from game.scenes.platform.feedback import Feedback
from game.scenes.platform.hud import draw_hud
from game.ui import palette

_CLOSING_TIME = {"running": 0, "won": 50, "lost": 80}
_SPRITES = (CHECKPOINT, PORTAL, POTION, KEY, SIGN, "gate", *get_args(ShotKind))


class PlatformScene(StageScene):
    """With a `script`, that plays first, and the player takes over where it ends."""

    def __init__(self, context: Context, tmx: TmxMap, world: World, script: Script | None = None) -> None:
        self.world = world
        self._context, self._tmx = context, tmx
        self._map_renderer = renderer_of(context, tmx, world.balance)
        self._scripted = Playback(script).inputs(world) if script else None
        self._script_ended = False
        self._buttons = Buttons()
        self._recorder = Recorder(world)
        self._camera = Camera(world)
        self._actors = ActorRenderer(context, world)
        self._effects = Effects()
        self._feedback = Feedback(context, world, self._actors, self._effects)
        self._clock = world.tick
        self._hit_stop = 0
        self._since_end = 0
        self._load_sprites(world.balance)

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
        self._effects.update()
        self._context.audio.music(self._music())
        if self._hit_stop:
            self._hit_stop -= 1
            self._camera.hold()
            return ()
        events = self._step() if self.world.outcome == "running" else self._close()
        self._actors.after_tick()
        self._camera.follow(self.world)
        return events

    def draw(self, surface: Surface, blend: float) -> None:
        camera = self._view(blend)
        surface.fill(palette.INK)
        self._map_renderer.draw(surface, camera, self._clock, layers=Layers.BEHIND)
        self._actors.draw(surface, camera, blend)
        self._map_renderer.draw(surface, camera, self._clock, layers=Layers.FOREGROUND)
        self._effects.draw(surface, camera, self._context.settings.flashing)
        draw_hud(surface, self._context, self.world, camera)

    def swap(self, tmx: TmxMap, balance: Balance) -> None:
        self._load_sprites(balance)
        same_scenery = tmx is self._tmx and balance.units.keys() == self.world.balance.units.keys()
        map_renderer = self._map_renderer if same_scenery else renderer_of(self._context, tmx, balance)
        self.world.adopt(Level.of(tmx), balance)
        self._tmx, self._map_renderer = tmx, map_renderer

    def recording(self) -> str:
        return self._recorder.text(self._context.project.name_of(self._tmx.path))

    def _step(self) -> list[Event]:
        world, played = self.world, self._buttons.take()
        scripted = next(self._scripted, None) if self._scripted else None
        self._script_ended = self._scripted is not None and scripted is None
        inputs = scripted or played
        enemies = world.enemies[:]
        self._recorder.add(inputs)
        events = world.step(inputs)
        if events:
            by_id = {enemy.id: enemy for enemy in (*enemies, *world.enemies)}
            self._hit_stop = max(self._feedback.react(event, by_id) for event in events)
        return events

    def _close(self) -> list[Event]:
        self._since_end += 1
        return []

    def _view(self, blend: float) -> tuple[int, int]:
        (left, top), (x, _) = self._camera.at(blend), self._actors.hero_at(blend)
        shake = self._effects.shake if self._context.settings.shake else (0, 0)
        # While both move, rounding the hero's distance from the camera keeps him from trembling on screen.
        following = abs(self._camera.at(1)[0] - self._camera.at(0)[0]) > 0.5
        return (round(x) - round(x - left) if following else round(left)) + shake[0], round(top) + shake[1]

    def _music(self) -> str | None:
        if self.world.outcome == "lost":
            return None
        return "boss" if self.world.shut_room else music_of(self._tmx, "cemetery")

    def _load_sprites(self, balance: Balance) -> None:
        """Now, so that a missing one is reported at the start, and none is read from disk in mid-jump."""
        kinds = {HERO, *(placement.unit for placement in self.world.layout.enemies)} & balance.units.keys()
        for sprite in (*(balance.units[kind].sprite for kind in kinds), *_SPRITES):
            self._context.sprites.animation(sprite, "idle")
