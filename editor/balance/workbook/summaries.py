"""The rows of totals and averages that people put under a table."""

import re
from collections.abc import Iterable

from openpyxl.utils import get_column_letter

from editor.balance.workbook.reading import Entry

_LABEL = re.compile(
    r"(grand )?(sub)?totals?|totales|total general|sums?|suma|averages?|avg|mean|median"
    r"|promedio|media|mediana|min|max|minimum|maximum|m[íi]nimo|m[áa]ximo|count|recuento",
    re.IGNORECASE,
)


def is_summary(entries: Iterable[Entry]) -> bool:
    """Numbers, with at most a label, where the label or a formula over its own column says so."""
    filled = [it for it in entries if it.text or it.formula]
    labels = [it.text for it in filled if isinstance(it.value, str) and not it.is_error]
    if len(labels) > 1 or len(labels) == len(filled):
        return False
    return any(_LABEL.fullmatch(it.rstrip(":. ")) for it in labels) or any(map(_sums_its_column, filled))


def _sums_its_column(entry: Entry) -> bool:
    column = get_column_letter(entry.column)
    own_range = rf"\({column}\d*:{column}\d*\)|^SUBTOTAL\("
    return bool(entry.formula and re.search(own_range, entry.formula.replace("$", "")))
