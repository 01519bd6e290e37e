"""The rows that new projects have, which an older project may lack."""

from functools import cache

from common.balance import Balance
from common.errors import InputError
from common.fixes import AddStandardRows, Fix
from common.project import Project
from common.text import Message, msg


def lacking(cause: Message) -> tuple[Message, Fix]:
    explained = msg(
        "{cause}. It is a standard row that this project lacks: in the editor, choose "
        "File ▸ Add the standard rows",
        cause=cause,
    )
    return explained, Fix(msg("Add the standard rows"), AddStandardRows())


def is_standard_class(name: str) -> bool:
    return (table := _shipped()) is not None and name in (*table.devices, *table.pickup_classes)


def is_standard_terrain(name: str) -> bool:
    return (table := _shipped()) is not None and name in table.terrain


@cache
def _shipped() -> Balance | None:
    try:
        return Balance.load(Project.bundled().balance_file)
    except InputError:  # It is being edited in a checkout, and has a problem of its own.
        return None
