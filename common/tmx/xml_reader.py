"""Reads XML into `Markup`. Expat decodes and checks the file; this notes where each tag starts and ends."""

from pathlib import Path
from xml.parsers import expat

from common.errors import InputError, at_line
from common.limits import MAX_NESTING
from common.text import Message, msg
from common.tmx.allowance import allow_elements
from common.tmx.census import take_census
from common.tmx.markup import COMMENT, Element, Markup, Source
from common.tmx.merges import unfinished_merge

_MAX_DEPTH = 4 * MAX_NESTING  # Room for nested class properties on an object in the deepest group.
_CUT_SHORT = (
    expat.errors.XML_ERROR_NO_ELEMENTS,
    expat.errors.XML_ERROR_UNCLOSED_TOKEN,
    expat.errors.XML_ERROR_UNCLOSED_CDATA_SECTION,
    expat.errors.XML_ERROR_PARTIAL_CHAR,
)
_UTF_16 = {b"<\0": "utf-16-le", b"\0<": "utf-16-be"}
_OTHER_FORMATS = {
    ".world": msg("a Tiled world, which only lists maps. Open one of its TMX maps: each is a stage"),
    **dict.fromkeys(
        (".ldtk", ".ldtkl"),
        msg(
            "an LDtk file. In LDtk's project settings, turn on the export to Tiled. Then save, and open one "
            "of the TMX maps that it writes"
        ),
    ),
}


def read_xml(data: bytes, path: Path) -> Markup:
    take_census(data, path)
    return _Reader(data, path).read()


class _Reader:
    """Expat says only where an event begins, so each tag ends where the next event does."""

    def __init__(self, data: bytes, path: Path) -> None:
        self._data = data
        self._path = path
        self._encoding = "utf-8"
        self._file = Element("")
        self._open = [(self._file, Source({}, 1, ""), list[str]())]
        self._taken = 0
        self._count = 0
        self._cell_depth = 0
        self._unfinished: Source | None = None
        self._parser = parser = expat.ParserCreate()
        parser.specified_attributes = True
        parser.XmlDeclHandler = self._declaration
        parser.EntityDeclHandler = self._entity
        parser.StartElementHandler = self._start
        parser.EndElementHandler = self._end
        parser.CharacterDataHandler = self._text
        parser.CommentHandler = self._comment
        parser.DefaultHandlerExpand = lambda _: self._finish_tag()

    def read(self) -> Markup:
        try:
            self._parser.Parse(self._data, True)
            self._finish_tag(len(self._data))
            epilogue = self._take(len(self._data))
        except expat.ExpatError as error:
            raise unfinished_merge(self._data, self._path) or self._explain(error) from None
        except (LookupError, ValueError) as error:
            cause = msg("its text encoding cannot be read: {reason}", reason=str(error))
            raise InputError(self._path, cause, at_line(1)) from None
        finally:
            del self._parser  # Its handlers refer back to this reader, which holds the whole file.
        root = self._file.children[0]
        root.parent = None
        prologue = root.source.lead if root.source else ""
        first = next((child.source.lead for child in root.children if child.source), "")
        newline = "\r\n" if "\r\n" in (first or prologue) else "\n"
        indent = first.rpartition("\n")[2]
        return Markup(
            root, prologue, epilogue, self._encoding, newline, "" if indent.strip() else indent or " "
        )

    def _explain(self, error: expat.ExpatError) -> InputError:
        if advice := _OTHER_FORMATS.get(self._path.suffix.lower()):
            return InputError(self._path, advice)
        reason = expat.ErrorString(error.code)
        if reason in _CUT_SHORT:
            cause = msg("the file ends too soon: it is empty or was cut short")
        elif self._data.lstrip().startswith(b"{"):
            cause = msg("JSON, not XML. Save it again from Tiled as a TMX map or a TSX tileset")
        elif self._encoding.lower() == "utf-8" and self._is_undecodable(self._parser.ErrorByteIndex):
            cause = msg("not UTF-8 text. Save it again as UTF-8")
        else:
            cause = msg("not valid XML: {reason}", reason=reason)
        return InputError(self._path, cause, at_line(error.lineno))

    def _is_undecodable(self, at: int) -> bool:
        return self._data[at : at + 4].decode("utf-8", "replace").startswith("\ufffd")

    def _refuse(self, cause: Message) -> InputError:
        return InputError(self._path, cause, at_line(self._parser.CurrentLineNumber))

    def _take(self, end: int | None = None) -> str:
        start, self._taken = self._taken, self._parser.CurrentByteIndex if end is None else end
        return self._data[start : self._taken].decode(self._encoding)

    def _finish_tag(self, end: int | None = None) -> None:
        if source := self._unfinished:
            self._unfinished = None
            if source.start:
                source.end = self._take(end)
            else:
                source.start = self._take(end)

    def _declaration(self, version: str, encoding: str | None, standalone: int) -> None:
        self._encoding = encoding or self._encoding

    def _entity(self, *declaration: object) -> None:
        raise self._refuse(msg("it declares XML entities, which are not read"))

    def _add(self, tag: str, attributes: dict[str, str]) -> tuple[Element, Source]:
        self._count += 1
        allow_elements(self._count, self._path)
        self._finish_tag()
        self._parser.buffer_text = False
        parent = self._open[-1][0]
        source = self._unfinished = Source(attributes, self._parser.CurrentLineNumber, self._take())
        element = Element(tag, attributes, [], "", source, parent)
        parent.children.append(element)
        return element, source

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        parent, _, text = self._open[-1]
        if self._cell_depth or (tag == "tile" and parent.tag in ("data", "chunk")):
            # The XML tile encoding has an element a cell: millions. They are read as a list of numbers.
            self._finish_tag()
            self._cell_depth += 1
            text.append((attributes.get("gid") or "0") + ",")
            return
        if parent is self._file:
            # "UTF-16" does not say in which byte order to write the file back; its first tag does.
            at = self._parser.CurrentByteIndex
            self._encoding = _UTF_16.get(self._data[at : at + 2], self._encoding)
        if len(self._open) > _MAX_DEPTH:
            raise self._refuse(msg("nested deeper than the limit of {limit}", limit=MAX_NESTING))
        element, source = self._add(tag, attributes)
        self._open.append((element, source, []))

    def _end(self, tag: str) -> None:
        if self._cell_depth:
            self._cell_depth -= 1
            return
        self._finish_tag()
        self._parser.buffer_text = False
        element, source, text = self._open.pop()
        element.text = source.text = "".join(text)
        source.had_children = bool(element.children)
        source.trail = self._take()
        self._unfinished = source

    def _text(self, text: str) -> None:
        if self._unfinished:
            self._finish_tag()
            self._parser.buffer_text = True  # The tag's end is known, so the rest may come in bulk.
        self._open[-1][2].append(text)

    def _comment(self, text: str) -> None:
        # A comment is a node of its own, so that it outlives the element that it stands beside.
        if len(self._open) > 1 and self._open[-1][0].tag not in ("data", "chunk", "property"):
            self._add(COMMENT, {})
        else:
            self._finish_tag()
