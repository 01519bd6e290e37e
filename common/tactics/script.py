"""The lines of a battle script: `Ana move 3 2`, `Ana menu 4 2`, `Bru wait` and `Ana spend atk=1`."""

import re
from collections.abc import Iterator
from dataclasses import replace

from common.balance import Balance
from common.events import Event
from common.level import Level
from common.progression import Allocation
from common.replay import Line, Script, Start, format_points, quote, script_text
from common.tactics.ai import play_out, take_turn
from common.tactics.battle import Battle, Order, Spending
from common.tactics.effects.wait import Wait
from common.tactics.events import Offered, Round
from common.tactics.grid import Cell
from common.tactics.unit import Unit
from common.text import msg, plain_name, unknown_name

_MENU = "menu"
_SPEND = "spend"
_ATTEMPTS = 400


def begin(level: Level, balance: Balance, start: Start) -> Battle:
    balance = balance.on(*start.difficulties)
    return Battle(level, balance, start.party(), seed=start.seed, foe_skill=start.foe_skill)


class Playback:
    """A script's lines, one at a time. One that cannot be read is refused before any is played."""

    def __init__(self, script: Script) -> None:
        self._script = script
        self._steps = iter([(line, self._read(line)) for line in script.lines])

    def step(self, battle: Battle) -> list[Event] | None:
        """Play the next line, on the allies' turn. `None` once the script has ended."""
        step = next(self._steps, None)
        if step is None:
            return None
        line, argument = step
        unit, verb = self._ally(battle, line), plain_name(line.words[1])
        if isinstance(argument, Allocation):
            return self._spend(battle, line, unit, argument)
        cell = argument or unit.cell
        if verb == _MENU:
            return [Offered(tuple(ability.name for ability in battle.menu(unit, cell)))]
        return battle.play(self._order(battle, line, unit, cell))

    def play(self, battle: Battle) -> Iterator[Event]:
        """Run a new battle until it or the script ends. Foes take their turns whenever these come."""
        yield from battle.opening
        while battle.outcome == "running":
            events = take_turn(battle) if battle.foes_turn else self.step(battle)
            if events is None:
                return
            yield from events

    def _read(self, line: Line) -> Cell | Allocation | None:
        if len(line.words) > 1 and plain_name(line.words[1]) == _SPEND:
            return self._script.points(line, line.words[2:])
        numbers = " ".join(line.words[2:])
        cell = re.fullmatch(r"\(?\s*([-+]?[0-9]{1,9})[\s,;]+([-+]?[0-9]{1,9})\s*\)?", numbers)
        if len(line.words) < 2 or (numbers and not cell):
            cause = msg('a line is a name, an ability and a cell, as in: Ana melee 4 2. Quote a "long name"')
            raise self._script.error(line, cause)
        return (int(cell[1]), int(cell[2])) if cell else None

    def _ally(self, battle: Battle, line: Line) -> Unit:
        unit = battle.unit_named(line.words[0])
        if unit is None:
            allies = [unit.name for unit in battle.units if unit.team == "ally"]
            raise self._script.error(line, unknown_name(msg("unit"), line.words[0], allies))
        if unit.team != "ally":
            raise self._script.error(line, msg("{name} is a foe, and takes its own turns", name=unit.name))
        return unit

    def _order(self, battle: Battle, line: Line, unit: Unit, cell: Cell) -> Order:
        ability = battle.ability(plain_name(line.words[1]))
        if ability is None:
            known = [_MENU, *(ability.name for ability in battle.abilities)]
            raise self._script.error(line, unknown_name(msg("ability"), line.words[1], known))
        if not unit.standing:
            raise self._script.error(line, msg("{name} has fallen", name=unit.name))
        if unit not in battle.ready:
            ready = ", ".join(other.name for other in battle.ready)
            cause = msg("it is not the turn of {name}, but of {ready}", name=unit.name, ready=ready)
            raise self._script.error(line, cause)
        if reason := ability.why_not(battle.context(unit, cell)):
            cause = msg(
                "{name} cannot use {ability} at {x} {y}: {reason}",
                name=unit.name,
                ability=ability.name,
                x=cell[0],
                y=cell[1],
                reason=reason,
            )
            raise self._script.error(line, cause)
        return Order(unit, ability, cell)

    def _spend(self, battle: Battle, line: Line, unit: Unit, points: Allocation) -> list[Event]:
        unspent = battle.party.sheet(unit.kind).unspent if unit in battle.characters else 0
        if points.total > unspent:
            raise self._script.error(
                line, msg("{name} has only {count} to spend", name=unit.name, count=unspent)
            )
        battle.party.spend(unit.kind, points)
        battle.apply_points()
        return []


def report(battle: Battle, script: Script) -> Iterator[dict[str, object]]:
    """What `moonspire run` prints for a new battle, down to `end`."""
    number = battle.round
    for event in Playback(script).play(battle):
        number = event.number if isinstance(event, Round) else number
        if event.NAME:
            yield event.report(round=number)
    yield battle.summary().report(round=number)


class Recorder:
    """Made before a battle's first turn, it writes the script that repeats the play."""

    def __init__(self, battle: Battle) -> None:
        self._battle = battle
        self._start = replace(Start.of(battle.party, seed=battle.seed), foe_skill=battle.foe_skill)
        self._start = replace(self._start, difficulties=battle.balance.in_force)

    def text(self, map_name: str | None = None) -> str:
        return script_text(replace(self._start, map=map_name), map(_line, self._battle.history))


def winning_script(level: Level, balance: Balance, start: Start | None = None) -> str | None:
    """A script that wins the battle, found by letting the AI play the allies, or `None` if it never won."""
    start = start or Start()
    for attempt in range(_ATTEMPTS):
        battle = begin(level, balance, start)
        recorder = Recorder(battle)
        play_out(battle, attempt)
        if battle.outcome == "won":
            return recorder.text(start.map)
    return None


def _line(step: Order | Spending) -> str:
    name = quote(step.unit.name)
    if isinstance(step, Spending):
        return f"{name} {_SPEND} {format_points(step.points)}"
    cell = "" if isinstance(step.ability, Wait) else f" {step.cell[0]} {step.cell[1]}"
    return f"{name} {quote(step.ability.name)}{cell}"
