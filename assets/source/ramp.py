"""The unit of every palette."""

from typing import Self


class Ramp(tuple[tuple[int, ...], ...]):
    """The colours of one material from shadow to light, written as hexadecimal words."""

    def __new__(cls, colours: str) -> Self:
        return super().__new__(cls, (tuple(bytes.fromhex(colour)) for colour in colours.split()))
