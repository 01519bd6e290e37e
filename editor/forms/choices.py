"""What a field can be set to, and what each choice is called."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from common.balance import Balance
from common.balance.difficulties import NORMAL
from common.balance.items import NO_ITEM
from common.balance.named import NamedRow
from common.platformer.aims import AIMS
from common.platformer.device_row import Dispensable
from common.tables import columns
from common.text import N_
from editor.forms.fields import Field
from game.language import _
from game.wording import name_of

_OPTION_NAMES = {
    "ally": N_("Ally"),
    "enemy": N_("Enemy"),
    "platform": N_("Platform level"),
    "battle": N_("Battle"),
    "potion": N_("Potion"),
    "key": N_("Key"),
    "none": N_("None"),
    "all": N_("Every side"),
    "top": N_("From above"),
    "def": N_("DEF"),
    "armor": N_("Armour"),
    "move": N_("Move"),
    "damage": N_("Damage"),
    "heal": N_("Heal"),
    "summon": N_("Summon"),
    "wait": N_("Wait"),
    "square": N_("Square"),
    "line": N_("Line"),
    "cone": N_("Cone"),
    "leader": N_("Leader"),
    "ward": N_("Ward"),
    "charge": N_("Charge"),
    "hold": N_("Hold"),
    "guard": N_("Guard"),
    "rout": N_("Rout"),
    "survive": N_("Survive"),
    "reach": N_("Reach a goal"),
    "protect": N_("Protect"),
    "self": N_("Itself"),
    "hero": N_("The hero"),
    "random": N_("At random"),
    "novice": N_("Novice"),
    "average": N_("Average"),
    "expert": N_("Expert"),
    "in_turn": N_("In turn"),
}


@dataclass(frozen=True, slots=True)
class Choices:
    balance: Balance
    sprites: Sequence[str] = ()
    sounds: Sequence[str] = ()
    music: Sequence[str] = ()

    def of(self, field: Field) -> dict[str, str]:
        """Each stored value, with its name in the user's language."""
        balance = self.balance
        match field.column.refers_to:
            case "unit":
                return row_names(balance.units)
            case "ability":
                return row_names(balance.abilities)
            case "weapon" | "armor":
                return {NO_ITEM: _("None"), **row_names(balance.items)}
            case "item":
                return row_names(balance.items)
            case "pickup":
                rows = balance.pickup_classes.items()
                return row_names({name: balance.items[name] if it.FOR_ITEMS else it for name, it in rows})
            case "shot":
                return row_names(balance.shots)
            case "status":
                return row_names(balance.statuses)
            case "difficulty" if field.key in columns(Dispensable):
                return difficulty_names(balance)
            case "difficulty":  # A mode's own, which is in force besides the player's choice.
                return row_names({name: it for name, it in balance.difficulties.items() if not it.offered})
            case "sprite":
                return {name: name for name in self.sprites}
            case "sound":
                return {name: name for name in self.sounds}
            case "music":
                return {name: name for name in self.music}
        if field.options == tuple(AIMS):
            return {name: _(it.TITLE) for name, it in AIMS.items()}
        return {option: option_name(option) for option in field.options}


def difficulty_names(balance: Balance) -> dict[str, str]:
    """Normal is among them even if it has no row."""
    rows = row_names(balance.difficulties)
    return rows if NORMAL in rows else {NORMAL: _("Normal"), **rows}


def option_name(option: str) -> str:
    return _(_OPTION_NAMES.get(option, option))


def row_names(rows: Mapping[str, NamedRow]) -> dict[str, str]:
    return {row_id: name_of(row, row_id) for row_id, row in rows.items()}
