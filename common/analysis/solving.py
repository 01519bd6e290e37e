"""An input script that finishes a stage, or the reason why there is none."""

from dataclasses import replace

from common.analysis.bots.fight import fight_through
from common.analysis.routes.survey import Route, survey
from common.balance import Balance
from common.level import Level
from common.platformer.script import begin, input_lines
from common.replay import Start, script_text
from common.tactics.script import winning_script
from common.text import Message, msg


def solve(level: Level, balance: Balance, start: Start, *, fight: bool) -> str | Message:
    """Raises `InputError` if the map cannot be played. Without `fight`, a platform script is peaceful."""
    if level.mode == "battle":
        return winning_script(level, balance, start) or msg("gave up: the AI never won this battle")
    world = begin(level, balance, start)
    reach = survey(level, balance)
    if reach is None or not reach.goals:
        return msg("no route found: the map has no goal")
    if reach.replay_failed:
        return msg("gave up: a route was found, but it failed when it was replayed")
    if reach.route is None:
        return msg("gave up: the map is too large to search") if reach.gave_up else msg("no route found")
    if not fight:
        return route_script(reach.route, start)
    inputs = list(reach.route.inputs)
    if world.layout.enemies:
        inputs = fight_through(world) or inputs
    for buttons in inputs:
        world.step(buttons)
    if world.outcome != "won":
        return msg("gave up: there is a route, but no way was found to survive its enemies")
    return script_text(start, input_lines(inputs[: world.tick]))


def route_script(route: Route, start: Start) -> str:
    return script_text(replace(start, peaceful=True), input_lines(route.inputs))
