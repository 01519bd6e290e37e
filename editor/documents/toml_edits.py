"""Changes to a tomlkit document that leave its comments where their writer put them.

tomlkit counts a comment above a section as the end of the section before it. It is imported late, being slow.
"""

import re
import tomllib
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from common.text import plain_name

if TYPE_CHECKING:
    from tomlkit import TOMLDocument

_DEEPEST_HEADER = 3  # As in `[units.wolf.platform]`. A table below that is written inline.
_LONGEST_LIST = 90  # Letters. A longer list of tables takes a line for each.
_MAYBE_KEY = re.compile(r"""("(?:[^"\\\n]|\\.)*"|'[^'\n]*'|(?<![\w\\-])[\w-]+)(?=[ \t]*[].=])""")


def spelt_in(section: Mapping[str, Any], name: str) -> str:
    """The key as the file spells it, since ids match whatever their letter case."""
    return name if name in section else next((it for it in section if plain_name(it) == name), name)


def put(toml: "TOMLDocument", key: tuple[str, ...], value: object) -> None:
    """Set a value, or with `None` remove it, making the sections above it as needed.

    Within a list, a part of `key` is a position, as in `("attacks", "0", "every")`.
    """
    _put(toml, key, value, _DEEPEST_HEADER)


def add_section(toml: "TOMLDocument", key: tuple[str, ...], values: Mapping[str, object], note: str) -> None:
    """Add `[key]`, which must be new, under the comment `note`."""
    put(toml, key, values)
    table: Any = toml
    for part in key:
        table = table[spelt_in(table, part)]
    while table.is_super_table():  # It has no header, so the comment goes above its first row's.
        table = next(iter(table.values()))
    table.trivia.indent += "".join(f"# {line}".rstrip() + "\n" for line in note.splitlines()) + "\n"


def insert_table(tables: Any, after: int, values: Mapping[str, object]) -> None:
    """Into a list of tables, whether they have `[[headers]]` or are inline."""
    import tomlkit

    new = _item(values, _has_header(tables))
    tail = _cut_tail(tables[after])
    tables.insert(after + 1, new)
    if _has_header(tables):
        new.trivia.indent = ""
        _cut_tail(tables[after])
        _body(tables[after]).append((None, tomlkit.nl()))
        _body(new).extend(tail)


def remove_table(tables: Any, at: int) -> None:
    """From a list of several. The comments below it are those of whatever follows, so they stay."""
    tail = _cut_tail(tables[at])
    del tables[at]
    if not _has_header(tables):
        return
    if at:
        _cut_tail(tables[at - 1])
        _body(tables[at - 1]).extend(tail)
    else:
        tables[0].trivia.indent = "".join(item.as_string() for _, item in tail).lstrip("\n")


def move_last(toml: "TOMLDocument", section: str, row: str) -> None:
    """With the comments inside it."""
    rows: Any = toml[spelt_in(toml, section)]
    item = rows[name := spelt_in(rows, row)]
    _remove(rows, name)
    _add(rows, name, item)


def cut_comments(toml: "TOMLDocument", key: tuple[str, str]) -> tuple[str, str]:
    """Take off the comment lines right above a value. Returns them, and the comment after the value."""
    import tomlkit

    body = _body(toml[key[0]])
    for end, (name, item) in enumerate(body):
        if name and name.key == key[1]:
            above = ""
            for at in range(end - 1, -1, -1):
                if not isinstance(body[at][1], tomlkit.items.Comment):
                    break
                above, body[at] = body[at][1].as_string() + above, (None, tomlkit.items.Null())
            return above, item.trivia.comment
    return "", ""


def put_comments(toml: "TOMLDocument", key: tuple[str, ...], comments: tuple[str, str]) -> None:
    item: Any = toml
    for part in key:
        item = item[part]
    item.trivia.indent = comments[0] + item.trivia.indent
    if comments[1]:
        item.trivia.comment_ws, item.trivia.comment = " ", comments[1]


def with_row_renamed(text: str, section: str, old: str, new: str) -> str:
    """The text with only the row's keys changed, however they are laid out. tomlkit cannot rename a key."""
    import tomlkit

    # Number each word that might be the key, and let the parser say which numbers became rows.
    words = {_number(it): it[0] for it in _MAYBE_KEY.finditer(text) if _spells(it[0], old)}
    marked = tomllib.loads(_MAYBE_KEY.sub(lambda it: _number(it) if _number(it) in words else it[0], text))
    sections = [rows for name, rows in marked.items() if _spells(words.get(name, name), section)]
    own, key = {name for rows in sections for name in rows if name in words}, tomlkit.key(new).as_string()
    return _MAYBE_KEY.sub(lambda it: key if _number(it) in own else it[0], text)


def _number(word: re.Match[str]) -> str:
    """Valid wherever the word is: as a key, as a value, or within either."""
    return str(10**15 + word.start())


def _spells(word: str, name: str) -> bool:
    try:
        return plain_name(*tomllib.loads(f"{word} = 0")) == name
    except tomllib.TOMLDecodeError:
        return False


def _put(holder: Any, key: tuple[str, ...], value: object, headers: int) -> None:
    """`headers` is how many more levels of table may have a `[header]`."""
    from tomlkit.items import InlineTable

    name: Any = int(key[0]) if isinstance(holder, list) else spelt_in(holder, key[0])
    headers = 0 if isinstance(holder, list | InlineTable) else headers
    if isinstance(holder, dict) and name not in holder:
        if value is not None:
            for part in reversed(key[1:]):
                value = {part: value}
            _add(holder, name, _item(value, headers))
    elif key[1:]:
        if isinstance(holder[name], str):  # As in `mover = "chase"`, which is that kind with its defaults.
            holder[name] = _item({"kind": str(holder[name])}, 0)
        _put_inside(holder, name, {key[1:]: value}, headers - 1)
    elif value is None:
        _remove(holder, name)
    elif (parts := _parts(holder[name], value)) is not None:
        _put_inside(holder, name, {(part,): inner for part, inner in parts.items()}, headers - 1)
    elif _has_header(holder[name]):
        _remove(holder, name)
        _add(holder, name, _item(value, headers))
    elif holder[name] != value or isinstance(holder[name], bool) != isinstance(value, bool):
        holder[name] = _item(value, 0)


def _put_inside(holder: Any, name: Any, values: Mapping[tuple[str, ...], object], headers: int) -> None:
    """An inline table that gains or loses a key is written afresh, since tomlkit leaves its spaces askew."""
    from tomlkit.items import InlineTable

    inner = holder[name]
    keys = list(inner) if isinstance(inner, InlineTable) and "\n" not in inner.as_string() else None
    for key, value in values.items():
        _put(inner, key, value, headers)
    if keys is not None and keys != list(inner):
        holder[name] = _item(inner.unwrap(), 0)


def _parts(old: object, new: object) -> dict[str, object] | None:
    """What to put inside `old` to make it `new`, if they are of one shape. That keeps the comments in it."""
    if isinstance(old, dict) and isinstance(new, Mapping):
        return {**new, **{key: None for key in old if key not in new and plain_name(key) not in new}}
    if isinstance(old, list) and isinstance(new, list | tuple) and len(old) == len(new):
        return {str(at): it for at, it in enumerate(new)}
    return None


def _item(value: object, headers: int) -> Any:
    import tomlkit

    if isinstance(value, Mapping) and headers > 0:
        table = tomlkit.table()
        table.update({key: _item(it, headers - 1) for key, it in value.items() if it is not None})
        return table
    text = _inline(value)
    if isinstance(value, list | tuple) and len(text) > _LONGEST_LIST and isinstance(value[0], Mapping):
        text = "[\n" + "".join(f"    {_inline(it)},\n" for it in value) + "]"
    return tomlkit.value(text)


def _inline(value: Any) -> str:
    import tomlkit

    if isinstance(value, Mapping):
        pairs = [f"{tomlkit.key(k).as_string()} = {_inline(it)}" for k, it in value.items() if it is not None]
        return f"{{ {', '.join(pairs)} }}" if pairs else "{}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_inline, value))}]"
    return str(tomlkit.item(value).as_string())


def _add(section: Any, name: str, item: object) -> None:
    body = _body(section)
    goes_last = _has_header(item) or not any(_body(it) for _, it in body)
    tail = _cut_tail(section) if goes_last else []
    section[name] = item
    (_last_body(section) or body).extend(tail)


def _remove(section: Any, name: Any) -> None:
    import tomlkit

    body = [] if isinstance(section, list) else _body(section)
    places = [at for at, (key, _) in enumerate(body) if key and key.key == name]
    tail = "".join(item.as_string() for _, item in _cut_tail(section[name])).lstrip("\n")
    del section[name]
    if tail and places:
        body[places[-1]] = None, tomlkit.ws(tail)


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
    from tomlkit.items import AoT, Table

    if isinstance(item, AoT) and item:
        item = item[-1]
    return item.value.body if isinstance(item, Table) else []


def _has_header(item: object) -> bool:
    from tomlkit.items import AoT, Table

    return isinstance(item, Table | AoT)
