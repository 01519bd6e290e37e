"""The saved table, to compare with, under the ids that its rows have now."""

from typing import TypeVar, cast

from common.balance import Balance
from common.tables import Table, columns
from editor.documents.references import SECTIONS, references_to

_T = TypeVar("_T")


class Baseline:
    """A rename changes no number, so it must change no comparison. It is known by its effect on the table,
    and so is its undoing."""

    def __init__(self, saved: Balance) -> None:
        self.table = self._saved = self._last = saved

    def follow(self, saved: Balance, now: Balance) -> None:
        """Call it after every change."""
        before, self._last = self._last, now
        if saved is not self._saved:
            self.table = self._saved = before = saved
        for section in SECTIONS.keys() & type(now).model_fields.keys():
            old_ids, new_ids = getattr(before, section), getattr(now, section)
            pairs = [pair for pair in zip(old_ids, new_ids, strict=False) if pair[0] != pair[1]]
            if len(pairs) == 1 and _exchanged(before, section, *pairs[0]) == now:
                self.table = _exchanged(self.table, section, *pairs[0])


def _exchanged(balance: Balance, section: str, one: str, other: str) -> Balance:
    """Both ways, so that a deleted row whose id is taken over is still there after an undo."""
    ids = {one: other, other: one}
    rows = {ids.get(name, name): row for name, row in getattr(balance, section).items()}
    references = references_to(balance, section, one) + references_to(balance, section, other)
    return _repointed(balance.model_copy(update={section: rows}), references, ids)


def _repointed(value: _T, kinds: tuple[str, ...], ids: dict[str, str], *, is_id: bool = False) -> _T:
    changed: object = value
    if isinstance(value, Table):
        naming = [field for column, field in columns(type(value)).values() if column.refers_to in kinds]
        changed = value.model_copy(
            update={
                name: _repointed(getattr(value, name), kinds, ids, is_id=field in naming)
                for name, field in type(value).model_fields.items()
            }
        )
    elif isinstance(value, dict):
        changed = {
            ids.get(name, name) if is_id else name: _repointed(it, kinds, ids) for name, it in value.items()
        }
    elif isinstance(value, tuple):
        changed = tuple(_repointed(it, kinds, ids, is_id=is_id) for it in value)
    elif isinstance(value, str) and is_id:
        changed = ids.get(value, value)
    return cast(_T, changed)
