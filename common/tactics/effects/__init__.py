"""One file for each thing that an ability can do. A new one is registered by its line in `EFFECTS`."""

from common.tactics.ability import Ability
from common.tactics.effects.damage import Strike
from common.tactics.effects.heal import Mend
from common.tactics.effects.move import Move
from common.tactics.effects.summon import Summon
from common.tactics.effects.wait import Wait

EFFECTS: dict[str, type[Ability]] = {
    "move": Move,
    "damage": Strike,
    "heal": Mend,
    "summon": Summon,
    "wait": Wait,
}
