"""Ways to spend a character's points."""

from collections.abc import Mapping
from typing import Literal

from common.balance import Balance
from common.progression import ATTRIBUTES, Allocation, Attribute, Sheet, spent_evenly
from common.progression import sheet_at as sheet_at
from common.text import N_

Build = Attribute | Literal["even"]
BUILDS: dict[Build, str] = {
    "even": N_("Even"),
    "atk": N_("All Attack"),
    "def": N_("All Defence"),
    "hp": N_("All HP"),
    "spd": N_("All Speed"),
}
Sheets = Mapping[str, Sheet]


def built(sheet: Sheet, build: Build) -> Sheet:
    """With every point spent."""
    return spent_evenly(sheet) if build == "even" else sheet.spending(Allocation.of({build: sheet.unspent}))


def order_of(build: Build) -> tuple[Attribute, ...]:
    """The attributes that take its points, in turn."""
    return ATTRIBUTES if build == "even" else (build,)


def unbuilt(sheet: Sheet) -> Sheet:
    """With every point taken back."""
    unspent = sheet.unspent + sheet.allocation.total
    return sheet.model_copy(update={"unspent": unspent, "allocation": Allocation()})


def has_points(party: Sheets) -> bool:
    """Spent or not."""
    return any(sheet.unspent or sheet.allocation.total for sheet in party.values())


def built_party(party: Sheets, build: Build) -> dict[str, Sheet]:
    return {character: built(sheet, build) for character, sheet in party.items()}


def party_at(level: int, balance: Balance) -> dict[str, Sheet]:
    return {name: sheet_at(level, balance.progression) for name, row in balance.units.items() if row.party}
