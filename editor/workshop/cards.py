"""What the workshop shows of an enemy, as a list of cards. All of it comes from the schemas' columns."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple, Protocol

from common.balance import UnitRow
from common.limits import MAX_ATTACKS, MAX_LOOT_LINES
from common.platformer.attack import AttackRow
from common.platformer.behaviours.composed import ComposedRow
from common.platformer.enemy import BehaviourRow
from common.platformer.shot import ShotRow
from editor.balance.tables.cells import Cell, cells_of
from editor.balance.tables.schema import PART_TITLES, PLATFORM, cell_fields, row_at, value_at
from editor.documents import BalanceDocument, Key
from editor.documents.references import mentions
from editor.workshop import edits
from game.language import _
from game.wording import name_of

_IDENTITY = "name", "name_es", "sprite", "hp", "level"
_BODY = "behaviour", "touch", "windup_sound", "width", "height"
_BOSS = "music", "entrance_time"
_DROP = "drop", "drop_chance", "drop_delay"
_GROWTH = "hp", "damage"
_ATTACK = "every", "windup", "opening"
_VOLLEY = "shot", "aim", "count", "spread"
_SUMMONS = "summons", "count", "most"
_SHOT = "kind", "sprite", "damage", "speed"
_MOST_AT_FIRST = 6


class Button(NamedTuple):
    text: str
    icon: str
    run: Callable[[], object]
    enabled: bool = True
    is_labelled: bool = False


@dataclass(frozen=True, slots=True)
class Card:
    key: Key
    """What it is about. A warning is shown on the card whose key is nearest to its own."""
    title: str
    cells: tuple[Cell, ...] = ()
    folded: tuple[Cell, ...] = ()
    note: str = ""
    buttons: tuple[Button, ...] = ()
    depth: int = 0
    """0 has a heading, and the deeper ones belong to the card above."""


class Asker(Protocol):
    """The changes that need a dialog, the art or the tabs."""

    def ask_for_shot(self, attack: Key, copying: str) -> None: ...
    def fit_body(self) -> None: ...
    def move_phase(self, by: int) -> None: ...


class EnemyCards:
    def __init__(self, document: BalanceDocument, unit: str, asker: Asker) -> None:
        self._document, self._balance, self._asker = document, document.table, asker
        self._unit: Key = "units", unit
        self._top: Key = *self._unit, PLATFORM
        self._phases = edits.Phases(document, unit)

    def general(self) -> Iterator[Card]:
        unit, top, growth = self._unit, self._top, (*self._unit, "growth")
        row = self._balance.units[unit[1]]
        yield Card(unit, _("Enemy"), self._cells(unit, _IDENTITY))
        fit = Button(_("Fit to the sprite"), "fit-to-page-outline", self._asker.fit_body, is_labelled=True)
        yield Card(top, _("Body"), self._cells(top, _BODY), buttons=(fit,))
        is_boss = row.boss or bool(row.platform and row.platform.NEEDS_ROOM)
        yield Card(
            (*unit, "boss"),
            _("Boss"),
            self._cells(unit, ["boss"]) + self._cells(top, _BOSS if is_boss else ()),
            note=_("Put it inside an arena, which shuts until it is dead.") if row.boss else "",
        )
        yield from self._loot(top, _("Loot"), self._cells(top, _DROP), self._balance.pickup_classes)
        note = _("What each level above its row's adds.")
        yield Card(growth, _("Growth"), self._cells(growth, _GROWTH), self._rest(growth, _GROWTH), note)
        in_battles = self._rest(unit, (*_IDENTITY, "boss", "party", "abilities", "learns"))
        yield from self._loot(unit, _("In battles"), in_battles, self._balance.items)

    def phase(self, number: int) -> Iterator[Card]:
        if not isinstance(row_at(self._balance, self._top), ComposedRow):
            note = _('This behaviour has fixed parts. To choose them, make its behaviour "composed".')
            yield Card(self._top, _("Behaviour"), self._rest(self._top, (*_BODY, *_BOSS, *_DROP)), note=note)
            return
        key = self._phases.keys[number]
        yield self._phase_card(number, key)
        for part in PART_TITLES:
            yield from self._part(number, (*key, part))

    def _phase_card(self, number: int, key: Key) -> Card:
        phases, count = self._phases, len(self._phases.keys)
        buttons = (
            Button(_("Move earlier"), "arrow-left", partial(self._asker.move_phase, -1), number > 0),
            Button(_("Move later"), "arrow-right", partial(self._asker.move_phase, 1), number < count - 1),
            Button(_("Remove the phase"), "delete-outline", partial(phases.remove, number), count > 1),
        )
        title = _("Phase {number}").format(number=number + 1)
        if not number:
            return Card(key, title, note=_("How it starts."), buttons=buttons)
        return Card(key, title, self._rest(key, ()), buttons=buttons)

    def _part(self, number: int, key: Key) -> Iterator[Card]:
        part, held = key[-1], value_at(self._balance, key)
        title = _(PART_TITLES[part])
        if held is None:
            replace = partial(self._phases.replace, number, part)
            button = Button(_("Change in this phase"), "pencil-outline", replace, is_labelled=True)
            yield Card(key, title, note=_("As in the phase before."), buttons=(button,))
            return
        inherit = Button(
            _("Keep from the phase before"), "restore", partial(self._phases.inherit, number, part)
        )
        buttons = (inherit,) * bool(number)
        if isinstance(held, tuple):
            note = "" if held else _("It hurts only at a touch.")
            yield Card(key, title, note=note, buttons=(*self._adders(key, len(held)), *buttons))
            for at, attack in enumerate(held):
                yield from self._attack((*key, str(at)), attack, len(held))
        else:
            cells, about = self._rest(key, ()), _(getattr(held, "DESCRIPTION", ""))
            yield Card(key, title, cells[:_MOST_AT_FIRST], cells[_MOST_AT_FIRST:], about, buttons)

    def _adders(self, key: Key, count: int) -> Iterator[Button]:
        usual = ShotRow.model_fields[
            "sprite"
        ].default  # The plainest shot is the one that looks as a new one does.
        shots = sorted(self._balance.shots, key=lambda it: self._balance.shots[it].sprite != usual)
        units = [it for it in self._balance.summonable if it != self._unit[1]]
        for text, column, names in (
            (_("Add an attack"), "shot", shots),
            (_("Add a summons"), "summons", units),
        ):
            add = partial(edits.add_line, self._document, key, {column: next(iter(names), "")}, text)
            yield Button(text, "plus", add, bool(names) and count < MAX_ATTACKS, is_labelled=True)

    def _attack(self, key: Key, row: AttackRow, count: int) -> Iterator[Card]:
        own = [it for it in cell_fields(type(row)) if it not in cell_fields(AttackRow)]
        first = ["trigger", *own, *_ATTACK, *(_VOLLEY if row.shot else _SUMMONS)]
        copy, remove = _("Copy the attack"), _("Remove the attack")
        buttons = (
            Button(
                copy,
                "content-duplicate",
                partial(edits.copy_line, self._document, key, copy),
                count < MAX_ATTACKS,
            ),
            Button(remove, "delete-outline", partial(edits.remove_line, self._document, key, remove)),
        )
        title = _("Attack {number}").format(number=int(key[-1]) + 1)
        yield Card(
            key, title, self._cells(key, first), self._rest(key, first), _(row.DESCRIPTION), buttons, 1
        )
        if row.shot:
            yield self._shot(key, row.shot)

    def _shot(self, attack: Key, name: str) -> Card:
        key, row, balance = ("shots", name), self._balance.shots[name], self._balance
        users = {it[1] for it, _mention in mentions(balance, *key)}
        borrowers = {
            it for it, unit in balance.units.items() if unit.platform and name in dict(unit.platform.SHOTS)
        }
        notes = [f"{_(row.DESCRIPTION)}."]
        for units, text in (
            (users - {attack[1]}, _("Also used by {units}. Copy it to change it here alone.")),
            (borrowers, _("Its look and sounds, but not its numbers, are also used by {units}.")),
        ):
            if names := [name_of(unit, it) for it, unit in balance.units.items() if it in units]:
                notes.append(text.format(units=", ".join(names)))
        buttons = (
            Button(_("New shot…"), "plus", partial(self._asker.ask_for_shot, attack, ""), is_labelled=True),
            Button(_("Copy the shot…"), "content-duplicate", partial(self._asker.ask_for_shot, attack, name)),
        )
        title = _("Shot: {name}").format(name=name_of(row, name))
        note = " ".join(notes)
        return Card(
            (*attack, "shot"), title, self._cells(key, _SHOT), self._rest(key, _SHOT), note, buttons, 2
        )

    def _loot(self, owner: Key, title: str, more: tuple[Cell, ...], items: Iterable[str]) -> Iterator[Card]:
        key, item = (*owner, "loot"), next(iter(items), "")
        row = row_at(self._balance, owner)
        assert isinstance(row, UnitRow | BehaviourRow)
        text, remove = _("Add a line of loot"), _("Remove the line")
        add = partial(edits.add_line, self._document, key, {"item": item}, text)
        adder = Button(text, "plus", add, bool(item) and len(row.loot) < MAX_LOOT_LINES, is_labelled=True)
        has_drop = isinstance(row, BehaviourRow) and row.drop != "none"
        yield Card(key, title, buttons=(adder,))
        for line in ((*key, str(at)) for at in range(len(row.loot))):
            button = Button(
                remove, "delete-outline", partial(edits.remove_line, self._document, line, remove)
            )
            yield Card(line, "", self._rest(line, ()), buttons=(button,), depth=1)
        yield Card((*key, ""), "", more if has_drop else (), () if has_drop else more, depth=1)

    def _cells(self, row: Key, names: Iterable[str]) -> tuple[Cell, ...]:
        """Those of `names` that the row's kind has."""
        cells = {it.key[-1]: it for it in self._rest(row, ())}
        return tuple(cells[it] for it in dict.fromkeys(names) if it in cells)

    def _rest(self, row: Key, names: Iterable[str]) -> tuple[Cell, ...]:
        return tuple(it for it in cells_of(self._balance, row) if it.key[-1] not in names)
