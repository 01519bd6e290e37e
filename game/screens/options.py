"""The options, and the remapping of keys and gamepad buttons. Each change applies and is saved at once."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from common.measures import TICKS_A_SECOND
from common.text import N_
from game.bindings import Action, Bindings, Button, Device
from game.controls import Controls
from game.language import LANGUAGES, _, language, set_language
from game.screen_stack import ScreenStack
from game.screens.menu_dialog import MenuDialog, opener
from game.settings import SPEEDS, VOLUMES
from game.ui.menu import Item

_STEP = 10
_LISTEN_SECONDS = 5
_ESCAPE = Button.key("escape")
_ACTION_NAMES = {
    Action.LEFT: N_("Left"),
    Action.RIGHT: N_("Right"),
    Action.UP: N_("Up"),
    Action.DOWN: N_("Down"),
    Action.JUMP: N_("Jump"),
    Action.ATTACK: N_("Swing the sword"),
    Action.ASSIST: N_("Call a companion"),
    Action.CONFIRM: N_("Choose"),
    Action.BACK: N_("Back"),
    Action.PAUSE: N_("Pause"),
    Action.SHEET: N_("Character sheet"),
    Action.NEXT_UNIT: N_("Battle: next unit"),
    Action.UNDO: N_("Battle: undo move"),
    Action.FASTER: N_("Battle: faster"),
    Action.THREATS: N_("Battle: threats"),
}


class Options(MenuDialog):
    width = 448
    centred = False
    value_letters = 8
    hint_lines = 1

    def heading(self) -> str:
        return _("Options")

    def items(self) -> Sequence[Item]:
        screens = self.screens
        return [
            Item(_("Language"), value=LANGUAGES[language()], adjust=self._turn_language),
            self._amount(_("Music"), "music", VOLUMES),
            self._amount(_("Sound effects"), "effects", VOLUMES),
            self._switch(_("Full screen"), "full_screen", _("F11 or Alt+Enter does this at any time.")),
            self._switch(
                _("Fill the screen"), "fill_screen", _("A larger picture, with slightly softer pixels.")
            ),
            self._switch(_("Screen shake"), "shake", _("Whether heavy blows jolt the view.")),
            self._switch(_("Flashing"), "flashing", _("Whether hits and spells flash brightly.")),
            self._amount(_("Game speed"), "speed", SPEEDS, _("Slows every stage. The rules stay the same.")),
            Item(_("Keyboard…"), opener(screens, lambda: _Remapping(screens, Device.KEYBOARD))),
            Item(_("Gamepad…"), opener(screens, lambda: _Remapping(screens, Device.GAMEPAD))),
            Item(_("Back"), self.back),
        ]

    def _change(self, name: str, value: Any) -> None:
        self.screens.change_settings(replace(self.context.settings, **{name: value}))

    def _turn_language(self, step: int) -> None:
        codes = list(LANGUAGES)
        set_language(codes[(codes.index(language()) + step) % len(codes)])
        self._change("language", language())

    def _amount(self, label: str, name: str, allowed: range, hint: str = "") -> Item:
        now: int = getattr(self.context.settings, name)

        def adjust(step: int) -> bool:
            value = max(allowed[0], min(now + step * _STEP, allowed[-1]))
            self._change(name, value)
            return value != now

        return Item(label, value=f"{now}%", adjust=adjust, hint=hint)

    def _switch(self, label: str, name: str, hint: str) -> Item:
        now: bool = getattr(self.context.settings, name)
        value = _("On") if now else _("Off")
        return Item(label, value=value, adjust=lambda _step: self._change(name, not now), hint=hint)


class _Remapping(MenuDialog):
    width = 416
    centred = False
    hint_lines = 1

    def __init__(self, screens: ScreenStack, device: Device) -> None:
        self._device = device
        self._listening: Action | None = None
        self._ticks_left = 0
        super().__init__(screens)

    def heading(self) -> str:
        return _("Keyboard") if self._device is Device.KEYBOARD else _("Gamepad")

    def items(self) -> Sequence[Item]:
        rows = [
            Item(
                _(name),
                partial(self._listen, action),
                self._buttons(action),
                hint=_("Choose it, then press the new button."),
            )
            for action, name in _ACTION_NAMES.items()
        ]
        reset = Item(_("Restore the defaults"), lambda: self._bind(Bindings.default(self._device)))
        return [*rows, reset, Item(_("Back"), self.back)]

    def hint(self) -> str:
        if self._listening is None:
            return super().hint()
        seconds = self._ticks_left // TICKS_A_SECOND + 1
        return _("Press the new button, or wait to cancel: {seconds}").format(seconds=seconds)

    def update(self, controls: Controls) -> None:
        if self._listening is None:
            super().update(controls)
            return
        self._ticks_left -= 1
        action, button = self._listening, controls.button
        if button or controls.pointer.pressed or controls.pointer.right_pressed or not self._ticks_left:
            self._listening = None
            cancels = button == _ESCAPE and action not in (Action.BACK, Action.PAUSE)
            if button and button.device is self._device and not cancels:
                self._rebind(action, button)
            self.menu.items = self.items()

    @property
    def _bindings(self) -> Bindings:
        return self.context.settings.bindings[self._device]

    def _buttons(self, action: Action) -> str:
        if action is self._listening:
            return "…"
        return ", ".join(self._label(Button(self._device, name)) for name in self._bindings.names[action])

    def _label(self, button: Button) -> str:
        return button.label(self.context.input.layout)

    def _listen(self, action: Action) -> None:
        self._listening, self._ticks_left = action, _LISTEN_SECONDS * TICKS_A_SECOND - 1

    def _rebind(self, action: Action, button: Button) -> None:
        self._bind(self._bindings.rebound(action, button.name))
        if self._bindings.names[action] == (button.name,):
            self.context.audio.play("menu_confirm")
        else:
            self.screens.warn(
                self._label(button), _("Another action needs this button. Change that one first.")
            )

    def _bind(self, bindings: Bindings) -> None:
        settings = self.context.settings
        self.screens.change_settings(
            replace(settings, bindings={**settings.bindings, self._device: bindings})
        )
