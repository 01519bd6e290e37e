"""Tells what happens in a battle: the log, the banner, and the words and sounds that go with them."""

from collections import Counter, deque
from collections.abc import Callable
from functools import partial

from pygame import Vector2

from common.events import Xp, XpShare
from common.tactics.battle import Battle
from common.tactics.unit import Unit
from common.text import N_
from game.language import LANGUAGES, _, language, speaking
from game.scene import Context
from game.scenes.battle.names import kind_name, unit_name
from game.scenes.battle.sparks import Sparks
from game.scenes.battle.unit_views import UnitView
from game.ui import palette
from game.ui.palette import Colour
from game.wording import name_of

_LOG_LINES = 16
_UNFOLDING = 7

Words = Callable[[], str]
"""A line in the present language. The log keeps it in each, to follow a change of language."""


class Narrator:
    def __init__(self, context: Context, battle: Battle, sparks: Sparks) -> None:
        self._lines: deque[tuple[dict[str, str], Colour]] = deque(maxlen=_LOG_LINES)
        self.lines_told = 0
        self._context, self._battle, self._sparks = context, battle, sparks
        self._banner, self._banner_age, self._banner_time = "", 0, 0

    def tick(self) -> None:
        self._banner_age += 1

    @property
    def log(self) -> list[tuple[str, Colour]]:
        return [(line[language()], colour) for line, colour in self._lines]

    @property
    def banner(self) -> tuple[str, float]:
        """Its words, and how far it has unfolded."""
        age = self._banner_age
        return self._banner, max(min(age, self._banner_time - age, _UNFOLDING), 0) / _UNFOLDING

    def heal(self, unit_view: UnitView, amount: int) -> None:
        self._sparks.burst(unit_view.spot, "heal")
        self._sparks.say(unit_view.spot, f"+{amount}", palette.GOOD)
        self._context.audio.play("heal")
        self.note_effect(unit_view, N_("{name} regains {amount} HP"), palette.GOOD, amount=amount)

    def status(self, unit_view: UnitView, status: str, line: str, sound: str, over: bool = False) -> None:
        name = partial(name_of, self._battle.balance.statuses[status], status)
        colour = palette.MUTED if over else palette.XP
        self._sparks.say(unit_view.spot, _("{status} ends").format(status=name()) if over else name(), colour)
        self._context.audio.play(sound)
        self.note(lambda: " " + _(line).format(name=self.name(unit_view), status=name()), colour)

    def xp(self, awards: list[Xp | XpShare]) -> None:
        """One sum for each earner. A share goes by a character's id, and it may not be in this battle."""
        battle = self._battle
        characters = {unit.kind: unit for unit in battle.characters}
        gains: Counter[Unit | str] = Counter()
        for it in awards:
            unit = battle.unit_named(it.target) if isinstance(it, Xp) else characters.get(it.target)
            gains[unit or it.target] += it.amount
        for earner, amount in gains.items():
            self._note_xp(earner, amount)

    def loot(self, unit_view: UnitView, item: str) -> None:
        name = partial(name_of, self._battle.balance.items[item], item)
        self._sparks.say(unit_view.spot, f"+ {name()}", palette.GOLD)
        self._context.audio.play("item")
        self.note(lambda: f" + {name()}", palette.GOLD)

    def announce(self, text: str, ticks: int) -> None:
        self._banner, self._banner_age, self._banner_time = text, 0, ticks

    def name(self, unit_view: UnitView) -> str:
        return unit_name(unit_view.unit, self._battle.balance)

    def note_round(self, number: int) -> None:
        self.note(lambda: "· " + _("Round {number}").format(number=number) + " ·", palette.BRONZE)

    def note_effect(
        self, unit_view: UnitView, line: str, colour: Colour, cause: Words | None = None, **values: int
    ) -> None:
        """What an action did to a unit, indented under it. `line` is untranslated."""

        def words() -> str:
            return (
                " " + _(line).format(name=self.name(unit_view), **values) + (f" ({cause()})" if cause else "")
            )

        self.note(words, colour)

    def note(self, words: Words, colour: Colour) -> None:
        line = {}
        for code in LANGUAGES:
            with speaking(code):
                line[code] = words()
        self._lines.append((line, colour))
        self.lines_told += 1

    def _note_xp(self, earner: Unit | str, amount: int) -> None:
        def gain() -> str:
            return _("+{amount} XP").format(amount=amount)

        def name() -> str:
            balance = self._battle.balance
            return unit_name(earner, balance) if isinstance(earner, Unit) else kind_name(earner, balance)

        if isinstance(earner, Unit) and earner.standing:
            self._sparks.say(Vector2(earner.cell), gain(), palette.XP)
        self._context.audio.play("xp")
        self.note(lambda: f" {name()} {gain()}", palette.XP)
