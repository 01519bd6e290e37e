"""An XML tree that remembers how it was written, so that writing it back changes only what was edited.

Ordinary XML libraries normalise quotes, spacing, line ends and character references. Here each element
keeps the stretch of source that it came from.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace

from common.errors import at_line
from common.text import Message

COMMENT = "#comment"
_ATTRIBUTE = re.compile(r"""(\s+)([^\s=]+)(\s*=\s*)("[^"]*"|'[^']*')""")
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_ESCAPES = str.maketrans(
    {"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "\n": "&#10;", "\r": "&#13;", "\t": "&#9;"}
)


@dataclass(slots=True)
class Source:
    """How an element was written, and what it said then."""

    attributes: dict[str, str]
    line: int
    lead: str  # Between the previous sibling and the start tag.
    start: str = ""
    trail: str = ""  # Between the last child and the end tag.
    end: str = ""
    text: str = ""
    had_children: bool = False


@dataclass(slots=True, eq=False)
class Element:
    """`attributes` is replaced, never changed in place: the source and the undo history share it."""

    tag: str
    attributes: dict[str, str] = field(default_factory=dict)
    children: list["Element"] = field(default_factory=list)
    text: str = ""
    source: Source | None = None
    parent: "Element | None" = field(default=None, repr=False)

    def __post_init__(self) -> None:
        for child in self.children:
            child.parent = self

    def get(self, name: str, default: str = "") -> str:
        return self.attributes.get(name, default)

    def integer(self, name: str, default: int = 0) -> int:
        return int(self.number(name, default))

    def number(self, name: str, default: float = 0.0) -> float:
        text = self.attributes.get(name)
        return float(text) if text else default

    def flag(self, name: str, default: bool = False) -> bool:
        text = self.attributes.get(name)
        return text.strip().lower() not in ("0", "false") if text else default

    def find(self, tag: str) -> "Element | None":
        return next((child for child in self.children if child.tag == tag), None)

    def find_all(self, *tags: str) -> list["Element"]:
        """The children with the last tag, reached through children with the tags before it."""
        found = [self]
        for tag in tags:
            found = [child for parent in found for child in parent.children if child.tag == tag]
        return found

    def walk(self) -> Iterator["Element"]:
        waiting = [self]
        while waiting:
            element = waiting.pop()
            yield element
            waiting += reversed(element.children)

    def copy(self) -> "Element":
        """A deep copy that has no spelling of its own, and so takes that of wherever it is put."""
        children = [child.copy() for child in self.children if child.tag != COMMENT]
        return Element(self.tag, self.attributes, children, "" if children else self.text)

    def variant(self, attributes: dict[str, str]) -> "Element":
        """A stand-in to write in this element's place. The tree is left as it is."""
        stand_in = replace(self, attributes=self.attributes | attributes, children=[])
        stand_in.children = self.children
        return stand_in

    @property
    def place(self) -> Message | None:
        return at_line(self.source.line) if self.source else None


def attribute_text(value: str | float) -> str:
    """A value as Tiled spells it, less any control characters, which XML cannot hold."""
    if isinstance(value, str):
        return _NOT_IN_XML.sub("", value)
    return f"{value + 0:.12g}"


def new_element(tag: str, /, *children: Element, **attributes: str | float | None) -> Element:
    texts = {name: attribute_text(value) for name, value in attributes.items() if value is not None}
    return Element(tag, texts, list(children))


@dataclass(slots=True)
class Markup:
    """One XML file."""

    root: Element
    prologue: str = '<?xml version="1.0" encoding="UTF-8"?>\n'
    epilogue: str = "\n"
    encoding: str = "utf-8"
    newline: str = "\n"
    indent: str = " "

    def to_bytes(self, stand_in: Callable[[Element], Element] = lambda element: element) -> bytes:
        parts = [self.prologue]

        def write(element: Element, margin: str) -> None:
            element = stand_in(element)
            source = element.source
            if source and element.tag == COMMENT:
                parts.append(source.start)
                return
            trail = _trail(element, margin)
            is_open = bool(element.children or trail or (source and source.end and not source.had_children))
            parts.append(_start_tag(element, is_open))
            inner = margin + self.indent
            for child in element.children:
                lead = child.source.lead if child.source else inner
                if "\n" in lead:
                    inner = self.newline + re.split(r"[^ \t]", lead[lead.rindex("\n") + 1 :], maxsplit=1)[0]
                parts.append(lead)
                write(child, inner)
            if is_open:
                parts.extend((trail, (source and source.end) or f"</{element.tag}>"))

        write(self.root, self.newline)
        parts.append(self.epilogue)
        return "".join(parts).encode(self.encoding, "xmlcharrefreplace")


def _trail(element: Element, margin: str) -> str:
    source = element.source
    if source and source.had_children:
        return source.trail if element.children else source.trail.strip()
    if element.children:
        return margin
    return source.trail if source and element.text == source.text else element.text.translate(_ESCAPES)


def _start_tag(element: Element, is_open: bool) -> str:
    source = element.source or Source({}, 0, "", f"<{element.tag}/>")
    if element.attributes == source.attributes and is_open == bool(source.end):
        return source.start

    def respell(match: re.Match[str]) -> str:
        space, name, equals, _ = match.groups()
        if name not in element.attributes:
            return ""
        if element.attributes[name] == source.attributes[name]:
            return match[0]
        return f'{space}{name}{equals}"{element.attributes[name].translate(_ESCAPES)}"'

    head = source.start.rstrip("/> \t\r\n")
    added = [
        f' {name}="{value.translate(_ESCAPES)}"'
        for name, value in element.attributes.items()
        if name not in source.attributes
    ]
    close = source.start[len(head) :] if is_open == bool(source.end) else ">" if is_open else "/>"
    return _ATTRIBUTE.sub(respell, head) + "".join(added) + close
