"""The footer's words: what to do next, the forecast's working, and why an ability is missing."""

from common.tactics.ability import Ability, Forecast
from common.tactics.battle import Battle
from common.tactics.effects.damage import Strike
from common.tactics.effects.wait import Wait
from common.tactics.grid import Cell
from common.tactics.unit import Unit
from game.controls import Action
from game.language import _, say
from game.scene import Context
from game.scenes.battle.battle_input import BattleInput
from game.scenes.battle.names import ability_name, unit_name
from game.wording import name_of


def advice(context: Context, battle: Battle, battle_input: BattleInput, forecast: Forecast) -> str:
    unit, ability = battle_input.selected, battle_input.considered
    if unit is None:
        names = ", ".join(unit_name(ally, battle.balance) for ally in battle.ready)
        text = _("Your turn: {names}. Click an ally under an arrow, or press {button} on it.")
        return text.format(names=names, button=context.prompt(Action.CONFIRM))
    if ability and forecast.changes and not (forecast.path or forecast.summons):
        return _working(battle, unit, ability, forecast, battle_input.cursor)
    if isinstance(ability, Wait):
        return _("End this turn without acting.")
    if forecast.summons:
        return _("It will act from the next round.")
    if battle_input.menu:
        return _("You can still act after moving, or take the move back.")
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
    missing = battle.missing(unit, battle_input.cursor)
    # A move is the least likely thing to have been meant, so it is the first to be cut.
    missing.sort(key=lambda pair: not pair[0].ENDS_TURN)
    return " · ".join(f"{ability_name(ability)}: {say(reason)}" for ability, reason in missing)


def _working(battle: Battle, unit: Unit, ability: Ability, forecast: Forecast, cell: Cell) -> str:
    if len(forecast.changes) == 1 and forecast.hits and isinstance(ability, Strike):
        hit = forecast.hits[0]
        terms = ability.blow(battle.context(unit, cell), hit.target)
        text = _("{attack} attack - {defence} defence - {armour} armour = {damage} damage")
        working = text.format(**terms._asdict(), damage=hit.damage)
        return f"{ability_name(ability)}: {working}" + (" · " + _("Lethal!") if hit.lethal else "")
    listed = ", ".join(
        f"{unit_name(it.target, battle.balance)} {say(it.describe(name_of))}" for it in forecast.changes
    )
    friendly = any(hit.target.team == unit.team for hit in forecast.hits)
    return f"{ability_name(ability)}: " + (_("Hits allies too!") + " " if friendly else "") + listed
