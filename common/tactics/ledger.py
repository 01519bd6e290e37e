"""Whose sheet each ally fights with, and the XP that it earns."""

from collections.abc import Iterable

from common.balance import HERO, Balance
from common.balance.loot import rolls
from common.events import Event
from common.progression import Party, Sheet
from common.tactics.events import Looted
from common.tactics.unit import Unit


class Ledger:
    """The first ally of each of the party's kinds is that character. Any other placed ally is a guest,
    whose sheet lasts for this battle only."""

    def __init__(self, party: Party) -> None:
        self._party = party
        self._guests = Party(levelling=party.levelling, claimed=party.claimed)
        self._pages: dict[Unit, tuple[Party, str]] = {}
        self._opening_sheets: dict[tuple[bool, str], Sheet] = {}

    def enrol(self, units: Iterable[Unit], balance: Balance) -> None:
        self._pages.clear()
        cast = set()
        for unit in units:
            if unit.team != "ally" or unit.summoner:
                continue
            in_party = balance.units[unit.kind].party
            if in_party and unit.kind not in cast:
                cast.add(unit.kind)
                self._pages[unit] = self._party, unit.kind
            else:
                sheet = self._party.sheet(unit.kind) if in_party else Sheet(level=unit.stats.level)
                self._guests.sheets.setdefault(unit.name, sheet)
                self._pages[unit] = self._guests, unit.name

    @property
    def characters(self) -> list[Unit]:
        return [unit for unit, (party, _) in self._pages.items() if party is self._party]

    def sheet(self, unit: Unit) -> Sheet | None:
        """`None` for foes and summons."""
        page = self._pages.get(unit)
        return page[0].sheet(page[1]) if page else None

    def opening_sheet(self, unit: Unit) -> Sheet | None:
        """Its sheet as the battle began: equipment and learnt abilities do not change during one."""
        if unit not in self._pages:
            return None
        party, key = self._pages[unit]
        return self._opening_sheets.setdefault((party is self._party, key), party.sheet(key))

    def award(self, victor: Unit, fallen: Unit, balance: Balance) -> list[Event]:
        """Only a placed foe gives XP."""
        earner = victor.master
        if earner not in self._pages or fallen.team == "ally" or fallen.placement is None:
            return []
        party, key = self._pages[earner]
        level, members = fallen.stats.level, balance.characters
        return party.award(key, earner.name, fallen.placement.id, level, balance.progression, members)

    def loot(self, fallen: Unit, seed: int, balance: Balance) -> list[Event]:
        """What a placed foe leaves goes to the party's bag, once in a playthrough."""
        if fallen.team == "ally" or fallen.placement is None:
            return []
        party, owner = self._party, fallen.placement.id
        events: list[Event] = []
        for roll in rolls(balance.units[fallen.kind].loot):
            if roll.comes_up(seed, owner) and roll.claim(owner) not in party.claimed:
                party.claimed.add(roll.claim(owner))
                party.bag[roll.item] += 1
                events.append(Looted(fallen.name, roll.item))
        return events

    def welcome_companions(self) -> None:
        for kind in {unit.kind for unit in self.characters} - {HERO}:
            self._party.sheets[kind] = self._party.sheet(kind).having_joined()

    def check_levels(self, balance: Balance) -> list[Event]:
        """Of everyone here, and of the characters who are not but have a share of the XP."""
        pages = {page: unit.name for unit, page in self._pages.items()}
        for character in balance.characters if self._party.xp_share else ():
            pages.setdefault((self._party, character), character)
        rules = balance.progression
        return [
            event for (party, key), name in pages.items() for event in party.check_level(key, name, rules)
        ]
