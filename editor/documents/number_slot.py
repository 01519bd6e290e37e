"""Where one number is in a table's text and data, so that a drag need not write and parse the whole file."""

import tomllib
from typing import Any
from uuid import uuid4


class NumberSlot:
    MARK = uuid4().hex

    def __init__(self, marked_text: str) -> None:
        """The text has the string `MARK` in the number's place."""
        self._before, self._after = marked_text.split(f'"{self.MARK}"')
        self._data = tomllib.loads(marked_text)
        parents: list[Any] = [self._data]
        for parent in parents:  # It grows.
            for name, value in parent.items() if isinstance(parent, dict) else enumerate(parent):
                if value == self.MARK:
                    self._parent, self._name = parent, name
                elif isinstance(value, dict | list):
                    parents.append(value)

    def text_with(self, number: float) -> str:
        return f"{self._before}{number!r}{self._after}"

    def data_with(self, number: float) -> dict[str, Any]:
        self._parent[self._name] = number
        return self._data
