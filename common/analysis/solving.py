"""An input script that finishes a stage, or the reason why there is none."""

import random
from dataclasses import replace

from common.analysis.bots.bot import Bot, Reflexes
from common.analysis.bots.fight import fight_through
from common.analysis.bots.runs import play
from common.analysis.routes.locks.dead_end import Cause
from common.analysis.routes.locks.wording import problem_of
from common.analysis.routes.survey import Reach, Route, survey
from common.balance import HERO, Balance
from common.events import Damage
from common.level import Level
from common.platformer.script import begin, input_lines
from common.platformer.world import World
from common.problems import Problem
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
    if reach.route is None and (foe := next((it for it in reach.dead_ends if it.cause is Cause.FOE), None)):
        problem = problem_of(foe, level)
        return msg("no route found: {place}: {cause}", place=problem.place, cause=problem.cause)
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
        return _why_not_won(begin(level, balance, start), reach)
    return script_text(start, input_lines(inputs[: world.tick]))


def _why_not_won(world: World, reach: Reach) -> Message:
    """What keeps a room shut, if that is known. Otherwise how one try of a flawless bot ends."""
    if shut := next((it for it in reach.dead_ends if it.cause in (Cause.FOE, Cause.FOE_FROM_HERE)), None):
        problem = problem_of(shut, world.level)
        return msg("gave up: {place}: {cause}", place=problem.place, cause=problem.cause)
    bot = Bot(world, Reflexes(delay=0, error=0), random.Random(0), {})
    blows = [it for _, events in play(world, bot) for it in events if isinstance(it, Damage)]
    terrain, motion = world.terrain, world.hero.motion
    place = {"column": motion.x // terrain.cell_width, "row": motion.y // terrain.cell_height}
    if world.outcome == "lost":
        return msg(
            "gave up: there is a route, but no way was found to survive its enemies. "
            'The first try died of "{source}" at {column}, {row}',
            source=[it.source for it in blows if it.target == HERO][-1],
            **place,
        )
    guards = [it.placement for it in world.enemies if it.placement.lair == world.shut_room]
    if world.shut_room and guards:
        return msg('gave up: "{name}" can be struck, but no way was found to defeat it', name=guards[0].name)
    return msg("gave up: there is a route, but the bot that fights got stuck at {column}, {row}", **place)


def route_script(route: Route, start: Start) -> str:
    return script_text(replace(start, peaceful=True), input_lines(route.inputs))


def problem_script(problem: Problem, start: Start) -> str:
    return script_text(replace(start, peaceful=True), problem.replay)
