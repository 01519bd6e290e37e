"""Batches of seeded battles, AI against AI. They describe the AI's play, not a person's."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import partial

from common.analysis.predictions.builds import BUILDS, Build, Sheets, built_party
from common.analysis.predictions.confidence import Rate, rate_of
from common.balance import Balance
from common.events import Damage, Event
from common.level import Level
from common.progression import Party
from common.skills import Skill
from common.tactics.ai import play_out
from common.tactics.battle import Battle
from common.tactics.events import Skipped, StatusActed, Used
from common.tactics.grid import Cell
from common.vocabulary import Team

# A few battles give a first estimate soon. After them, a task is worth the cost of sending it.
_FIRST_TASK_RUNS = 2
_TASK_RUNS = 12

Deed = tuple[Team, str, str]
"""A team, a unit's kind and an ability."""


@dataclass(slots=True)
class Tally:
    """Whole-number sums, so that the order in which workers finish cannot change them."""

    runs: int = 0
    wins: int = 0
    draws: int = 0
    rounds: int = 0
    survivors: int = 0
    """Placed allies left standing."""
    uses: Counter[Deed] = field(default_factory=Counter)
    """It holds a 0 for an ability that a unit had and never used."""
    damage: Counter[Deed] = field(default_factory=Counter)
    """Whole blows, to the other team."""
    falls: Counter[tuple[Team, Cell]] = field(default_factory=Counter)
    """How many units of each team were defeated in each cell."""
    turns: Counter[Team] = field(default_factory=Counter)
    hp_lost: int = 0
    """Whole blows and other harm, to the allies."""

    @property
    def win_rate(self) -> Rate:
        return rate_of(self.wins, self.runs)

    def mean(self, total: int) -> float:
        return total / self.runs if self.runs else 0

    def add(self, other: "Tally") -> None:
        self.runs += other.runs
        self.wins += other.wins
        self.draws += other.draws
        self.rounds += other.rounds
        self.survivors += other.survivors
        self.uses.update(other.uses)
        self.damage.update(other.damage)
        self.falls.update(other.falls)
        self.turns.update(other.turns)
        self.hp_lost += other.hp_lost

    def falls_of(self, team: Team) -> dict[Cell, float]:
        """Where a team's units fall: how many in each cell, in an average battle."""
        return {cell: self.mean(count) for (side, cell), count in sorted(self.falls.items()) if side == team}

    def deeds(self) -> list[Deed]:
        """The allies' first, and the most damaging first."""
        return sorted(self.uses, key=lambda deed: (deed[0], -self.damage[deed], -self.uses[deed], deed))


def play_battles(
    level: Level,
    balance: Balance,
    party: Sheets,
    seeds: Iterable[int],
    skill: Skill = "average",
    foe_skill: Skill = "average",
) -> Tally:
    """`skill` plays the allies. Raises `InputError` if the map cannot be played."""
    tally = Tally()
    for seed in seeds:
        battle = Battle(level, balance, Party(party), seed=seed, foe_skill=foe_skill)
        tally.add(tally_of(battle, play_out(battle, skill=skill)))
    return tally


def batch(
    level: Level,
    balance: Balance,
    party: Sheets,
    runs: int,
    seed: int = 0,
    skill: Skill = "average",
    foe_skill: Skill = "average",
) -> list[tuple[Build, Callable[[], Tally]]]:
    """Tasks that play every build on the same seeds, in turns. A party with no points has only one build."""
    builds = list(BUILDS) if any(sheet.unspent for sheet in party.values()) else list(BUILDS)[:1]
    parties = {build: built_party(party, build) for build in builds}
    seeds = range(seed, seed + runs)
    first, rest = (1, 1) if "expert" in (skill, foe_skill) else (_FIRST_TASK_RUNS, _TASK_RUNS)
    shares = [seeds[:first], *(seeds[at : at + rest] for at in range(first, runs, rest))]
    return [
        (it, partial(play_battles, level, balance, parties[it], share, skill, foe_skill))
        for share in shares
        for it in builds
    ]


def dominant_build(tallies: Mapping[Build, Tally]) -> Build | None:
    """The build whose win rate's interval lies wholly above every other's."""
    if len(tallies) < 2:
        return None
    best = max(tallies, key=lambda build: tallies[build].win_rate.low)
    rivals = (tally.win_rate.high for build, tally in tallies.items() if build != best)
    return best if tallies[best].win_rate.low > max(rivals) else None


def unused_abilities(tallies: Iterable[Tally], balance: Balance, *, carried_only: bool = True) -> list[str]:
    """Those that someone had and nobody used, or any of the table's. Not to wait is no fault."""
    uses = Counter(dict.fromkeys(() if carried_only else balance.abilities, 0))
    for tally in tallies:
        for (_, _, ability), count in tally.uses.items():
            uses[ability] += count
    return [name for name, row in balance.abilities.items() if uses.get(name) == 0 and row.effect != "wait"]


def tally_of(battle: Battle, events: Iterable[Event]) -> Tally:
    """Of one battle that has been played out."""
    ending_turns = {it.name for it in battle.abilities if it.ENDS_TURN}
    units = {unit.name: unit for unit in battle.units}
    tally = Tally(
        runs=1,
        wins=int(battle.outcome == "won"),
        draws=int(battle.outcome == "running"),
        rounds=battle.round,
        survivors=sum(unit.team == "ally" and not unit.summoner for unit in battle.standing),
        uses=Counter({(it.team, it.kind, name): 0 for it in battle.units for name in it.stats.abilities}),
        falls=Counter((unit.team, unit.cell) for unit in battle.units if not unit.standing),
    )
    deed: Deed | None = None
    for event in events:
        if isinstance(event, Used):
            user = units[event.source]
            deed = user.team, user.kind, event.ability
            tally.uses[deed] += 1
            tally.turns[user.team] += event.ability in ending_turns
        elif isinstance(event, StatusActed | Skipped):
            deed = None  # Another unit's turn has begun.
        elif isinstance(event, Damage):
            team = units[event.target].team
            tally.hp_lost += round(event.amount) if team == "ally" else 0
            if deed and team != deed[0]:
                tally.damage[deed] += round(event.amount)
    return tally
