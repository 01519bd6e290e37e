"""The whole table, and the checks between its rows."""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Literal, Self

from pydantic import field_validator, model_validator

from common.balance.abilities import AbilityRow
from common.balance.items import NO_ITEM, ItemRow
from common.balance.platform import Combat, Movement, Senses, Things
from common.balance.progression import Progression
from common.balance.units import UnitRow
from common.files import read_text
from common.tables import RuleError, Table, by_plain_id, parse_toml, validate
from common.text import Message, msg, plain_name, unknown_name
from common.vocabulary import FIXED_CLASSES

HERO = "hero"
_VERSION = 1
# `menu` and `spend` are words of input scripts, and `none` is the empty hand.
_RESERVED = {"units": FIXED_CLASSES, "abilities": ("menu", "spend"), "items": (NO_ITEM,)}


class Balance(Table):
    version: Literal[1]
    progression: Progression
    movement: Movement
    combat: Combat
    senses: Senses
    things: Things
    units: Mapping[str, UnitRow]
    abilities: Mapping[str, AbilityRow]
    items: Mapping[str, ItemRow]

    @classmethod
    def load(cls, file: Path) -> Self:
        return cls.parse(read_text(file), file)

    @classmethod
    def parse(cls, text: str, file: Path | None = None) -> Self:
        return validate(cls, parse_toml(text, file, _VERSION), file)

    def with_value(self, key: tuple[str, ...], value: object) -> Self:
        """A checked copy with one value changed, such as `("units", "wolf", "hp")`."""
        data = section = self.model_dump(by_alias=True)
        for part in key[:-1]:
            section = section[part]
        section[key[-1]] = value
        return validate(type(self), data)

    @field_validator("units", "abilities", "items")
    @classmethod
    def _plain_ids(cls, rows: Mapping[str, Table]) -> dict[str, Table]:
        for typed in rows:
            if not re.fullmatch(r"\w[\w -]*", plain_name(typed)):
                raise RuleError(msg('an id holds only letters, digits, spaces, "_" and "-"'), typed)
        return by_plain_id(rows)

    @model_validator(mode="after")
    def _check_names(self) -> Self:
        for section, reserved in _RESERVED.items():
            for name in reserved:
                if name in getattr(self, section):
                    raise RuleError(msg("the game keeps this name for itself"), section, name)
        if HERO not in self.units:
            raise RuleError(msg("this key is missing"), "units", HERO)
        items = [*self.items, NO_ITEM]
        for name, unit in self.units.items():
            _require(unit.weapon, msg("item"), items, "units", name, "weapon")
            _require(unit.armor, msg("item"), items, "units", name, "armor")
            for ability in unit.abilities:
                _require(ability, msg("ability"), self.abilities, "units", name, "abilities")
        for name, row in self.abilities.items():
            if row.effect == "summon":
                _require(row.summons, msg("unit"), self.units, "abilities", name, "summons")
            if row.min_range > row.max_range:
                raise RuleError(msg("must not be more than max_range"), "abilities", name, "min_range")
        return self


def _require(name: str, kind: Message, known: Iterable[str], *key: str) -> None:
    if name not in known:
        raise RuleError(unknown_name(kind, name, known), *key)
