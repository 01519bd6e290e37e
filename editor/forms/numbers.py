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
    text, own = text.strip().replace("−", "-"), QLocale()
    # Qt's own reading of thousands takes `0.125` for 125 in Spain, and refuses `1.500` there.
    mark = r"\s" if own.groupSeparator().isspace() else re.escape(own.groupSeparator())
    if mark and re.fullmatch(
        rf"[+-]?[1-9]\d{{0,2}}({mark}\d{{3}})+({re.escape(own.decimalPoint())}\d*)?", text
    ):
        text = re.sub(mark, "", text)
    for locale, spelling in ((own, text), (QLocale.c(), text.replace(",", "."))):
        locale.setNumberOptions(QLocale.NumberOption.RejectGroupSeparator)
        number, understood = locale.toDouble(spelling)
        if understood and math.isfinite(number):
            return number
    return None
