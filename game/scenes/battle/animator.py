"""Acts out what the rules report: walks, blows, missiles and falls, with their sounds and the log."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import pi, sin

import pygame
from pygame import Surface, Vector2

from common.events import Damage, Defeated, Event, Heal, Xp
from common.tactics.ability import Ability
from common.tactics.battle import Battle
from common.tactics.effects.damage import Strike
from common.tactics.effects.move import Move
from common.tactics.effects.wait import Wait
from common.tactics.events import Arrived, Looted, Pushed, Round, Summoned, Used, Walked
from common.tactics.grid import Cell
from common.tactics.unit import Unit
from game.language import _
from game.scene import Context
from game.scenes.battle.board import Board
from game.scenes.battle.names import ability_name, unit_name
from game.scenes.battle.unit_views import UnitView
from game.ui import palette
from game.ui.palette import Colour
from game.ui.text import draw_text
from game.wording import name_of

# In ticks.
_NOTICE = 10
_STEP = 7
_WINDUP = 14
_LUNGE = 4
_FLIGHT_A_CELL = 5
_RECOIL = 20
_FADE = 22
_FLOAT = 50
_FLASH = 5
BANNER_TIME = 44

_CHEST = 18
_LOG_LINES = 16

_Act = Iterator[None]
"""Yields once a tick."""


@dataclass(slots=True)
class _Spark:
    """An animation from the `effects` sprite, or a number that floats up."""

    spot: Vector2
    what: str
    colour: Colour | None = None
    lift: int = _CHEST
    ticks: int = 0


@dataclass(slots=True)
class _Missile:
    sprite: str
    spot: Vector2
    heading: Vector2
    ticks: int = 0


class BattleAnimator:
    def __init__(self, context: Context, battle: Battle) -> None:
        self.unit_views: dict[str, UnitView] = {}
        self.log: deque[tuple[str, Colour]] = deque(maxlen=_LOG_LINES)
        self.round = battle.round
        self.waiting: list[Unit] = []
        self.actor: UnitView | None = None
        self.target: UnitView | None = None
        self.focus: Vector2 | None = None
        """What the view should follow."""
        self.banner = 0
        """The ticks left of the round's announcement."""
        self.tremor = 0
        self._context, self._battle = context, battle
        self._act: _Act | None = None
        self._sparks: list[_Spark] = []
        self._missile: _Missile | None = None
        self._set_out_from: dict[Unit, Cell] = {}
        self.catch_up()
        self._note_round()

    @property
    def busy(self) -> bool:
        return self._act is not None

    def unit_view_at(self, cell: Cell) -> UnitView | None:
        return next(
            (unit_view for unit_view in self.unit_views.values() if unit_view.spot == Vector2(cell)), None
        )

    def show(self, events: Sequence[Event]) -> None:
        self._act = self._perform(events)

    def cut(self) -> None:
        """Skip to the end of whatever is being shown."""
        self._act = self.actor = self.target = self.focus = self._missile = None
        self.catch_up()

    def catch_up(self) -> None:
        """Make the units' views agree with the rules."""
        battle = self._battle
        self.unit_views = {unit.name: self._unit_view_of(unit) for unit in battle.standing}
        self.round, self.waiting = battle.round, list(battle.waiting)

    def update(self, speed: int) -> None:
        for unit_view in self.unit_views.values():
            unit_view.last_spot = unit_view.spot
        for _step in range(speed if self.busy else 1):
            self._tick()

    def draw_effects(self, surface: Surface, board: Board) -> None:
        sprites = self._context.sprites
        if missile := self._missile:
            image, _anchor = sprites.animation(missile.sprite, "idle").frame(missile.ticks)
            image = pygame.transform.rotate(image, missile.heading.angle_to((1, 0)))
            x, y = board.feet(missile.spot)
            surface.blit(image, image.get_rect(center=(x, y - _CHEST)))
        for spark in sorted(self._sparks, key=lambda spark: spark.colour is not None):
            x, y = board.feet(spark.spot)
            if spark.colour is None:
                alpha = 255 if self._context.settings.flashing else 150
                sprites.animation("effects", spark.what).draw(
                    surface, (x, y - spark.lift), spark.ticks, 1, alpha
                )
            else:
                rise = round(16 * (1 - (1 - spark.ticks / _FLOAT) ** 3))
                alpha = min(255, (_FLOAT - spark.ticks) * 24)
                place = x, y - spark.lift - rise
                draw_text(
                    surface,
                    spark.what,
                    place,
                    spark.colour,
                    size=16,
                    anchor="midbottom",
                    outline=True,
                    alpha=alpha,
                )

    def _tick(self) -> None:
        self.banner, self.tremor = max(self.banner - 1, 0), max(self.tremor - 1, 0)
        for unit_view in self.unit_views.values():
            unit_view.pose_ticks, unit_view.flash = unit_view.pose_ticks + 1, max(unit_view.flash - 1, 0)
        for spark in self._sparks:
            spark.ticks += 1
        self._sparks = [spark for spark in self._sparks if spark.ticks < self._lifetime(spark)]
        if self._act:
            try:
                next(self._act)
            except StopIteration:
                self.cut()

    def _lifetime(self, spark: _Spark) -> int:
        return _FLOAT if spark.colour else self._context.sprites.animation("effects", spark.what).duration

    def _unit_view_of(self, unit: Unit) -> UnitView:
        sprite, spot = self._battle.balance.units[unit.kind].sprite, Vector2(unit.cell)
        unit_view = UnitView(unit, sprite, spot, unit.hp, unit.mp, last_spot=spot)
        if known := self.unit_views.get(unit.name):
            unit_view.facing, unit_view.pose_ticks = known.facing, known.pose_ticks
        else:
            unit_view.pose_ticks = 7 * (unit.cell[0] + 3 * unit.cell[1]) % 60  # Out of step with the others.
            foes = (foe.cell for foe in self._battle.foes_of(unit))
            unit_view.face(min(foes, key=spot.distance_to, default=unit.cell)[0])
        return unit_view

    def _perform(self, events: Sequence[Event]) -> _Act:
        """One ability's events: its lead-up, then all its blows at once, then what they led to."""
        for event in events:
            match event:
                case Used(source, name, cell) if ability := self._battle.ability(name):
                    yield from self._use(self.unit_views[source], ability, cell)
                case Walked():
                    yield from self._walk(self.unit_views[event.source], event.path)
                case Pushed():
                    yield from _slide(self.unit_views[event.source], Vector2(event.x, event.y), _STEP)
                case Damage():
                    self._hurt(self.unit_views[event.target], int(event.amount))
                case Heal():
                    self._heal(self.unit_views[event.target], int(event.amount))
                case Summoned() | Arrived() if unit := self._battle.unit_named(event.target):
                    self._summon(unit)
        if any(isinstance(event, Damage | Heal | Summoned | Arrived) for event in events):
            yield from self._recover()
        yield from self._fall([self.unit_views[it.target] for it in events if isinstance(it, Defeated)])
        self._reward([event for event in events if isinstance(event, Xp)])
        for loot in (event for event in events if isinstance(event, Looted)):
            self._show_loot(loot)
        if any(isinstance(event, Round) for event in events):
            self.round, self.banner = self._battle.round, BANNER_TIME
            self._note_round()
            self._context.audio.play("turn")

    def _use(self, unit_view: UnitView, ability: Ability, cell: Cell) -> _Act:
        self.actor, self.focus = unit_view, unit_view.spot
        yield from _pause(_NOTICE if unit_view.unit.team == "enemy" else 0)
        unit_view.mp -= ability.cost
        if isinstance(ability, Move):
            return
        unit = unit_view.unit
        stayed = self._set_out_from.pop(unit, unit.cell) == unit.cell  # A move may have been taken back.
        if isinstance(ability, Wait):
            line = _("{name} waits") if stayed else _("{name} moves")
            self._note(line.format(name=self._name(unit_view)), palette.MUTED)
            return
        self._note(f"{self._name(unit_view)}: {ability_name(ability)}", palette.TEXT)
        aim, magic = Vector2(cell), ability.cost > 0 or not isinstance(ability, Strike)
        self.target = self.unit_view_at(cell)
        unit_view.face(aim.x)
        unit_view.strike("cast" if magic else "windup")
        if magic:
            self._context.audio.play("spell")
        yield from _pause(_WINDUP)
        self.focus = aim
        if not magic:
            unit_view.strike("attack")
            self._context.audio.play("bow" if ability.row.missile else "swing")
        if ability.row.missile:
            yield from self._fly(ability.row.missile, unit_view.spot, aim)
        elif not magic:
            yield from _slide(unit_view, unit_view.spot.move_towards(aim, 0.35), _LUNGE)
        if isinstance(ability, Strike) and ability.spread:
            self._sparks.append(_Spark(aim, "explosion", lift=10))
            self._context.audio.play("explosion")
            self.tremor = 16

    def _walk(self, unit_view: UnitView, path: Sequence[Cell]) -> _Act:
        self._set_out_from[unit_view.unit] = path[0]
        unit_view.strike("move" if self._context.sprites.has(unit_view.sprite, "move") else "run")
        for _here, there in pairwise(path):
            unit_view.face(there[0])
            self.focus = Vector2(there)
            self._context.audio.play("step")
            yield from _slide(unit_view, Vector2(there), _STEP)
        unit_view.strike("idle")

    def _fly(self, sprite: str, start: Vector2, end: Vector2) -> _Act:
        length = start.distance_to(end)
        ticks = max(round(min(length, 10) * _FLIGHT_A_CELL), 1)
        missile = self._missile = _Missile(sprite, start, end - start)
        for tick in range(1, ticks + 1):
            spot = start.lerp(end, tick / ticks) - (0, sin(pi * tick / ticks) * min(length, 10) * 0.12)
            missile.heading, missile.spot, missile.ticks = spot - missile.spot, spot, tick
            yield
        self._missile = None

    def _hurt(self, unit_view: UnitView, amount: int) -> None:
        unit_view.hp, self.target = max(unit_view.hp - amount, 0), self.target or unit_view
        if amount:
            unit_view.strike("hurt")
            unit_view.flash, self.tremor = _FLASH, max(self.tremor, 6)
            self._sparks.append(_Spark(unit_view.spot, "spark"))
            line = _("{name} loses {amount} HP").format(name=self._name(unit_view), amount=amount)
        else:
            line = _("{name} is unharmed").format(name=self._name(unit_view))
        colour = (
            palette.MUTED if not amount else palette.BAD if unit_view.unit.team == "ally" else palette.GOLD
        )
        self._sparks.append(_Spark(unit_view.spot, str(-amount), colour, 28))
        self._context.audio.play("melee" if amount else "blocked")
        self._note(f" {line}", colour)

    def _heal(self, unit_view: UnitView, amount: int) -> None:
        unit_view.hp += amount
        self._sparks += [
            _Spark(unit_view.spot, "heal"),
            _Spark(unit_view.spot, f"+{amount}", palette.GOOD, 28),
        ]
        self._context.audio.play("heal")
        self._note(
            " " + _("{name} regains {amount} HP").format(name=self._name(unit_view), amount=amount),
            palette.GOOD,
        )

    def _summon(self, unit: Unit) -> None:
        unit_view = self.target = self.unit_views[unit.name] = self._unit_view_of(unit)
        unit_view.alpha = 0
        self._sparks.append(_Spark(unit_view.spot, "summon", lift=0))
        self._context.audio.play("summon")
        self._note(" " + _("{name} appears").format(name=self._name(unit_view)), palette.XP)

    def _recover(self) -> _Act:
        for _tick in range(_RECOIL):
            for unit_view in self.unit_views.values():
                unit_view.alpha = min(unit_view.alpha + 255 // _RECOIL + 1, 255)
            if self.actor:
                self.actor.spot = self.actor.spot.move_towards(self.actor.unit.cell, 0.04)
            yield
        for unit_view in self.unit_views.values():
            if unit_view.hp and unit_view.pose != "idle":
                unit_view.strike("idle")

    def _fall(self, fallen: list[UnitView]) -> _Act:
        for unit_view in fallen:
            self._sparks.append(_Spark(unit_view.spot, "soul"))
            self._context.audio.play("death" if unit_view.unit.team == "ally" else "enemy_death")
            self._note(" " + _("{name} falls").format(name=self._name(unit_view)), palette.WHITE)
        for tick in range(_FADE if fallen else 0):
            for unit_view in fallen:
                unit_view.alpha = 255 * (_FADE - 1 - tick) // _FADE
            yield

    def _reward(self, awards: list[Xp]) -> None:
        """One action has one earner, however many it fells."""
        if awards and (earner := self._battle.unit_named(awards[0].target)):
            gain = _("+{amount} XP").format(amount=sum(award.amount for award in awards))
            self._sparks.append(_Spark(Vector2(earner.cell), gain, palette.XP, 36))
            self._context.audio.play("xp")
            self._note(f" {unit_name(earner, self._battle.balance)} {gain}", palette.XP)

    def _show_loot(self, loot: Looted) -> None:
        found = f"+ {name_of(self._battle.balance.items[loot.item], loot.item)}"
        self._sparks.append(_Spark(Vector2(self.unit_views[loot.source].unit.cell), found, palette.GOLD, 48))
        self._context.audio.play("item")
        self._note(f" {found}", palette.GOLD)

    def _name(self, unit_view: UnitView) -> str:
        return unit_name(unit_view.unit, self._battle.balance)

    def _note_round(self) -> None:
        self._note("· " + _("Round {number}").format(number=self.round) + " ·", palette.BRONZE)

    def _note(self, line: str, colour: Colour) -> None:
        self.log.append((line, colour))


def _pause(ticks: int) -> _Act:
    yield from [None] * ticks


def _slide(unit_view: UnitView, end: Vector2, ticks: int) -> _Act:
    start = unit_view.spot
    for tick in range(1, ticks + 1):
        unit_view.spot = start.lerp(end, tick / ticks)
        yield
