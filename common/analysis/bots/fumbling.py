"""The proved moves at a device, as a bot with flaws makes them."""

from collections.abc import Iterator
from typing import NamedTuple

from common.analysis.bots.hands import NO_FLAWS, SETTLED, Hands
from common.analysis.routes.leaps import is_harmed
from common.analysis.routes.legs import Ticks
from common.measures import SUBPIXELS
from common.platformer.buttons import NO_BUTTONS, Buttons
from common.platformer.stage import Stage
from common.platformer.state import StageState, Stance
from common.platformer.step import advance

FORGIVEN = 8
"""Ticks. A proof is seldom the easiest way, so a smaller error that would spoil it is not made."""
_NEAR_ENOUGH = 4 * SUBPIXELS


class _Error(NamedTuple):
    at: int
    """The first tick that it changes."""
    size: int
    buttons: list[Buttons]
    """All of them, with the error in."""


def fumbled(proof: Ticks, start: StageState, stage: Stage, hands: Hands, delay: int) -> tuple[Ticks, bool]:
    """The ticks as he plays them, and whether they do what `proof` does.

    If not, they end `delay` ticks after the error that spoils them, when he sees it.
    """
    if not proof or hands.flaws == NO_FLAWS:
        return proof, True
    ticks = list(proof)
    for at, size, buttons in _errors(ticks, hands):
        state = ticks[at - 1] if at else start
        rest = [state := advance(state, it, stage) for it in buttons[at:]]
        if _ends_alike(rest, proof[-1]):
            ticks[at:] = rest
        elif size > FORGIVEN:
            return ticks[:at] + rest[: size + delay], False
    return ticks, True


def _errors(ticks: Ticks, hands: Hands) -> Iterator[_Error]:
    """Each is made from `ticks` as they are by then."""
    meant = [it.buttons for it in ticks]
    turned = 0
    for at in range(1, len(meant)):
        before, now = meant[at - 1 : at + 1]
        if now.jump and not before.jump and (slip := max(hands.slip(), -at)):
            release = next((it for it in range(at, len(meant)) if not meant[it].jump), len(meant))
            unpressed = _holding([it.buttons for it in ticks], at, release, jump=False)
            yield _Error(
                min(at, at + slip), abs(slip), _holding(unpressed, at + slip, release + slip, jump=True)
            )
        if now[:2] != before[:2]:
            if any(before[:2]) and at - turned >= SETTLED and (late := hands.lateness()):
                buttons = [it.buttons for it in ticks]
                yield _Error(at, late, _holding(buttons, at, at + late, left=before.left, right=before.right))
            turned = at
    footholds = [at for at, it in enumerate(ticks[:-1], 1) if _can_stop(it)]
    if footholds and (pause := hands.hesitation() // 2):
        at, buttons = hands.one_of(footholds), [it.buttons for it in ticks]
        yield _Error(at, pause, [*buttons[:at], *[NO_BUTTONS] * pause, *buttons[at:]])


def _can_stop(state: StageState) -> bool:
    return state.stance is Stance.CLIMBING or (state.stance is Stance.FREE and state.motion.grounded)


def _holding(buttons: list[Buttons], first: int, end: int, **held: bool) -> list[Buttons]:
    return [*buttons[:first], *(it._replace(**held) for it in buttons[first:end]), *buttons[end:]]


def _ends_alike(ticks: Ticks, proved: StageState) -> bool:
    def gains(state: StageState) -> object:
        progress = state.progress
        return progress.done, progress.on, progress.carried, progress.won, state.stance, state.motion.grounded

    end = ticks[-1]
    return (
        gains(end) == gains(proved)
        and abs(end.motion.x - proved.motion.x) + abs(end.motion.y - proved.motion.y) <= _NEAR_ENOUGH
        and not any(it.events and is_harmed(it) for it in ticks)
    )
