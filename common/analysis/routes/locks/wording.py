"""A dead end as a problem, for the Problems panel and `check`."""

from dataclasses import replace
from pathlib import Path

from common.analysis.routes.locks.dead_end import Cause, DeadEnd
from common.level import Level
from common.platformer.script import input_lines
from common.problems import Problem, Severity
from common.text import N_, Message, msg

_WORDING = {
    Cause.TRAP: N_("a trap: the hero can get here, and then no way was found to the goal or the void"),
    Cause.SHUT_IN: N_("a soft lock: the hero can be shut in here, and then no way was found to the goal"),
    Cause.WRONG_DOOR: N_(
        "a soft lock: the hero can spend a key on this door, and then no way was found to the goal"
    ),
    Cause.OPENED: N_(
        "a soft lock: the hero can get here after opening a way, and then no way was found to the goal"
    ),
    Cause.LEFT_BEHIND: N_(
        "a soft lock: the hero can get here without {thing}, and then no way was found back to it"
    ),
    Cause.CHECKPOINT: N_("after a restart from this checkpoint, no way was found to the goal"),
    Cause.BAD_SAVE: N_(
        "this checkpoint can save a game that is soft-locked, so that a restart from it does not help"
    ),
    Cause.FOE: N_("its room shuts on the hero, and no way was found to strike it, so the room never opens"),
    Cause.FOE_FROM_HERE: N_(
        "a soft lock: the room can shut with the hero here, and then no way was found to strike {thing}"
    ),
}
_AT_THE_THING = Cause.WRONG_DOOR, Cause.CHECKPOINT, Cause.BAD_SAVE, Cause.FOE


def problem_of(end: DeadEnd, level: Level) -> Problem:
    thing = next((it for it in level.things if it.id == end.thing), None)
    cause = msg(_WORDING[end.cause], thing=thing.label if thing else msg("something that opens the way"))
    problem = replace(_coded(end.cause, level.path, cause), replay=tuple(input_lines(end.inputs)))
    if thing and end.cause in _AT_THE_THING:
        return replace(problem, place=thing.label, object_id=thing.id, position=(thing.x, thing.y))
    (x, y), (width, height) = end.position, level.terrain.tile_size
    place = msg("ground at {column}, {row}", column=x // width, row=y // height)
    return replace(problem, place=place, position=end.position)


def _coded(cause: Cause, file: Path, text: Message) -> Problem:
    match cause:
        case Cause.FOE:
            return Problem(Severity.ERROR, file, text, code="boss_out_of_reach")
        case Cause.TRAP:
            return Problem(Severity.WARNING, file, text, code="trap")
        case Cause.CHECKPOINT | Cause.BAD_SAVE:
            return Problem(Severity.WARNING, file, text, code="dead_end_checkpoint")
        case _:
            return Problem(Severity.WARNING, file, text, code="soft_lock")
