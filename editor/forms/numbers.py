"""Numbers as the user writes them."""

import math
import re

from PySide6.QtCore import QLocale

_SIGNIFICANT_DIGITS = 12


def show_number(number: float) -> str:
    """In the user's locale, without the noise of binary fractions or separators between thousands."""
    locale = QLocale()
    locale.setNumberOptions(QLocale.NumberOption.OmitGroupSeparator)
    return locale.toString(float(number), "g", _SIGNIFICANT_DIGITS)


def read_number(text: str) -> float | None:
    """The user's locale decides. What it cannot mean there, such as `1.5` in Spain, has a decimal mark."""
    text = text.strip().replace("−", "-")
    # Qt would take the mark in `0.125` for a separator of thousands.
    readings = [] if re.match(r"[+-]?0[.,]", text) else [(QLocale(), text)]
    plain = QLocale.c()
    plain.setNumberOptions(QLocale.NumberOption.RejectGroupSeparator)
    for locale, spelling in [*readings, (plain, text.replace(",", "."))]:
        number, understood = locale.toDouble(spelling)
        if understood and math.isfinite(number):
            return number
    return None
