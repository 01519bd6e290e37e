"""Text that the rules produce and a view translates later, since the rules know no language."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from difflib import get_close_matches

Translate = Callable[[str], str]


def N_(text: str) -> str:
    """Mark text for the catalogue without translating it yet."""
    return text


@dataclass(frozen=True, slots=True)
class Message:
    """An English `str.format` template and its values, which may be messages themselves."""

    template: str
    values: tuple[tuple[str, object], ...] = ()

    def render(self, translate: Translate) -> str:
        values = {
            name: value.render(translate) if isinstance(value, Message) else value
            for name, value in self.values
        }
        return translate(self.template).format_map(values)

    def __str__(self) -> str:
        return self.render(str)


def msg(template: str, /, **values: object) -> Message:
    return Message(template, tuple(values.items()))


def verbatim(text: object) -> Message:
    """A user's or a library's own words, which are neither translated nor formatted."""
    return Message("{text}", (("text", str(text)),))


def plain_name(name: str) -> str:
    """The form in which names are compared: letter case and surrounding spaces do not count."""
    return name.strip().casefold()


def nearest(name: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    """The known name that `name` is most likely a slip for, if any is similar enough."""
    matches = get_close_matches(plain_name(name), list(known), n=1, cutoff=cutoff)
    return matches[0] if matches else None


def unknown_name(kind: Message, name: str, known: Iterable[str]) -> Message:
    """`no ability "firebal". Did you mean "fireball"?`"""
    closest = nearest(name, known, cutoff=0)
    if closest is None:
        return msg('no {kind} "{name}"', kind=kind, name=name)
    return msg('no {kind} "{name}". Did you mean "{closest}"?', kind=kind, name=name, closest=closest)


def name_list(typed: str | Iterable[object]) -> tuple[str, ...]:
    """Names as people list them (`Melee, bow ,`, on several lines, or as items), cleaned and each once."""
    text = typed if isinstance(typed, str) else ",".join(map(str, typed))
    return tuple(dict.fromkeys(filter(None, map(plain_name, re.split(r"[,;\r\n]", text)))))
