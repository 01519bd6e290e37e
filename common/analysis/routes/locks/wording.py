"""A dead end as a problem, for the Problems panel and `check`."""

from common.analysis.routes.locks.dead_end import Cause, DeadEnd
from common.level import Level
from common.platformer.script import input_lines
from common.problems import Problem, Severity
from common.text import N_, msg

_WORDING = {
    Cause.TRAP: (
        "trap",
        N_("a trap: the hero can get here, and then no way was found to the goal or the void"),
    ),
    Cause.SHUT_IN: (
        "soft_lock",
        N_("a soft lock: the hero can be shut in here, and then no way was found to the goal"),
    ),
    Cause.WRONG_DOOR: (
        "soft_lock",
        N_("a soft lock: the hero can spend a key on this door, and then no way was found to the goal"),
    ),
    Cause.OPENED: (
        "soft_lock",
        N_("a soft lock: the hero can get here after opening a way, and then no way was found to the goal"),
    ),
    Cause.LEFT_BEHIND: (
        "soft_lock",
        N_("a soft lock: the hero can get here without {thing}, and then no way was found back to it"),
    ),
    Cause.CHECKPOINT: (
        "dead_end_checkpoint",
        N_("after a restart from this checkpoint, no way was found to the goal"),
    ),
    Cause.BAD_SAVE: (
        "dead_end_checkpoint",
        N_("this checkpoint can save a game that is soft-locked, so that a restart from it does not help"),
    ),
    Cause.FOE: (
        "boss_out_of_reach",
        N_("its room shuts on the hero, and no way was found to strike it, so the room never opens"),
    ),
    Cause.FOE_FROM_HERE: (
        "soft_lock",
        N_("a soft lock: the room can shut with the hero here, and then no way was found to strike {thing}"),
    ),
}
_AT_THE_THING = Cause.WRONG_DOOR, Cause.CHECKPOINT, Cause.BAD_SAVE, Cause.FOE


def problem_of(end: DeadEnd, level: Level) -> Problem:
    code, text = _WORDING[end.cause]
    thing = next((it for it in level.things if it.id == end.thing), None)
    severity = Severity.ERROR if end.cause is Cause.FOE else Severity.WARNING
    replay = tuple(input_lines(end.inputs))
    if thing and end.cause in _AT_THE_THING:
        return Problem(
            severity, level.path, msg(text), thing.label, thing.id, (thing.x, thing.y), code, replay=replay
        )
    (x, y), (width, height) = end.position, level.terrain.tile_size
    place = msg("ground at {column}, {row}", column=x // width, row=y // height)
    cause = msg(text, thing=thing.label if thing else msg("something that opens the way"))
    return Problem(severity, level.path, cause, place, position=end.position, code=code, replay=replay)
