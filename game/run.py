"""`moonspire run`: play an input script with no window, and print one JSON object for each event."""

import json
from argparse import Namespace
from collections.abc import Iterator, Mapping
from dataclasses import replace

from common.balance import Balance
from common.errors import InputError
from common.level import Level, open_map
from common.platformer.script import Playback, begin, checkpoint_classes
from common.platformer.world import World
from common.project import Project
from common.replay import Script, Start, parse_points
from common.tactics import script as battles
from common.tactics.battle import Battle
from common.text import verbatim


def run(options: Namespace) -> None:
    project = Project.choose(options.project, options.map)
    balance = Balance.load(project.balance_file)
    tmx = open_map(options.map)
    script = Script.load(options.inputs)
    level, start = Level.of(tmx), _start(script.start, options, balance)
    balance = balance.on(*script.difficulties(balance, options.difficulty))
    start = replace(start, difficulties=balance.in_force)
    script.check_start(level, balance.units, checkpoint_classes(balance))
    renderer = None
    if options.screenshot or options.skin:
        from game.screenshot import ScreenshotRenderer  # Most runs never need pygame.

        renderer = ScreenshotRenderer(project, options.skin)
    if level.mode == "battle":
        simulation: Battle | World = battles.begin(level, balance, start)
    else:
        simulation = begin(level, balance, start)
    for line in _report(simulation, script):
        print(json.dumps(line))
    if renderer and options.screenshot:
        renderer.save(options.screenshot, tmx, simulation)


def _start(start: Start, options: Namespace, balance: Balance) -> Start:
    """The script's start, with the command line's options over it."""
    start = replace(start, peaceful=start.peaceful or options.peaceful)
    if options.seed is not None:
        start = replace(start, seed=options.seed)
    if options.points is None:
        return start
    try:
        points = parse_points(options.points)
    except InputError as error:
        raise InputError(None, error.cause, verbatim("--points")) from None
    return start.granting(points, (name for name, unit in balance.units.items() if unit.party))


def _report(simulation: Battle | World, script: Script) -> Iterator[Mapping[str, object]]:
    if isinstance(simulation, Battle):
        yield from battles.report(simulation, script)
        return
    for event in Playback(script).play(simulation):
        if event.NAME:
            yield event.report(tick=simulation.tick)
    yield simulation.summary().report(tick=simulation.tick)
