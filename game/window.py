"""The pygame window: the host that feeds the game its input and time, and shows what it draws."""

import gc
import math
import os
import time
from dataclasses import replace
from functools import cached_property

import pygame
from pygame._sdl2.video import Renderer, Texture

from common.errors import InputError
from common.measures import TICKS_A_SECOND
from common.text import msg
from game.gamepads import Gamepads
from game.hosting import Fit, TickClock
from game.keyboard import SDL_POSITIONS, read_layout
from game.language import _
from game.scene import BATTLE_SCREEN, SCREEN
from game.screen_stack import ScreenStack
from game.ui.emblems import icon_of, title_of

_INVISIBLE_DRIVERS = {"dummy", "offscreen", "evdev"}
_DESKTOP_SHARE = 0.9
# Frames last a little under the display's period: vsync then sets the pace, and nothing spins without it.
_PACE = 0.95
_SHARP, _SMOOTH = 0, 1  # SDL's nearest and linear filters.
_POINTER_SHOWS_SECONDS = 3


class Window:
    def __init__(self, screens: ScreenStack) -> None:
        _open_display()
        self.screens = screens
        self._input = screens.context.input
        self._input.layout = read_layout()
        self._full_screen = screens.context.settings.full_screen
        self._title = title_of(screens.context.identity)
        # Hidden at first: SDL makes the window again for each renderer that it tries.
        self._window = pygame.Window(
            self._title, _default_size(), resizable=True, allow_high_dpi=True, hidden=True
        )
        self._window.minimum_size = min(SCREEN, self._window.size)
        self._window.set_icon(icon_of(screens.context.project, screens.context.identity))
        self._renderer = Renderer(self._window, vsync=True)
        if self._full_screen:
            self._window.set_fullscreen(desktop=True)
        self._window.show()
        self._canvases: dict[tuple[int, int], tuple[pygame.Surface, Texture]] = {}
        self._large: Texture | None = None
        self._clock = TickClock()
        self._pointer_idle = 0.0
        pygame.key.stop_text_input()  # Or a held key opens the system's accent picker.

    @property
    def size(self) -> tuple[int, int]:
        """In real pixels, which on a dense display are more than the mouse counts."""
        return self._renderer.get_viewport().size

    def fit(self) -> Fit:
        # In a window too small for a battle, whole scales would leave most of it empty.
        is_small = self.size[0] < BATTLE_SCREEN[0] or self.size[1] < BATTLE_SCREEN[1]
        return Fit.of(
            self.screens.size, self.size, fills=is_small or self.screens.context.settings.fill_screen
        )

    def run(self) -> None:
        period = _PACE / max(TICKS_A_SECOND, *pygame.display.get_desktop_refresh_rates())
        previous = time.perf_counter()
        screen = None
        while self.screens.running:
            if screen is not self.screens.screen:
                screen = self.screens.screen
                settle_memory()
                previous = time.perf_counter()
            time.sleep(max(0, previous + period - time.perf_counter()))
            now = time.perf_counter()
            self.advance(now - previous)
            self.show()
            previous = now

    def advance(self, seconds: float) -> None:
        """Take the events, and run the ticks that fall in `seconds`."""
        gamepads = self._gamepads
        for event in pygame.event.get():
            gamepads.handle(event)
            self._handle(event)
        for _tick in range(self._clock.advance(seconds, self.screens.speed)):
            self.screens.update(self._input.tick())
        self._pointer_idle += seconds
        self._follow_settings()

    def show(self) -> None:
        size = self.screens.size
        if size not in self._canvases:
            self._canvases[size] = (
                pygame.Surface(size, depth=32),
                Texture(self._renderer, size, streaming=True, scale_quality=_SHARP),
            )
        canvas, texture = self._canvases[size]
        self.screens.draw(canvas, self._clock.blend)
        texture.update(canvas)
        fit = self.fit()
        picture = texture if fit.scale % 1 == 0 else self._enlarged(texture, math.ceil(fit.scale))
        self._renderer.draw_color = "black"
        self._renderer.clear()
        picture.draw(dstrect=fit.box)
        self._renderer.present()

    def close(self) -> None:
        self._canvases.clear()
        self._large = None
        del self._renderer  # Textures and renderer must go before their window.
        self._window.destroy()
        pygame.display.quit()

    @cached_property
    def _gamepads(self) -> Gamepads:
        """Looked for after the first frame, as that can be slow."""
        return Gamepads(self._input, self._tell_of_unknown_pad)

    def _tell_of_unknown_pad(self, name: str) -> None:
        advice = _("Its buttons are guessed. Change them under Options, Gamepad.")
        self.screens.warn(_("Unknown gamepad: {name}").format(name=name), advice)

    def _enlarged(self, texture: Texture, times: int) -> Texture:
        """Pixels enlarged whole, to be smoothed down: between whole scales they stay sharp and even."""
        size = texture.width * times, texture.height * times
        if self._large is None or self._large.get_rect().size != size:
            self._large = Texture(self._renderer, size, target=True, scale_quality=_SMOOTH)
        self._renderer.target = self._large
        texture.draw()
        self._renderer.target = None
        return self._large

    def _handle(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self.screens.quit()
            case pygame.WINDOWFOCUSLOST:
                self._gamepads.release()
            case pygame.KEYDOWN if _toggles_full_screen(event):
                settings = self.screens.context.settings
                self.screens.change_settings(replace(settings, full_screen=not settings.full_screen))
            case pygame.KEYDOWN | pygame.KEYUP:
                position = SDL_POSITIONS.get(getattr(event, "scancode", pygame.KSCAN_UNKNOWN))
                name = pygame.key.name(event.key) or pygame.key.name(event.key, use_compat=False)
                if name or position:
                    self._input.key(name, event.type == pygame.KEYDOWN, position)
            case pygame.KEYMAPCHANGED:
                self._input.layout = read_layout()
            case pygame.MOUSEMOTION:
                self._point(event.pos)
            case pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                self._point(event.pos)
                self._input.click(event.type == pygame.MOUSEBUTTONDOWN)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_RIGHT:
                self._input.right_click()
            case pygame.MOUSEWHEEL:
                self._input.scroll(event.y)

    def _point(self, position: tuple[int, int]) -> None:
        density = self.size[0] / self._window.size[0]
        self._input.point(self.fit().to_scene(position[0] * density, position[1] * density))
        self._pointer_idle = 0

    def _follow_settings(self) -> None:
        wanted = self.screens.context.settings.full_screen
        if wanted != self._full_screen:
            self._full_screen = wanted
            if wanted:
                self._window.set_fullscreen(desktop=True)
            else:
                self._window.set_windowed()
        if (title := title_of(self.screens.context.identity)) != self._title:  # In another language.
            self._window.title = self._title = title
        visible = self._pointer_idle < _POINTER_SHOWS_SECONDS
        if visible != pygame.mouse.get_visible():
            pygame.mouse.set_visible(visible)


def settle_memory() -> None:
    """Python's full collection stalls a frame. So do it between screens, and exempt all that is left."""
    gc.unfreeze()
    gc.collect()
    gc.freeze()


def _open_display() -> None:
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")  # Or Windows blurs the pixels.
    try:
        pygame.display.init()
    except pygame.error as error:
        raise InputError(None, msg("cannot open a window: {reason}", reason=str(error))) from None
    if pygame.display.get_driver() in _INVISIBLE_DRIVERS and not os.environ.get("SDL_VIDEODRIVER"):
        raise InputError(None, msg('there is no display to open a window on. The command "run" needs none'))


def _default_size() -> tuple[int, int]:
    width, height = pygame.display.get_desktop_sizes()[0]
    return Fit.of(BATTLE_SCREEN, (int(width * _DESKTOP_SHARE), int(height * _DESKTOP_SHARE))).box[2:]


def _toggles_full_screen(event: pygame.Event) -> bool:
    alt_enter = event.key in (pygame.K_RETURN, pygame.K_KP_ENTER) and event.mod & pygame.KMOD_ALT
    return bool(event.key == pygame.K_F11 or alt_enter)
