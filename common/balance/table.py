"""The whole table, and the checks between its rows."""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Literal, Self, TypeVar

from pydantic import Field, PrivateAttr, field_validator, model_validator

from common.balance.abilities import AbilityRow
from common.balance.difficulties import NORMAL, DifficultyRow
from common.balance.items import NO_ITEM, ItemRow
from common.balance.migration import MOVED, NEW_SECTIONS, VERSION, upgrade
from common.balance.platform import Combat, Movement, Senses, Things
from common.balance.progression import Progression
from common.balance.ranks import Ranks
from common.balance.scaling import Key, Scale, applied, check_line, scaled_columns
from common.balance.statuses import StatusRow
from common.balance.terrain import TerrainRow
from common.balance.units import UnitRow
from common.errors import InputError
from common.files import read_text
from common.limits import MAX_ASSISTANTS, MAX_DIFFICULTIES, MAX_ROWS
from common.platformer.device import Aim
from common.platformer.device_row import DeviceRow
from common.platformer.devices import AnyDeviceRow
from common.platformer.pickup import PickupRow
from common.platformer.pickups import AnyPickupRow
from common.platformer.shots import AnyShotRow
from common.skills import Skill
from common.tables import RuleError, Table, TableError, by_plain_id, parse_toml, validate
from common.text import Message, msg, plain_name, unknown_name
from common.vocabulary import CHECKPOINT, KEY, MARKERS, NO_TERRAIN, PORTAL, POTION, SIGN, SOLID
from common.vocabulary import HERO as HERO

_Own = TypeVar("_Own", bound=Table)
# `menu` and `spend` are words of input scripts, and `none` is the empty hand.
_RESERVED = {
    **dict.fromkeys(("units", "devices", "pickups"), MARKERS),
    "abilities": ("menu", "spend"),
    "items": (NO_ITEM,),
    "terrain": (NO_TERRAIN,),
}
REQUIRED_ROWS: Mapping[tuple[str, str], str | None] = {
    ("units", HERO): None,
    ("terrain", SOLID): None,
    ("devices", PORTAL): "portal",
    ("devices", CHECKPOINT): "checkpoint",
    ("devices", SIGN): "sign",
    ("pickups", POTION): "heal",
    ("pickups", KEY): "win",
}
"""The rows that every table has, with the kind that each must be. Maps and programs count on them."""


class Balance(Table):
    version: Literal[2]
    progression: Progression
    movement: Movement
    combat: Combat
    senses: Senses
    things: Things
    ranks: Ranks = Field(default_factory=Ranks)
    units: Mapping[str, UnitRow]
    abilities: Mapping[str, AbilityRow]
    items: Mapping[str, ItemRow]
    terrain: Mapping[str, TerrainRow] = Field(default_factory=dict, max_length=MAX_ROWS)
    devices: Mapping[str, AnyDeviceRow] = Field(default_factory=dict, max_length=MAX_ROWS)
    pickups: Mapping[str, AnyPickupRow] = Field(default_factory=dict, max_length=MAX_ROWS)
    shots: Mapping[str, AnyShotRow] = Field(default_factory=dict, max_length=MAX_ROWS)
    statuses: Mapping[str, StatusRow] = Field(default_factory=dict, max_length=MAX_ROWS)
    difficulties: Mapping[str, DifficultyRow] = Field(default_factory=dict, max_length=MAX_DIFFICULTIES)

    _plain: Self | None = PrivateAttr(default=None)
    _in_force: tuple[str, ...] = PrivateAttr(default=())
    _scales: Mapping[Key, Scale] = PrivateAttr(default_factory=dict)

    @classmethod
    def load(cls, file: Path) -> Self:
        return cls.parse(read_text(file), file)

    @classmethod
    def parse(cls, text: str, file: Path | None = None) -> Self:
        return cls.of_data(parse_toml(text, file, VERSION), file)

    @classmethod
    def of_data(cls, data: Mapping[str, object], file: Path | None = None) -> Self:
        """From parsed TOML of any version."""
        try:
            return validate(cls, _current(data), file)
        except RuleError as error:
            raise TableError(file, error.cause, error.key) from None
        except TableError as error:
            old = next((key for key, places in MOVED.items() if error.key in places), None)
            if old and data.get("version") == 1:  # Said as the file has it.
                raise TableError(file, error.cause, ("things", old)) from None
            raise

    @property
    def characters(self) -> list[str]:
        """The units of the party."""
        return [name for name, row in self.units.items() if row.party]

    @property
    def assistants(self) -> list[str]:
        """The characters whom the hero can call on platform stages, once they have joined."""
        return [name for name, row in self.units.items() if row.assist and row.party and name != HERO]

    @property
    def summonable(self) -> list[str]:
        """The platform enemies that can appear anywhere."""
        return [name for name, it in self.units.items() if it.platform and not it.platform.NEEDS_ROOM]

    @property
    def device_rows(self) -> dict[str, DeviceRow]:
        """The row of each class of device and pickup."""
        return {**self.pickup_classes, **self.devices}

    @property
    def pickup_classes(self) -> dict[str, PickupRow]:
        rows: dict[str, PickupRow] = {name: row for name, row in self.pickups.items() if not row.FOR_ITEMS}
        for_items = next((row for row in self.pickups.values() if row.FOR_ITEMS), None)
        taken = {*rows, *self.units, *self.devices, *MARKERS}
        return rows | {name: for_items for name in self.items if for_items and name not in taken}

    @property
    def classes(self) -> tuple[str, ...]:
        """Every class that means something on a map."""
        return *MARKERS, *self.device_rows, *self.units

    def pickup(self, item: str) -> PickupRow:
        return self.pickup_classes[item]

    @property
    def offered(self) -> list[str]:
        """The difficulties that a player chooses among."""
        return [name for name, row in self.difficulties.items() if row.offered]

    @property
    def in_force(self) -> tuple[str, ...]:
        """The difficulties that `on` has put into these numbers."""
        return self._in_force

    @property
    def plain(self) -> Self:
        """The table as its file has it, with no difficulty in force."""
        return self._plain or self

    @property
    def foe_skill(self) -> Skill | None:
        """The AI that the difficulties in force give the foes, if they name one."""
        named = [foes for it in self._in_force if (foes := self.difficulties[it].foes) != "none"]
        return named[-1] if named else None

    def difficulty_id(self, typed: str) -> str:
        """Raises `InputError` unless it is Normal or has a row."""
        if (name := plain_name(typed)) != NORMAL and name not in self.difficulties:
            raise InputError(None, unknown_name(msg("difficulty"), typed, {NORMAL, *self.difficulties}))
        return name

    def on(self, *difficulties: str) -> Self:
        """The table with these in force too. Their order makes no difference, nor does naming one twice.

        Normal and an empty id change nothing. Raises `InputError` for an id that has no row.
        """
        wanted = {self.difficulty_id(it) for it in difficulties if it} - {NORMAL, *self._in_force}
        if not wanted:
            return self
        # Where two replace one number or name an AI, the last counts: the player's choice over a mode's.
        rows = sorted(self.difficulties.items(), key=lambda it: it[1].offered)
        names = tuple(name for name, _ in rows if name in wanted or name in self._in_force)
        data, scales = applied((it for name in names for it in self.difficulties[name].changes), self.plain)
        try:
            table = validate(type(self), data)
        except TableError as error:
            cause = msg("with it, {key}: {cause}", key=".".join(error.key), cause=error.cause)
            raise TableError(None, cause, ("difficulties", min(wanted))) from None
        table._plain, table._in_force, table._scales = self.plain, names, scales
        return table

    def is_on(self, difficulty: str) -> bool:
        """Whether it is in force. Normal is, unless the player has chosen another."""
        if difficulty == NORMAL:
            return not any(self.difficulties[it].offered for it in self._in_force)
        return difficulty in self._in_force

    def scaled(self, own: _Own, overrides: Mapping[str, Key]) -> _Own:
        """An object's own values, scaled as the numbers that they override have been."""
        scales = self._scales
        return own.model_copy(update=scaled_columns(own, overrides, scales)) if scales else own

    def with_value(self, key: tuple[str, ...], value: object) -> Self:
        """A checked copy with one value changed, such as `("units", "wolf", "hp")`.

        It is the file's value that changes, and any difficulty in force then scales that.
        """
        return self.with_values({key: value})

    def with_values(self, values: Mapping[Key, object]) -> Self:
        """As `with_value`, checked once they are all in."""
        if self._plain:
            return self._plain.with_values(values).on(*self._in_force)
        data = self.model_dump(by_alias=True)
        for key, value in values.items():
            for place in MOVED.get(key[-1], (key,)) if key[0] == "things" else (key,):
                section = data
                for part in place[:-1]:
                    section = section[int(part) if isinstance(section, tuple) else part]
                section[place[-1]] = value
        return validate(type(self), data)

    @model_validator(mode="before")
    @classmethod
    def _migrate(cls, data: object) -> object:
        return _current(data) if isinstance(data, Mapping) else data

    @field_validator(
        "units", "abilities", "items", "terrain", "devices", "pickups", "shots", "statuses", "difficulties"
    )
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
        self._check_classes()
        items = [*self.items, NO_ITEM]
        for name, unit in self.units.items():
            _require(unit.weapon, msg("item"), items, "units", name, "weapon")
            _require(unit.armor, msg("item"), items, "units", name, "armor")
            for ability in unit.abilities:
                _require(ability, msg("ability"), self.abilities, "units", name, "abilities")
            for ability in unit.learns:
                _require(ability, msg("ability"), self.abilities, "units", name, "learns")
            if unit.assist:
                _require(unit.assist, msg("shot"), self.shots, "units", name, "assist")
        for name in self.assistants[MAX_ASSISTANTS:]:
            cause = msg("at most {count} characters can have an assist", count=MAX_ASSISTANTS)
            raise RuleError(cause, "units", name, "assist")
        for name, row in self.abilities.items():
            if row.effect == "summon":
                _require(row.summons, msg("unit"), self.units, "abilities", name, "summons")
            if row.status:
                _require(row.status, msg("status"), self.statuses, "abilities", name, "status")
            if row.min_range > row.max_range:
                raise RuleError(msg("must not be more than max_range"), "abilities", name, "min_range")
        return self

    @model_validator(mode="after")
    def _bind_enemies(self) -> Self:
        """Checks what enemies and loot tables name, and hands each enemy the rows of its shots."""
        pickups, units = self.pickup_classes, dict(self.units)
        known = {
            "shot": (msg("shot"), self.shots),
            "pickup": (msg("item"), pickups),
            "unit": (msg("platform enemy"), self.summonable),
        }
        winning = frozenset(name for name, it in pickups.items() if it.AIM is Aim.EXIT)
        for name, unit in self.units.items():
            for at, line in enumerate(unit.loot):
                _require(line.item, msg("item"), self.items, "units", name, "loot", str(at), "item")
            if unit.platform:
                for key, kind, named in unit.platform.names():
                    _require(named, *known[kind], "units", name, "platform", *key)
                units[name] = unit.model_copy(update={"platform": unit.platform.bound(self.shots, winning)})
        for name, device in self.devices.items():
            for at, line in enumerate(getattr(device, "loot", ())):
                _require(line.item, msg("item"), pickups, "devices", name, "loot", str(at), "item")
        object.__setattr__(self, "units", units)
        return self

    @model_validator(mode="after")
    def _copy_moved_numbers(self) -> Self:
        moved = {
            key: getattr(getattr(self, section)[row], name)
            for key, ((section, row, name), *_) in MOVED.items()
        }
        object.__setattr__(self, "things", self.things.model_copy(update=moved))
        return self

    @model_validator(mode="after")
    def _check_difficulties(self) -> Self:
        for name, row in self.difficulties.items():
            if name == NORMAL and (row.changes or row.foes != "none"):
                cause = msg("Normal is the table as it stands. Change the table, or give this row another id")
                raise RuleError(cause, "difficulties", name, "changes" if row.changes else "foes")
            for at, line in enumerate(row.changes):
                try:
                    check_line(line, self)
                except RuleError as error:
                    raise RuleError(
                        error.cause, "difficulties", name, "changes", str(at), *error.key
                    ) from None
        return self

    def _check_classes(self) -> None:
        for first, second in ("devices", "units"), ("pickups", "units"), ("pickups", "devices"):
            for name in getattr(self, first).keys() & getattr(self, second).keys():
                raise RuleError(msg("a row of [{section}] has this id too", section=first), second, name)
        shots = {
            ("shots", name): kind
            for it in self.units.values()
            if it.platform
            for name, kind in it.platform.SHOTS
        }
        for (section, name), kind in {**REQUIRED_ROWS, **shots}.items():
            row = getattr(self, section).get(name)
            if row is None:
                raise RuleError(msg("this key is missing"), section, name)
            if kind and row.kind != kind:
                cause = msg('must be {choices}, not "{value}"', choices=repr(kind), value=row.kind)
                raise RuleError(cause, section, name, "kind")


def _current(data: Mapping[str, object]) -> Mapping[str, object]:
    things = data.get("things")
    if data.get("version") != 1:
        for key in MOVED.keys() & things.keys() if isinstance(things, Mapping) else ():
            raise RuleError(msg("this number is now {key}", key=".".join(MOVED[key][0])), "things", key)
        return data
    for section in NEW_SECTIONS:
        if section in data:
            raise RuleError(msg("this section needs version = {version}", version=VERSION), section)
    copied = {**data, "things": dict(things) if isinstance(things, Things | Mapping) else things}
    upgrade(copied)
    return copied


def _require(name: str, kind: Message, known: Iterable[str], *key: str) -> None:
    if name not in known:
        raise RuleError(unknown_name(kind, name, known), *key)
