"""What a player does in the menus before a battle: spend points, and hand out the bag's better items."""

from collections.abc import Iterator, Sequence

from common.analysis.predictions.builds import Build, built_party
from common.balance import Balance
from common.equipment import ITEM_SLOTS, ItemSlot, choices, equip
from common.level import Level
from common.progression import Party, Sheet
from common.tactics.formula import blow
from common.tactics.placement import Placement
from common.tactics.roster import Roster
from common.tactics.stats import Stats


def outfit(party: Party, level: Level, balance: Balance, build: Build = "even", only: str = "") -> None:
    """Each item goes to whoever gains most by it in this battle, and what it replaces is handed on.

    With `only`, no other character is given any.
    """
    party.sheets.update(built_party(party.sheets, build))
    if not +party.bag:
        return
    placed = Roster.of(level, balance).placements
    foes = [Stats.of(it.kind, balance, it.own) for it in placed if it.team == "enemy"]
    cast = {it.kind: it for it in reversed(placed) if it.team == "ally" and balance.units[it.kind].party}
    cast = {kind: it for kind, it in cast.items() if only in ("", kind)}
    while swaps := list(_better_items(party, list(cast.values()), foes, balance)):
        _gain, character, slot, item = max(swaps)
        equip(party, character, slot, item, balance)


def _better_items(
    party: Party, cast: Sequence[Placement], foes: Sequence[Stats], balance: Balance
) -> Iterator[tuple[int, str, ItemSlot, str]]:
    def margin(who: Placement, sheet: Sheet) -> int:
        """The HP dealt less the HP taken, in one exchange of blows with each foe."""
        own = Stats.of(who.kind, balance, who.own, sheet.allocation, sheet)
        return sum(_best_blow(own, foe, balance) - _best_blow(foe, own, balance) for foe in foes)

    for who in cast:
        sheet = party.sheet(who.kind)
        for slot in ITEM_SLOTS:
            for item in choices(party, slot, balance):
                gain = margin(who, sheet.model_copy(update={slot: item})) - margin(who, sheet)
                if gain > 0:
                    yield gain, who.kind, slot, item


def _best_blow(attacker: Stats, target: Stats, balance: Balance) -> int:
    rows = (balance.abilities[name] for name in attacker.abilities)
    return max((blow(attacker, target, it).damage for it in rows if it.effect == "damage"), default=0)
