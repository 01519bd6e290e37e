"""Words of help: what to do next, a blow's working, why an ability is missing, and what a cell does."""

from collections.abc import Iterable

from common.tactics.battle import Battle
from common.tactics.effects.damage import Strike
from common.tactics.grid import Cell, Ground
from common.tactics.unit import Unit
from game.controls import Action
from game.language import _, say
from game.scene import Context
from game.scenes.battle.battle_input import BattleInput
from game.scenes.battle.names import ability_name, unit_name
from game.scenes.battle.offers import Offer
from game.wording import name_of


def advice(context: Context, battle: Battle, battle_input: BattleInput) -> str:
    unit, offer = battle_input.selected, battle_input.considered
    if unit is None:
        names = ", ".join(unit_name(ally, battle.balance) for ally in battle.ready)
        text = _("Your turn: {names}. Click an ally under an arrow, or press {button} on it.")
        return text.format(names=names, button=context.prompt(Action.CONFIRM))
    if offer and offer.only_waits:
        return _("End this turn without acting.")
    if offer and offer.only_moves and battle.objective.wins_at(unit, offer.path[-1]):
        return _("This move wins the battle.")
    if offer and offer.forecast.summons:
        return _("It will act from the next round.")
    if offer and offer.affected:
        return f"{offer.label}: {_working(battle, offer)}"
    if battle_input.menu and offer:
        return _("You can still act after moving, or take the move back.")
    if battle_input.menu:
        return _("{name} can do nothing there in this turn.").format(name=unit_name(unit, battle.balance))
    if battle.mover:
        return _("Now choose a target, or choose {name} to wait.").format(
            name=unit_name(unit, battle.balance)
        )
    return _("Choose or drag to a dotted cell to move there, or to a foe to attack it.")


def omissions(battle: Battle, battle_input: BattleInput) -> str:
    """Over an empty cell the reasons are obvious, so they wait until the menu is open."""
    unit = battle_input.selected
    if unit is None or not (battle_input.menu or battle.unit_at(battle_input.cursor) not in (None, unit)):
        return ""
    offered = {order.ability for offer in battle_input.offers for order in offer.orders}
    missing = [pair for pair in battle.missing(unit, battle_input.cursor) if pair[0] not in offered]
    # A move is the least likely thing to have been meant, so it is the first to be cut.
    missing.sort(key=lambda pair: not pair[0].ENDS_TURN)
    return " · ".join(f"{ability_name(ability)}: {say(reason)}" for ability, reason in missing)


def cell_notes(battle: Battle, cell: Cell, arrivals: Iterable[Unit]) -> list[str]:
    """What there is to know of a cell, apart from who stands on it."""
    notes = [_("Goal: bring an ally here")] if cell in battle.objective.goals else []
    notes += [
        _("{name} arrives here next round").format(name=unit_name(unit, battle.balance))
        for unit in arrivals
        if unit.cell == cell
    ]
    if (ground := battle.grid.ground(cell)).id:
        notes.append(f"{name_of(battle.balance.terrain[ground.id], ground.id)}: {_describe_ground(ground)}")
    return notes


def pit_warning(battle: Battle, thrower: Unit, unit: Unit) -> str:
    text = _("{foe} could throw {name} into a pit from the marked cell")
    return text.format(foe=unit_name(thrower, battle.balance), name=unit_name(unit, battle.balance))


def _describe_ground(ground: Ground) -> str:
    parts = (
        (ground.pit, _("whoever is pushed in falls, unless it flies or is a boss")),
        (ground.cost > 1, _("costs {cost} to enter").format(cost=ground.cost)),
        (ground.cover, _("{amount:+} DEF").format(amount=ground.cover)),
        (
            ground.damage,
            _("-{amount} HP for ending a turn or being pushed here").format(amount=ground.damage),
        ),
    )
    return ", ".join(text for counts, text in parts if counts)


def _working(battle: Battle, offer: Offer) -> str:
    hits, ability, unit = offer.forecast.hits, offer.ability, offer.context.unit
    if len(hits) == 1 and isinstance(ability, Strike):
        terms = ability.blow(offer.context, hits[0].target)
        text = _("{attack} attack - {defence} defence - {armour} armour = {damage} damage")
        words = text.format(**terms._asdict(), damage=hits[0].damage)
    else:
        words = ", ".join(unit_name(it, battle.balance) for it in offer.affected)
    harmed = (it for it in offer.affected if offer.forecast.hp_after(it) < it.hp and it is not unit)
    friendly = any(it.team == unit.team for it in (*harmed, *(hit.target for hit in hits)))
    return _("Hits allies too!") + f" {words}" if friendly else words
