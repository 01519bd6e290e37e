"""A player for either team, at one of three skills. It gives the same orders as the menu does."""

from collections.abc import Generator
from random import Random

from common.events import Event
from common.skills import Skill
from common.tactics import expert, one_turn
from common.tactics.battle import Battle, Order

ROUND_CAP = 60
"""A battle between two AIs that is still running after this round is a draw."""
_LARGE_BOARD = 1000
_CELLS_A_STEP = 250


class Thinking:
    """The choice of the next turn's orders, a few steps at a time. The battle must not change meanwhile.

    A step costs about as much as one turn of the average player. The orders do not depend on the slicing.
    """

    def __init__(self, battle: Battle, attempt: int = 0, skill: Skill | None = None) -> None:
        """Without a `skill`, foes play at the battle's `foe_skill` and allies at `average`.

        Its whims follow from the battle's seed. Another `attempt` has others.
        """
        self._steps = _think(battle, attempt, skill or (battle.foe_skill if battle.foes_turn else "average"))
        self._orders: list[Order] | None = None

    def advance(self, steps: int = 1) -> list[Order] | None:
        """Think on. Once it has decided, it gives the orders: perhaps a move, then an action."""
        try:
            for _ in range(steps if self._orders is None else 0):
                next(self._steps)
        except StopIteration as done:
            self._orders = done.value
        return self._orders


def plan_turn(battle: Battle, attempt: int = 0, skill: Skill | None = None) -> list[Order]:
    """`Thinking`, all at once."""
    thinking = Thinking(battle, attempt, skill)
    while (orders := thinking.advance(expert.BUDGET)) is None:
        pass
    return orders


def take_turn(battle: Battle, attempt: int = 0, skill: Skill | None = None) -> list[Event]:
    return [event for order in plan_turn(battle, attempt, skill) for event in battle.play(order)]


def play_out(battle: Battle, attempt: int = 0, skill: Skill = "average") -> list[Event]:
    """Play both teams to the end, the allies at `skill`. If the outcome is then `running`, it is a draw."""
    events = []
    while battle.outcome == "running" and battle.round <= ROUND_CAP:
        events += take_turn(battle) if battle.foes_turn else take_turn(battle, attempt, skill)
    return events


def _think(battle: Battle, attempt: int, skill: Skill) -> Generator[None, None, list[Order]]:
    unit = battle.ready[0]
    # A stream for each turn: what one unit does must not reshuffle every later choice.
    rolls = Random(f"{battle.seed}:{attempt}:{battle.round}:{unit.name}")
    if len(battle.grid.columns) * len(battle.grid.rows) > _LARGE_BOARD:
        # The long searches that its choice needs, done here a little at a time.
        places = one_turn.places_for(battle, unit)
        for target in one_turn.nearest([foe.cell for foe in battle.foes_of(unit)], unit.cell):
            walks = battle.grid.walks_from(target)
            known = len(walks)
            while any(place not in walks for place in places) and walks.grow():
                if len(walks) > known + _CELLS_A_STEP:
                    known = len(walks)
                    yield
            yield
    if skill == "expert":
        return (yield from expert.think(battle, rolls))
    return one_turn.plan(battle, unit, rolls, one_turn.NOVICE if skill == "novice" else one_turn.AVERAGE)
