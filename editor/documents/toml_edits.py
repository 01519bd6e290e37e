"""Changes to a tomlkit document that leave its comments where their writer put them.

tomlkit counts a comment above a section as the end of the section before it.
"""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from common.text import plain_name

if TYPE_CHECKING:
    from tomlkit import TOMLDocument


def spelt_in(section: dict[str, Any], name: str) -> str:
    """The key as the file spells it, since ids match whatever their letter case."""
    return name if name in section else next((it for it in section if plain_name(it) == name), name)


def put(toml: "TOMLDocument", key: tuple[str, ...], value: object) -> None:
    """Set a value, or with `None` remove it, making the sections above it as needed."""
    section: Any = toml
    for part in key[:-1]:
        part = spelt_in(section, part)
        if part not in section:
            if value is None:
                return
            _add(section, part, {})
        section = section[part]
    name = spelt_in(section, key[-1])
    if value is None:
        _remove(section, name)
    elif name in section:
        section[name] = value
    else:
        _add(section, name, value)


def with_row_renamed(toml: "TOMLDocument", section: str, old: str, new: str) -> str:
    """The document's text, with the row in its old place. The document itself is of no use afterwards."""
    from tomlkit.items import SingleKey, Table

    for _, _, rows in _entries(toml.body, section):
        for at, key, row in _entries(rows.value.body, old):
            renamed = SingleKey(new, sep=key.sep)
            renamed._dotted = key.is_dotted()
            if key.as_string().endswith(" "):
                renamed._original = renamed.as_string().rstrip() + " "
            rows.value.body[at] = renamed, row
            if isinstance(row, Table):
                row.invalidate_display_name()
    return toml.as_string()


def _entries(body: list[Any], name: str) -> Iterator[tuple[int, Any, Any]]:
    """A table's parts, of which there are several where the file comes back to it."""
    return ((at, key, item) for at, (key, item) in enumerate(body) if key and plain_name(key.key) == name)


def _add(section: Any, name: str, value: object) -> None:
    body = _body(section)
    goes_last = isinstance(value, dict) or not any(_body(item) for _, item in body)
    tail = _cut_tail(section) if goes_last else []
    section[name] = value
    (_last_body(section) or body).extend(tail)


def _remove(section: Any, name: str) -> None:
    from tomlkit.items import Whitespace

    if name not in section:
        return
    body = _body(section)
    places = [at for at, _, _ in _entries(body, plain_name(name))]
    tail = "".join(item.as_string() for _, item in _cut_tail(section[name])).lstrip("\n")
    del section[name]
    if tail and places:
        body[places[-1]] = None, Whitespace(tail)


def _cut_tail(table: Any) -> list[Any]:
    """Take off the blank lines and comments that follow its last value."""
    body = _last_body(table)
    end = max((at + 1 for at, (key, _) in enumerate(body) if key), default=0)
    tail, body[end:] = body[end:], []
    return tail


def _last_body(table: Any) -> list[Any]:
    body = _body(table)
    return (_last_body(body[-1][1]) if body and body[-1][0] and not body[-1][0].is_dotted() else []) or body


def _body(item: object) -> list[Any]:
    """The lines under a `[header]`. Anything else has none."""
    from tomlkit.items import Table

    return item.value.body if isinstance(item, Table) else []
