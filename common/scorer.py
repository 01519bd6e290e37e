"""Counts what a stage is marked on, while it is played."""

from common.platformer.devices.candle import Candle
from common.platformer.pickups.carry import CarryRow
from common.platformer.secrets import Secrets
from common.platformer.world import World
from common.results import Count, Result, Tally
from common.tactics.battle import Battle


class BattleScorer:
    def __init__(self, battle: Battle, before: Tally | None) -> None:
        self._battle, self._before = battle, before

    def tally(self) -> Tally | None:
        """A battle in the middle of a platform stage adds nothing to it."""
        return self._before

    def result(self) -> Result:
        party = self._battle.characters
        standing = Count(got=sum(it.standing for it in party), of=len(party))
        return Result(battle=True, length=self._battle.round, standing=standing)


class PlatformScorer:
    """For one try at a platform stage, going on from the `Tally` of those before it."""

    def __init__(self, world: World, before: Tally) -> None:
        self._world, self._secrets = world, Secrets(world)
        self._ticks_before = before.ticks
        self._places = set(self._secrets.place_of.values())
        self._found = self._places.intersection(before.secrets)

    def tally(self) -> Tally:
        """Call after every tick."""
        self._found |= self._secrets.entered()
        return Tally(ticks=self._ticks_before + self._world.tick, secrets=tuple(sorted(self._found)))

    def result(self) -> Result:
        tally = self.tally()
        secrets = Count(got=len(tally.secrets), of=len(self._places))
        return Result(length=tally.ticks, coins=_coins(self._world), secrets=secrets)


def scorer_of(simulation: World | Battle, before: Tally | None) -> PlatformScorer | BattleScorer | None:
    """`None` for a platform stage that was not counted from its start, whose time would be too good."""
    if isinstance(simulation, Battle):
        return BattleScorer(simulation, before)
    return PlatformScorer(simulation, before) if before else None


def _coins(world: World) -> Count:
    """Out of those that are placed or sure to drop. A lucky drop makes up for one that was missed."""
    treasure = {
        name for name, it in world.balance.pickups.items() if isinstance(it, CarryRow) and it.treasure
    }
    rolls = [roll for it in world.layout.enemies for roll in it.row.rolls]
    rolls += [roll for it in world.layout.devices if isinstance(it, Candle) for roll in it.rolls]
    sure = [*(it.gives for it in world.layout.devices), *(it.item for it in rolls if it.chance == 1)]
    there = sum(item in treasure for item in sure)
    got = sum(world.state.progress.carried.get(item, 0) for item in treasure)
    return Count(got=got, of=there and max(there, got))
