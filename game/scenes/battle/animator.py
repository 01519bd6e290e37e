"""Acts out what the rules report: walks, blows, missiles and falls, one after another."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise
from math import pi, sin

from pygame import Vector2

from common.events import Damage, Defeated, Event, Heal, Xp, XpShare
from common.tactics.ability import Ability
from common.tactics.ability import Context as Aiming
from common.tactics.battle import Battle
from common.tactics.effects.damage import Strike
from common.tactics.effects.move import Move
from common.tactics.effects.wait import Wait
from common.tactics.events import (
    COLLISION,
    STATUS,
    TERRAIN,
    Afflicted,
    Announced,
    Arrived,
    Looted,
    Pushed,
    Recovered,
    Round,
    Skipped,
    StatusActed,
    Summoned,
    Used,
    Walked,
)
from common.tactics.grid import Cell
from common.tactics.unit import Unit
from common.text import N_
from game.language import _, say
from game.render.figures import sprite_of
from game.scene import Context
from game.scenes.battle.names import ability_name, unit_name
from game.scenes.battle.narrator import Narrator
from game.scenes.battle.sparks import Missile, Sparks
from game.scenes.battle.unit_views import UnitView
from game.ui import palette
from game.wording import name_of

# In ticks.
_NOTICE = 10
_STEP = 7
_WINDUP = 14
_LUNGE = 4
_FLIGHT_A_CELL = 5
_RECOIL = 20
_FADE = 22
_FLASH = 5
_SHOVE_A_CELL = 4
_READING = 30
_BANNER = 44
_OPENING_BANNER = 120

_SOUNDS = {COLLISION: "collide", TERRAIN: "burn", STATUS: "hurt"}

_Act = Iterator[None]
"""Yields once a tick."""


class BattleAnimator:
    def __init__(self, context: Context, battle: Battle) -> None:
        self.unit_views: dict[str, UnitView] = {}
        self.has_begun = False
        self.revision = 0
        """Goes up whenever the views catch up with the rules."""
        self.arrivals: list[Unit] = []
        """The reinforcements that have been announced."""
        self.sparks = Sparks(context)
        self.narrator = Narrator(context, battle, self.sparks)
        self.round = battle.round
        self.waiting: list[Unit] = []
        self.actor: UnitView | None = None
        self.target: UnitView | None = None
        self.focus: Vector2 | None = None
        """What the view should follow."""
        self.tremor = 0
        self._context, self._battle = context, battle
        self._act: _Act | None = None
        self._aftermath: list[Event] = []
        """What has been shown happening, and has still to sink in."""
        self._set_out_from: dict[Unit, Cell] = {}
        self.catch_up()
        self.narrator.note_round(self.round)
        self.narrator.announce(say(battle.objective.describe()), _OPENING_BANNER)
        if self.arrivals and battle.round == 1 and not battle.history:
            self._act = self._perform([event for event in battle.opening if isinstance(event, Announced)])

    @property
    def busy(self) -> bool:
        return self._act is not None

    def unit_view_at(self, cell: Cell) -> UnitView | None:
        return next(
            (unit_view for unit_view in self.unit_views.values() if unit_view.spot == Vector2(cell)), None
        )

    def show(self, events: Sequence[Event]) -> None:
        self._act, self._aftermath, self.has_begun = self._perform(events), [], True

    def cut(self) -> None:
        """Skip to the end of whatever is being shown."""
        self._act = self.actor = self.target = self.focus = self.sparks.missile = None
        self.catch_up()

    def catch_up(self) -> None:
        """Make the units' views agree with the rules."""
        battle = self._battle
        self.unit_views = {unit.name: self._unit_view_of(unit) for unit in battle.standing}
        self.round, self.waiting = battle.round, list(battle.waiting)
        self.arrivals = battle.due(battle.round + 1) if battle.outcome == "running" else []
        self.progress = battle.objective.progress(battle)
        self.revision += 1

    def update(self, speed: int) -> None:
        for unit_view in self.unit_views.values():
            unit_view.last_spot = unit_view.spot
        for _step in range(speed if self.busy else 1):
            self._tick()

    def _tick(self) -> None:
        self.tremor = max(self.tremor - 1, 0)
        self.narrator.tick()
        for unit_view in self.unit_views.values():
            unit_view.pose_ticks, unit_view.flash = unit_view.pose_ticks + 1, max(unit_view.flash - 1, 0)
        self.sparks.tick()
        if self._act:
            try:
                next(self._act)
            except StopIteration:
                self.cut()

    def _unit_view_of(self, unit: Unit) -> UnitView:
        sprite, spot = sprite_of(self._context.sprites, self._battle.balance, unit), Vector2(unit.cell)
        statuses = tuple(status.id for status in unit.statuses)
        unit_view = UnitView(unit, sprite, spot, unit.hp, unit.mp, statuses, last_spot=spot)
        if known := self.unit_views.get(unit.name):
            unit_view.facing, unit_view.pose_ticks = known.facing, known.pose_ticks
        else:
            unit_view.pose_ticks = 7 * (unit.cell[0] + 3 * unit.cell[1]) % 60  # Out of step with the others.
            foes = (foe.cell for foe in self._battle.foes_of(unit))
            unit_view.face(min(foes, key=spot.distance_to, default=unit.cell)[0])
        return unit_view

    def _perform(self, events: Sequence[Event]) -> _Act:
        """What one cause does lands all at once, and sinks in before the next cause is shown."""
        for event in events:
            if isinstance(event, StatusActed | Skipped | Round | Announced):
                yield from self._settle()
                self.actor = self.target = None
            yield from self._act_out(event)
            self._aftermath.append(event)
        yield from self._settle()

    def _act_out(self, event: Event) -> _Act:
        views, battle = self.unit_views, self._battle
        match event:
            case Used(source, name, cell) if ability := battle.ability(name):
                yield from self._use(views[source], ability, cell)
            case Walked():
                yield from self._walk(views[event.source], event.path)
            case Pushed():
                yield from self._push(views[event.source], event.path)
            case Damage():
                yield from self._hurt(views[event.target], event)
            case Heal():
                views[event.target].hp += int(event.amount)
                self.narrator.heal(views[event.target], int(event.amount))
            case Afflicted(_source, target, status):
                views[target].statuses = (*(it for it in views[target].statuses if it != status), status)
                self.narrator.status(views[target], status, N_("{name} now has {status}"), "afflict")
            case StatusActed(target, status):
                self.target, self.focus = views[target], views[target].spot
                self.narrator.status(views[target], status, N_("{status} acts on {name}"), "afflict")
                yield from _pause(_NOTICE)
            case Skipped(target, status):
                self.target, self.focus = views[target], views[target].spot
                self.narrator.status(views[target], status, N_("{name} loses the turn: {status}"), "blocked")
                yield from _pause(_READING)
            case Recovered(target, status):
                views[target].statuses = tuple(it for it in views[target].statuses if it != status)
                self.narrator.status(
                    views[target], status, N_("{status} wears off {name}"), "menu_back", over=True
                )
            case Summoned() | Arrived() if unit := battle.unit_named(event.target):
                self._appear(unit)
            case Announced(target) if unit := next((it for it in battle.coming if it.name == target), None):
                yield from self._warn_of(unit)
            case Round(number):
                self.round = number
                self.narrator.announce(_("Round {number}").format(number=number), _BANNER)
                self.narrator.note_round(number)
                self._context.audio.play("turn")

    def _settle(self) -> _Act:
        events, self._aftermath = self._aftermath, []
        if any(isinstance(event, Damage | Heal | Afflicted | Summoned | Arrived) for event in events):
            yield from self._recover()
        yield from self._fall([self.unit_views[it.target] for it in events if isinstance(it, Defeated)])
        self.narrator.xp([event for event in events if isinstance(event, Xp | XpShare)])
        for loot in (event for event in events if isinstance(event, Looted)):
            self.narrator.loot(self.unit_views[loot.source], loot.item)

    def _use(self, unit_view: UnitView, ability: Ability, cell: Cell) -> _Act:
        self.actor, self.focus = unit_view, unit_view.spot
        yield from _pause(_NOTICE if unit_view.unit.team == "enemy" else 0)
        unit_view.mp -= ability.cost
        if isinstance(ability, Move):
            return
        unit = unit_view.unit
        stayed = self._set_out_from.pop(unit, unit.cell) == unit.cell  # A move may have been taken back.
        if isinstance(ability, Wait):
            line = N_("{name} waits") if stayed else N_("{name} moves")
            self.narrator.note(lambda: _(line).format(name=self.narrator.name(unit_view)), palette.MUTED)
            return
        self.narrator.note(lambda: f"{self.narrator.name(unit_view)}: {ability_name(ability)}", palette.TEXT)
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
        origin = round(unit_view.spot.x), round(unit_view.spot.y)
        swept = ability.cells(Aiming(self._battle, unit, cell, origin)) if ability.is_directed else []
        if ability.row.missile:
            end = (
                Vector2(max(swept, key=unit_view.spot.distance_to))
                if ability.row.shape == "line" and swept
                else aim
            )
            yield from self._fly(ability.row.missile, unit_view.spot, end)
        elif not magic:
            yield from _slide(unit_view, unit_view.spot.move_towards(aim, 0.35), _LUNGE)
        for each in swept:
            self.sparks.burst(Vector2(each), "air_ring", 8)
        if isinstance(ability, Strike) and ability.spread:
            self.sparks.burst(aim, "explosion", 10)
            self._context.audio.play("explosion")
            self.tremor = 16

    def _walk(self, unit_view: UnitView, path: Sequence[Cell]) -> _Act:
        self._set_out_from[unit_view.unit] = path[0]
        unit_view.strike("move")
        for _here, there in pairwise(path):
            unit_view.face(there[0])
            self.focus = Vector2(there)
            self._context.audio.play("step")
            yield from _slide(unit_view, Vector2(there), _STEP)
        unit_view.strike("idle")

    def _push(self, unit_view: UnitView, path: Sequence[Cell]) -> _Act:
        self._context.audio.play("push")
        self.sparks.burst(unit_view.spot, "dust", 0)
        self.focus = Vector2(path[-1])
        self.narrator.note_effect(unit_view, N_("{name} is thrown"), palette.MUTED)
        for there in path[1:]:
            yield from _slide(unit_view, Vector2(there), _SHOVE_A_CELL)

    def _fly(self, sprite: str, start: Vector2, end: Vector2) -> _Act:
        length = start.distance_to(end)
        ticks = max(round(min(length, 10) * _FLIGHT_A_CELL), 1)
        missile = self.sparks.missile = Missile(sprite, start, end - start)
        for tick in range(1, ticks + 1):
            spot = start.lerp(end, tick / ticks) - (0, sin(pi * tick / ticks) * min(length, 10) * 0.12)
            missile.heading, missile.spot, missile.ticks = spot - missile.spot, spot, tick
            yield
        self.sparks.missile = None

    def _hurt(self, unit_view: UnitView, damage: Damage) -> _Act:
        amount, play = int(damage.amount), self._context.audio.play
        ground = self._battle.balance.terrain[damage.source] if damage.by == TERRAIN else None
        yield from _pause(_NOTICE if ground or damage.by == COLLISION else 0)
        unit_view.hp, self.target = max(unit_view.hp - amount, 0), self.target or unit_view
        colour = palette.BAD if unit_view.unit.team == "ally" else palette.GOLD
        if ground and ground.pit:
            self.sparks.say(unit_view.spot, name_of(ground, damage.source), colour)
            play("fall")
            return
        if amount:
            unit_view.strike("hurt")
            unit_view.flash, self.tremor = _FLASH, max(self.tremor, 12 if damage.by == COLLISION else 6)
            self.sparks.burst(unit_view.spot, "spark")
            line = N_("{name} loses {amount} HP")
        else:
            line, colour = N_("{name} is unharmed"), palette.MUTED
        collision = (lambda: _("collision")) if damage.by == COLLISION else None
        cause = partial(name_of, ground, damage.source) if ground else collision
        self.sparks.say(unit_view.spot, str(-amount), colour)
        play(_SOUNDS.get(damage.by, "melee") if amount else "blocked")
        self.narrator.note_effect(unit_view, line, colour, cause, amount=amount)

    def _warn_of(self, unit: Unit) -> _Act:
        self.arrivals, self.focus = list(dict.fromkeys((*self.arrivals, unit))), Vector2(unit.cell)
        self._context.audio.play("reinforce")
        self.narrator.note(
            lambda: _("{name} is coming").format(name=unit_name(unit, self._battle.balance)), palette.XP
        )
        yield from _pause(_READING)

    def _appear(self, unit: Unit) -> None:
        unit_view = self.target = self.unit_views[unit.name] = self._unit_view_of(unit)
        unit_view.alpha, self.focus = 0, unit_view.spot
        self.arrivals = [it for it in self.arrivals if it is not unit]
        self.sparks.burst(unit_view.spot, "summon", 0)
        self._context.audio.play("summon")
        self.narrator.note_effect(unit_view, N_("{name} appears"), palette.XP)

    def _recover(self) -> _Act:
        for _tick in range(_RECOIL):
            for unit_view in self.unit_views.values():
                if unit_view.hp:
                    unit_view.alpha = min(unit_view.alpha + 255 // _RECOIL + 1, 255)
            if self.actor:
                self.actor.spot = self.actor.spot.move_towards(self.actor.unit.cell, 0.04)
            yield
        for unit_view in self.unit_views.values():
            if unit_view.hp and unit_view.pose != "idle":
                unit_view.strike("idle")

    def _fall(self, fallen: list[UnitView]) -> _Act:
        for unit_view in fallen:
            self.sparks.burst(unit_view.spot, "soul")
            self._context.audio.play("death" if unit_view.unit.team == "ally" else "enemy_death")
            self.narrator.note_effect(unit_view, N_("{name} falls"), palette.WHITE)
        for tick in range(_FADE if fallen else 0):
            for unit_view in fallen:
                unit_view.alpha = 255 * (_FADE - 1 - tick) // _FADE
            yield


def _pause(ticks: int) -> _Act:
    yield from [None] * ticks


def _slide(unit_view: UnitView, end: Vector2, ticks: int) -> _Act:
    start = unit_view.spot
    for tick in range(1, ticks + 1):
        unit_view.spot = start.lerp(end, tick / ticks)
        yield
