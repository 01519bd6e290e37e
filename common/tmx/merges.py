"""The conflicts that git leaves in a file."""

import re
from pathlib import Path

from common.errors import InputError, at_line
from common.text import msg

_MARKER = re.compile(rb"^(?:<{7}|={7}|>{7})(?:\s|$)", re.MULTILINE)


def unfinished_merge(data: bytes, path: Path) -> InputError | None:
    """Why a file could not be parsed, if that is the reason."""
    text = data.replace(b"\0", b"")  # Markers are ASCII, so this finds them in UTF-16 too.
    if marker := _MARKER.search(text):
        cause = msg("a merge marker. Finish the merge, then open the file again")
        return InputError(path, cause, at_line(text.count(b"\n", 0, marker.start()) + 1))
    return None
