"""Tells what happens in a battle: the log, the banner, and the words and sounds that go with them."""

from collections import Counter, deque

from pygame import Vector2

from common.events import Xp, XpShare
from common.tactics.battle import Battle
from common.tactics.unit import Unit
from game.language import _
from game.scene import Context
from game.scenes.battle.names import kind_name, unit_name
from game.scenes.battle.sparks import Sparks
from game.scenes.battle.unit_views import UnitView
from game.ui import palette
from game.ui.palette import Colour
from game.wording import name_of

_LOG_LINES = 16
_UNFOLDING = 7


class Narrator:
    def __init__(self, context: Context, battle: Battle, sparks: Sparks) -> None:
        self.log: deque[tuple[str, Colour]] = deque(maxlen=_LOG_LINES)
        self.lines_told = 0
        self._context, self._battle, self._sparks = context, battle, sparks
        self._banner, self._banner_age, self._banner_time = "", 0, 0

    def tick(self) -> None:
        self._banner_age += 1

    @property
    def banner(self) -> tuple[str, float]:
        """Its words, and how far it has unfolded."""
        age = self._banner_age
        return self._banner, max(min(age, self._banner_time - age, _UNFOLDING), 0) / _UNFOLDING

    def heal(self, unit_view: UnitView, amount: int) -> None:
        self._sparks.burst(unit_view.spot, "heal")
        self._sparks.say(unit_view.spot, f"+{amount}", palette.GOOD)
        self._context.audio.play("heal")
        line = _("{name} regains {amount} HP").format(name=self.name(unit_view), amount=amount)
        self.note(f" {line}", palette.GOOD)

    def status(self, unit_view: UnitView, status: str, line: str, sound: str, over: bool = False) -> None:
        name, colour = (
            name_of(self._battle.balance.statuses[status], status),
            palette.MUTED if over else palette.XP,
        )
        self._sparks.say(unit_view.spot, _("{status} ends").format(status=name) if over else name, colour)
        self._context.audio.play(sound)
        self.note(" " + line.format(name=self.name(unit_view), status=name), colour)

    def xp(self, awards: list[Xp | XpShare]) -> None:
        """One sum for each earner. A share goes by a character's id, and it may not be in this battle."""
        battle = self._battle
        characters = {unit.kind: unit for unit in battle.characters}
        gains: Counter[Unit | str] = Counter()
        for it in awards:
            unit = battle.unit_named(it.target) if isinstance(it, Xp) else characters.get(it.target)
            gains[unit or it.target] += it.amount
        for earner, amount in gains.items():
            gain = _("+{amount} XP").format(amount=amount)
            if isinstance(earner, Unit) and earner.standing:
                self._sparks.say(Vector2(earner.cell), gain, palette.XP)
            name = (
                unit_name(earner, battle.balance)
                if isinstance(earner, Unit)
                else kind_name(earner, battle.balance)
            )
            self._context.audio.play("xp")
            self.note(f" {name} {gain}", palette.XP)

    def loot(self, unit_view: UnitView, item: str) -> None:
        found = f"+ {name_of(self._battle.balance.items[item], item)}"
        self._sparks.say(unit_view.spot, found, palette.GOLD)
        self._context.audio.play("item")
        self.note(f" {found}", palette.GOLD)

    def announce(self, text: str, ticks: int) -> None:
        self._banner, self._banner_age, self._banner_time = text, 0, ticks

    def name(self, unit_view: UnitView) -> str:
        return unit_name(unit_view.unit, self._battle.balance)

    def note_round(self, number: int) -> None:
        self.note("· " + _("Round {number}").format(number=number) + " ·", palette.BRONZE)

    def note(self, line: str, colour: Colour) -> None:
        self.log.append((line, colour))
        self.lines_told += 1
