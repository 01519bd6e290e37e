"""The base of every schema. A field's title, range and unit drive validation and the editor's forms."""

import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path, PureWindowsPath
from typing import Annotated, Any, ClassVar, Literal, Self, TypeVar

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationError
from pydantic.fields import FieldInfo
from pydantic_core import ErrorDetails

from common.errors import InputError, at_line, from_newer_version
from common.files import read_text
from common.text import N_, Message, msg, name_list, plain_name, unknown_name, verbatim

PIXELS = N_("px")
PIXELS_A_SECOND = N_("px/s")
ACCELERATION = N_("px/s²")
DEGREES = "°"
SECONDS = N_("s")
TICKS = N_("ticks")
CELLS = N_("cells")
HP = N_("HP")
XP = N_("XP")
TIMES = "×"
CHANCE = "%"  # Stored from 0 to 1, shown from 0 to 100.

_NOTHING = object()

Id = Annotated[str, AfterValidator(plain_name)]
Ids = Annotated[
    tuple[str, ...],
    BeforeValidator(lambda typed: name_list(typed) if isinstance(typed, str | list | tuple) else typed),
]
# Backslashes count as slashes, so that a table written on Windows works everywhere.
FileName = Annotated[
    str, AfterValidator(lambda typed: typed.strip() and PureWindowsPath(typed.strip()).as_posix())
]
Colour = Annotated[str, AfterValidator(lambda typed: _colour(typed))]
Reference = Literal[
    "unit",
    "ability",
    "weapon",
    "armor",
    "item",
    "status",
    "difficulty",
    "sprite",
    "sound",
    "pickup",
    "music",
    "shot",
    "signal",
    "object",
    "stage",
    "map",
    "scene",
]


class Table(BaseModel):
    model_config = ConfigDict(
        frozen=True, extra="forbid", allow_inf_nan=False, populate_by_name=True, defer_build=True
    )


class TableFile(Table):
    """A table that is a whole file."""

    NEWEST_VERSION: ClassVar[int]

    @classmethod
    def load(cls, file: Path) -> Self:
        return load_table(cls, file, cls.NEWEST_VERSION)

    @classmethod
    def parse(cls, text: str, file: Path | None = None) -> Self:
        return validate(cls, parse_toml(text, file, cls.NEWEST_VERSION), file)


@dataclass(frozen=True, slots=True)
class Column:
    """What a form needs to know about a field. `title`, `description` and `unit` are untranslated."""

    title: str
    description: str
    low: float | None = None
    high: float | None = None
    unit: str = ""
    refers_to: Reference | None = None
    multiline: bool = False


def column(
    title: str,
    description: str,
    low: float | None = None,
    high: float | None = None,
    unit: str = "",
    *,
    refers_to: Reference | None = None,
    default: object = ...,
    key: str | None = None,
    multiline: bool = False,
) -> Any:
    """Declare a field. `key` is its name in files, where Python forbids that name (`def`)."""
    field: Any = Field(default, title=title, description=description, ge=low, le=high, alias=key)
    if low is not None:
        field.metadata.append(BeforeValidator(_not_a_switch))
    field.metadata.append(Column(title, description, low, high, unit, refers_to, multiline))
    return field


def _colour(typed: str) -> str:
    if not (found := re.fullmatch("#?([0-9a-f]{6})", plain_name(typed))):
        raise RuleError(msg('must be a colour such as "#ff9632", not "{value}"', value=typed))
    return f"#{found[1]}"


def _not_a_switch(value: object) -> object:
    """pydantic would read `true` as 1. As text it is refused like any other word."""
    return str(value).lower() if isinstance(value, bool) else value


def columns(table: type[Table]) -> dict[str, tuple[Column, FieldInfo]]:
    """The fields declared with `column`, in order, by their key in files."""
    return dict(_columns(table))


@cache
def _columns(table: type[Table]) -> dict[str, tuple[Column, FieldInfo]]:
    return {
        field.alias or name: (note, field)
        for name, field in table.model_fields.items()
        for note in field.metadata
        if isinstance(note, Column)
    }


@cache
def keys_referring_to(table: type[Table], kind: Reference) -> tuple[str, ...]:
    return tuple(key for key, (note, _) in columns(table).items() if note.refers_to == kind)


class RuleError(ValueError):
    """Raised by a validator, to give a cause that can be translated and the key below it at fault."""

    def __init__(self, cause: Message, *key: str) -> None:
        super().__init__(cause, *key)
        self.cause = cause
        self.key = key


class TableError(InputError):
    """Bad input at a known key of a table."""

    def __init__(self, file: Path | None, cause: Message, key: tuple[str, ...]) -> None:
        super().__init__(file, cause, verbatim(".".join(key)) if key else None)
        self.args = (file, cause, key)
        self.key = key


T = TypeVar("T", bound=BaseModel)


def validate(table: type[T], data: Mapping[str, object], file: Path | None = None) -> T:
    try:
        return table.model_validate(data)
    except ValidationError as failure:
        errors = failure.errors()
    # A misspelt key is also a missing one, and the misspelling is the better clue.
    error = min(errors, key=lambda error: error["type"] != "extra_forbidden")
    key = _key_in(data, error)
    missing = [
        str(it["loc"][-1]) for it in errors if it["type"] == "missing" and it["loc"][:-1] == error["loc"][:-1]
    ]
    if error["type"] == "extra_forbidden" and missing:
        raise TableError(file, unknown_name(msg("key"), key[-1], missing), key)
    broken_rule = error.get("ctx", {}).get("error")
    if isinstance(broken_rule, RuleError):
        raise TableError(file, broken_rule.cause, key + broken_rule.key)
    raise TableError(file, _cause(error), key)


def parse_toml(text: str, file: Path | None, newest_version: int) -> dict[str, Any]:
    try:
        data = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        reason, _, place = str(error).rpartition(" (at ")
        found = re.match(r"line (\d+)", place)
        line = int(found[1]) if found else len(text.splitlines())
        cause = msg("not valid TOML: {reason}", reason=reason or error)
        raise InputError(file, cause, at_line(line) if reason else None) from None
    version = data.get("version")
    if isinstance(version, str) and re.fullmatch("[0-9]{1,9}", version):  # In quotes, as any number may be.
        version = data["version"] = int(version)
    if isinstance(version, int) and version > newest_version:
        raise TableError(file, from_newer_version(version), ("version",))
    return data


def by_plain_id(rows: Mapping[str, T]) -> dict[str, T]:
    """For a validator: rows by the form in which their ids are compared."""
    plain: dict[str, T] = {}
    for typed, row in rows.items():
        if plain_name(typed) in plain:
            raise RuleError(msg("another row has this id"), typed)
        plain[plain_name(typed)] = row
    return plain


def load_table(table: type[T], file: Path, newest_version: int) -> T:
    return validate(table, parse_toml(read_text(file), file, newest_version), file)


def _key_in(data: object, error: ErrorDetails) -> tuple[str, ...]:
    """The error's path as the file spells it: pydantic adds the tags of unions, and places in plain lists."""
    key, tagged = [], None
    for part in error["loc"]:
        if (
            isinstance(data, Mapping)
            and data is not tagged
            and part in (data.get("kind"), data.get("trigger"))
        ):
            tagged = data  # A row may have a key of the same name as its kind.
        elif (below := _part_of(data, part)) is not _NOTHING:
            data = below
            key.append(str(part))
    if error["type"] == "missing":
        key.append(str(error["loc"][-1]))
    return tuple(key)


def _part_of(data: object, part: int | str) -> object:
    if isinstance(data, Mapping):
        return data.get(part, _NOTHING)
    if isinstance(data, list | tuple) and isinstance(part, int) and part < len(data):
        return data[part] if isinstance(data[part], Mapping) else _NOTHING
    return _NOTHING


def _cause(error: ErrorDetails) -> Message:
    value, limits = error["input"], error.get("ctx", {})
    match error["type"]:
        case "missing":
            return msg("this key is missing")
        case "extra_forbidden":
            return msg("no such key. Check its spelling")
        case "string_too_long":
            return msg("has more than the limit of {limit:,} letters", limit=limits["max_length"])
        case "too_short" if not value:
            return msg("must not be empty")
        case "greater_than_equal":
            return msg("must be {limit:g} or more, not {value}", limit=limits["ge"], value=value)
        case "less_than_equal":
            return msg("must be {limit:g} or less, not {value}", limit=limits["le"], value=value)
        case "int_parsing" | "int_from_float" | "int_type":
            return msg('must be a whole number, not "{value}"', value=value)
        case "float_parsing" | "float_type" | "finite_number":
            return msg('must be a number, not "{value}"', value=value)
        case "bool_parsing" | "bool_type":
            return msg('must be true or false, not "{value}"', value=value)
        case "string_type":
            return msg("must be text in quotes, not {value}", value=value)
        case "tuple_type" | "list_type":
            return msg('must be a list in square brackets, not "{value}"', value=value)
        case "model_type" | "model_attributes_type" | "dict_type":
            return msg('must be a section with keys of its own, not "{value}"', value=value)
        case "too_long":
            return msg("has more than the limit of {limit} entries", limit=limits["max_length"])
        case "union_tag_not_found":
            return msg("the key {key} is missing", key=limits["discriminator"])
        case "literal_error":
            return msg('must be {choices}, not "{value}"', choices=limits["expected"], value=value)
        case "union_tag_invalid":
            return msg(
                'must be {choices}, not "{value}"', choices=limits["expected_tags"], value=limits["tag"]
            )
    return verbatim(error["msg"])
