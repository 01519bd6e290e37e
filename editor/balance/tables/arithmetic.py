"""`*1.2` or `+1`, typed over numbers."""

import math
import re
from typing import NamedTuple

from common.errors import InputError
from common.tables import CHANCE
from common.text import msg
from editor.forms.fields import Field, Kind
from editor.forms.numbers import read_number

_SUM = re.compile(r"\s*([-−+*×/])(=?)\s*([^%]+?)\s*(%?)\s*")
_PLACES = 6


class Sum(NamedTuple):
    times: float = 1
    add: float = 0
    is_percent: bool = False
    """`add` is then a share of the value, or points of a chance."""

    def of(self, value: float, field: Field) -> float:
        """A whole number is rounded, halves upwards, as on a difficulty."""
        is_chance = field.column.unit == CHANCE
        add = self.add / 100 if is_chance else self.add * value / 100 if self.is_percent else self.add
        exact = round(value * self.times + add, _PLACES)
        return math.floor(exact + 0.5) if field.kind is Kind.WHOLE and math.isfinite(exact) else exact


def read_sum(text: str, *, may_be_negative: bool = False) -> Sum | None:
    """`None` if it is a plain value. Where that `may_be_negative`, `-1` is one and `-=1` subtracts."""
    found = _SUM.fullmatch(text)
    number = read_number(found[3]) if found else None
    if not found or number is None:
        return None
    sign, is_percent = found[1], bool(found[4])
    if sign in "-−":
        return None if may_be_negative and not found[2] else Sum(add=-number, is_percent=is_percent)
    if sign == "+":
        return Sum(add=number, is_percent=is_percent)
    factor = number / 100 if is_percent else number
    if sign == "/" and not factor:
        raise InputError(None, msg("cannot divide by 0"))
    return Sum(1 / factor if sign == "/" else factor)
