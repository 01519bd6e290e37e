"""Registries of kinds. Each is a union of rows, told apart by one key."""

from collections.abc import Collection, Mapping
from typing import Any, get_args

from pydantic import BeforeValidator

from common.tables import RuleError
from common.text import Message, plain_name, unknown_name


def kinds_in(union: object, key: str = "kind") -> dict[str, Any]:
    """Its rows, by the value that each has for `key`."""
    return {get_args(row.model_fields[key].annotation)[0]: row for row in get_args(union)}


def known_name(typed: object, noun: Message, names: Collection[str], *key: str) -> str:
    """For a validator: the plain form of a name, which must be one of `names`."""
    if (name := plain_name(str(typed))) not in names:
        raise RuleError(unknown_name(noun, str(typed), names), *key)
    return name


def naming_its_kind(kinds: Collection[str], noun: Message, key: str = "kind") -> BeforeValidator:
    """A row that leaves `key` out is of the first kind, and a bare name is that kind with its defaults."""

    def named(row: object) -> object:
        if isinstance(row, str):
            return {key: known_name(row, noun, kinds)}
        if isinstance(row, Mapping):
            return {**row, key: known_name(row.get(key, next(iter(kinds))), noun, kinds, key)}
        return row

    return BeforeValidator(named)
