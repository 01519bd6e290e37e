"""One tick's input, and the queue that a host feeds to make it."""

from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from game.bindings import BY_LETTER, Action, Bindings, Button, Device

__all__ = ["Action", "Controls", "InputQueue", "Pointer"]

_REPEAT_DELAY = 20
_REPEAT_EVERY = 5


@dataclass(frozen=True, slots=True)
class Pointer:
    """The mouse, in the scene's pixels. All but `position` and `held` last one tick."""

    position: tuple[int, int] = (-1, -1)
    moved: bool = False
    held: bool = False
    pressed: bool = False
    released: bool = False
    right_pressed: bool = False
    wheel: int = 0
    """Notches turned; away from the player is positive."""


@dataclass(frozen=True, slots=True)
class Controls:
    held: frozenset[Action] = frozenset()
    pressed: frozenset[Action] = frozenset()
    repeated: frozenset[Action] = frozenset()
    """Pressed, or held long enough to repeat: for menus and cursors."""
    pointer: Pointer = field(default_factory=Pointer)
    button: Button | None = None
    """The key or button just pressed, bound or not."""
    interrupted: bool = False
    """The window lost focus, or a gamepad was pulled out."""

    @property
    def direction(self) -> tuple[int, int]:
        """The step that a cursor takes this tick."""
        return (
            (Action.RIGHT in self.repeated) - (Action.LEFT in self.repeated),
            (Action.DOWN in self.repeated) - (Action.UP in self.repeated),
        )

    @property
    def cancelled(self) -> bool:
        return Action.BACK in self.pressed or self.pointer.right_pressed


@dataclass(frozen=True, slots=True)
class _Change:
    """A button, or the left mouse button (`None`), going down or up."""

    button: Button | None
    down: bool


class InputQueue:
    """Queues a host's events and deals them out in order, a tick at a time.

    A button changes at most once a tick, so even the quickest tap, or release and press, shows in `held`.
    """

    def __init__(self, bindings: Mapping[Device, Bindings]) -> None:
        self.bindings = bindings
        self.device = Device.KEYBOARD
        """The one last used, whose buttons the prompts show."""
        self.layout: Mapping[str, str] = {}
        """What each position of the keyboard types, for the prompts."""
        self._keys_at: dict[str, Button] = {}
        self._queue: deque[_Change | tuple[int, int]] = deque()
        self._down: dict[Button, frozenset[Action]] = {}
        self._held_ticks: dict[Action, int] = {}
        self._pointer = Pointer()
        self._right_pressed = False
        self._wheel = 0
        self._interrupted = False

    def key(self, name: str, down: bool, position: str | None = None) -> Button:
        """`name` is what the key types or is called, and `position` is where it is, if it types."""
        button = Button.key(name)
        by_letter = BY_LETTER + button.name
        if self.bindings[Device.KEYBOARD].actions(by_letter):
            button = Button.key(by_letter)
        elif position:
            button = Button.key(position)
        if position and down:
            self._keys_at[position] = button
        elif position:  # The layout or the bindings may have changed while it was down.
            button = self._keys_at.pop(position, button)
        self._queue.append(_Change(button, down))
        return button

    def pad_button(self, name: str, down: bool) -> None:
        self._queue.append(_Change(Button(Device.GAMEPAD, name), down))

    def point(self, position: tuple[int, int]) -> None:
        self._queue.append(position)

    def click(self, down: bool) -> None:
        self._queue.append(_Change(None, down))

    def right_click(self) -> None:
        self._right_pressed = True

    def scroll(self, notches: int) -> None:
        self._wheel += notches

    def interrupt(self) -> None:
        """Let go of everything: the releases will not be reported to this window."""
        self._queue.clear()
        self._down.clear()
        self._pointer = Pointer(self._pointer.position)
        self._interrupted = True

    def prompt(self, action: Action) -> str:
        """The player's own key or button for an action."""
        return Button(self.device, self.bindings[self.device].names[action][0]).label(self.layout)

    def tick(self) -> Controls:
        before = self._pointer
        fresh = self._take_changes()
        held = frozenset[Action]().union(*self._down.values())
        pressed = frozenset[Action]().union(*(self._down[button] for button in fresh))
        self._held_ticks = {
            action: 0 if action in pressed else self._held_ticks.get(action, 0) + 1 for action in held
        }
        repeated = pressed | {
            action
            for action, ticks in self._held_ticks.items()
            if ticks >= _REPEAT_DELAY and ticks % _REPEAT_EVERY == 0
        }
        now = self._pointer
        pointer = replace(
            now,
            moved=now.position != before.position,
            pressed=now.held and not before.held,
            released=before.held and not now.held,
            right_pressed=self._right_pressed,
            wheel=self._wheel,
        )
        controls = Controls(held, pressed, repeated, pointer, fresh[0] if fresh else None, self._interrupted)
        self._right_pressed, self._wheel, self._interrupted = False, 0, False
        return controls

    def _take_changes(self) -> list[Button]:
        """Apply this tick's share of the queue, and return the buttons that went down."""
        changed: set[Button | None] = set()
        fresh = []
        while self._queue:
            change = self._queue[0]
            if isinstance(change, tuple):
                if None in changed:  # A click belongs where it was made.
                    break
                self._pointer = replace(self._pointer, position=change)
            elif change.button in changed:
                break
            else:
                changed.add(change.button)
                if change.button is None:
                    self._pointer = replace(self._pointer, held=change.down)
                elif not change.down:
                    self._down.pop(change.button, None)
                elif change.button not in self._down:
                    self.device = change.button.device
                    self._down[change.button] = self.bindings[self.device].actions(change.button.name)
                    fresh.append(change.button)
            self._queue.popleft()
        return fresh
