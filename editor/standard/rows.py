"""The rows of the shipped table that a project lacks."""

import tomllib
from dataclasses import dataclass
from typing import Self

from common.balance import NO_ITEM, Balance, UnitRow
from common.balance.migration import NEW_SECTIONS
from common.files import read_text
from common.platformer.behaviours.composed import ComposedRow
from common.project import Project
from common.tables import Table
from common.text import Message, msg
from editor.balance.tables.schema import ROW_SECTIONS, shipped_table
from editor.documents import BalanceDocument
from editor.documents.references import ids_in, is_class, rows_named_by
from editor.documents.toml_edits import add_section, put
from editor.documents.upgrade import NOTES, closed_rows

RowKey = tuple[str, str]


@dataclass(frozen=True, slots=True)
class StandardRows:
    added: list[RowKey]
    skipped: dict[RowKey, Message]
    opened: list[RowKey]
    """Rows whose objects will be able to override them."""

    @classmethod
    def of(cls, balance: Balance) -> Self:
        shipped = shipped_table()
        lacking: dict[RowKey, Table] = {
            (section, name): row
            for section in ROW_SECTIONS
            for name, row in getattr(shipped, section).items()
            if name not in getattr(balance, section)
            and (section != "units" or isinstance(row.platform, ComposedRow))
        }
        taken = msg("the project has a class of that name")
        skipped = {key: taken for key in lacking if is_class(balance, key[0]) and key[1] in balance.classes}
        # A row that is left out may be one that another names.
        while dangling := _dangling(balance, {key: it for key, it in lacking.items() if key not in skipped}):
            skipped |= dangling
        return cls([key for key in lacking if key not in skipped], skipped, closed_rows(balance))

    def text(self, document: BalanceDocument) -> str:
        """The table with them in it, each at the end of its section."""
        import tomlkit

        toml = tomlkit.parse(document.text_for([(section,) for section in NEW_SECTIONS]))
        shipped = tomllib.loads(read_text(Project.bundled().balance_file))
        for key in self.opened:
            put(toml, (*key, "overrides"), None)
        for section, name in self.added:
            if section in toml:
                put(toml, (section, name), shipped[section][name])
            else:
                add_section(toml, (section,), {name: shipped[section][name]}, NOTES.get(section, ""))
        return toml.as_string()


def _dangling(balance: Balance, rows: dict[RowKey, Table]) -> dict[RowKey, Message]:
    sections = {section: dict(getattr(balance, section)) for section in ROW_SECTIONS}
    for (section, name), row in rows.items():
        sections[section][name] = row
    merged = balance.model_copy(update=sections)
    named = [(key, name, rows_named_by(merged, it)) for key, row in rows.items() for it, name in ids_in(row)]
    lacking = {key: name for key, name, known in named if known is not None and name not in (*known, NO_ITEM)}
    for key, row in rows.items():  # The project's own unit of that id may be one that cannot be summoned.
        summons = row.platform.summons if isinstance(row, UnitRow) and row.platform else ()
        lacking.update((key, name) for name in summons if name not in merged.summonable)
    return {
        key: msg('it names "{name}", which the project does not have', name=name)
        for key, name in lacking.items()
    }
