"""Tiled's custom properties."""

import math
from collections.abc import Iterable, Iterator, Mapping
from typing import TypeAlias

from common.text import plain_name
from common.tmx.history import History
from common.tmx.markup import Element, attribute_text, new_element

PropertyValue: TypeAlias = "bool | int | float | str | list[PropertyValue] | Properties"

_TYPE_NAMES = {bool: "bool", int: "int", float: "float"}


class Properties(Mapping[str, PropertyValue]):
    """Values by name, whatever its letter case or surrounding spaces. Later owners override earlier ones.

    A value that is not of its declared type stays text, so that whoever needs it can say what is wrong.
    """

    def __init__(self, owners: Iterable[Element] = ()) -> None:
        self._entries: dict[str, list[Element]] = {}
        for owner in owners:
            for entry in owner.find_all("properties", "property"):
                self._entries.setdefault(plain_name(entry.get("name")), []).append(entry)

    def __getitem__(self, name: str) -> PropertyValue:
        return _value(self._entries[plain_name(name)])

    def __iter__(self) -> Iterator[str]:
        return (entries[-1].get("name") for entries in self._entries.values())

    def __len__(self) -> int:
        return len(self._entries)

    def __repr__(self) -> str:
        return f"Properties({dict(self)})"

    def flag(self, name: str) -> bool:
        """Whether a property is true, be it a checkbox or typed as text."""
        return plain_name(str(self.get(name))) in ("true", "1")


def _value(entries: list[Element]) -> PropertyValue:
    entry = entries[-1]
    text = entry.get("value", "" if entry.children else entry.text)
    match entry.get("type"):
        case "class":
            return Properties(entries)  # An override holds only the members that it changes.
        case "list":
            return [_value([item]) for item in entry.find_all("item")]
        case "bool":
            return {"true": True, "1": True, "false": False, "0": False}.get(plain_name(text), text)
        case "int" | "object" | "float" as kind:
            try:
                number = float(text) if kind == "float" else int(text)
                return number if math.isfinite(number) else text
            except (ValueError, OverflowError):
                return text
    return text


class PropertyOwner:
    """A map, a layer or an object: an element with properties that can be edited."""

    def __init__(self, element: Element, history: History) -> None:
        self._element = element
        self._history = history

    @property
    def properties(self) -> Properties:
        return Properties([self._element])

    def set_property(self, name: str, value: bool | float | str, custom_type: str | None = None) -> None:
        """`custom_type` names an enum of the Tiled project. A property keeps its spelling and place."""
        kind = _TYPE_NAMES.get(type(value))
        text = str(value).lower() if isinstance(value, bool | int) else attribute_text(value)
        entries = self._entries_named(name)
        if not entries:
            self._add_entry(
                new_element("property", name=name, type=kind, propertytype=custom_type, value=text)
            )
            return
        entry = entries[-1]
        if _value([entry]) == value and type(_value([entry])) is type(value) and custom_type is None:
            return
        if (entry.get("type"), kind) in (
            ("string", None),
            ("file", None),
            ("color", None),
            ("object", "int"),
        ):
            kind = entry.get("type")
        if custom_type is None and (kind or "") == entry.get("type"):
            custom_type = entry.attributes.get("propertytype")
        for member in list(entry.children):
            self._history.remove(self._element, member)
        if entry.text:
            self._history.assign(self._element, entry, "text", "")
        self._history.set(self._element, entry, type=kind, propertytype=custom_type, value=text)

    def rename_property(self, old: str, new: str) -> None:
        for entry in self._entries_named(old):
            self._history.set(self._element, entry, name=new)

    def remove_property(self, name: str) -> None:
        for entry in self._entries_named(name):
            alone = entry.parent and len(entry.parent.children) == 1
            self._history.remove(self._element, entry.parent if entry.parent and alone else entry)

    def _entries_named(self, name: str) -> list[Element]:
        entries = self._element.find_all("properties", "property")
        return [entry for entry in entries if plain_name(entry.get("name")) == plain_name(name)]

    def _add_entry(self, entry: Element) -> None:
        holder = self._element.find("properties")
        if holder is None:
            self._history.insert(self._element, self._element, 0, new_element("properties", entry))
        else:
            # Tiled sorts them by name, and would otherwise move this one at its next save.
            index = sum(other.get("name") < entry.get("name") for other in holder.children)
            self._history.insert(self._element, holder, index, entry)

    def _set(self, **attributes: str | float | None) -> None:
        self._history.set(self._element, self._element, **attributes)
