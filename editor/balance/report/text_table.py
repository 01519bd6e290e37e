"""A table in plain text."""

from collections.abc import Iterable, Iterator, Sequence

Lines = Iterator[str]


def table(columns: Sequence[str], rows: Iterable[tuple[str, Sequence[str]]]) -> Lines:
    lines = [("", *columns), *((name, *texts) for name, texts in rows)]
    first, *widths = (max(map(len, column)) for column in zip(*lines, strict=True))
    for name, *texts in lines:
        yield "  ".join(["", name.ljust(first), *map(str.rjust, texts, widths)]).rstrip()
