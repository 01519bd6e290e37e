"""One stage, played from an arrival until it is won or the player gives up."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Self

from common.analysis.bots.tries import MOST_TRIES, play_stage
from common.analysis.predictions.battles import Tally, tally_of
from common.analysis.predictions.builds import Build, built_party, order_of
from common.analysis.predictions.outlook import Outlook, Stage
from common.analysis.predictions.playthroughs.outfitting import outfit
from common.analysis.predictions.playthroughs.visits import Arrival, Visit
from common.balance import Balance
from common.campaign import Campaign
from common.campaign_table import CampaignTable, ModeRow
from common.errors import InputError
from common.fingerprints import fingerprint, level_fingerprint, used_values
from common.level import Level
from common.platformer.events import Triggered
from common.progression import Party
from common.skills import Skill
from common.tactics.ai import play_out
from common.tactics.battle import Battle
from common.vocabulary import Team

TURN_SECONDS: Mapping[Team, float] = {"ally": 6, "enemy": 2}
"""A guess at how long a person takes to choose a turn, and to watch a foe's. The AI has no clock."""
_MODE = "mode"


@dataclass(frozen=True, slots=True)
class StageSetting:
    """A stage with all that its play needs but the player. It is small enough to send to a worker."""

    stage: Stage
    balance: Balance
    battles: Mapping[str, Level]
    """Those that its triggers start."""
    levelling: bool
    xp_share: float
    fingerprint: bytes
    """The same for any two settings that play alike."""

    @classmethod
    def of(cls, outlook: Outlook, stage: Stage) -> Self:
        battles, balance = outlook.battles_in(stage), outlook.balance
        maps = [(level_fingerprint(it), used_values(it, balance)) for it in (stage.level, *battles.values())]
        rules = outlook.levelling, outlook.xp_share
        return cls(stage, balance, battles, *rules, fingerprint(stage.id, list(battles), maps, rules))

    def campaign(self, arrival: Arrival) -> Campaign:
        """One of this stage alone, as if loaded from a save made on arriving."""
        name, row, _level = self.stage
        mode = ModeRow.model_construct(stages=(name,), levelling=self.levelling, xp_share=self.xp_share)
        table = CampaignTable.model_construct(version=2, stages={name: row}, modes={_MODE: mode})
        carried = {"party": arrival.sheets, "bag": arrival.bag, "claimed": arrival.claimed}
        save = Campaign.begin(table, _MODE).snapshot().model_copy(update=carried)
        return Campaign.resume(table, self.balance.progression, save)

    def party(self, arrival: Arrival, build: Build = "even") -> Party:
        """As it begins its first try: with its points spent and, for a battle, its best items in hand."""
        party = self.campaign(arrival).party
        if self.stage.level.mode == "battle":
            outfit(party, self.stage.level, self.balance, build)
        party.sheets.update(built_party(party.sheets, build))
        return party


@dataclass(frozen=True, slots=True)
class StagePlay:
    """A task for a worker. Calling it raises `InputError` if the map cannot be played."""

    setting: StageSetting
    arrival: Arrival
    skill: Skill
    seed: int
    build: Build = "even"
    most_tries: int = MOST_TRIES
    foe_skill: Skill = "average"

    @property
    def is_quick(self) -> bool:
        """A battle with no expert in it takes milliseconds, and anything else about a second."""
        foes = self.setting.balance.foe_skill or self.foe_skill
        return self.setting.stage.level.mode == "battle" and "expert" not in (self.skill, foes)

    @property
    def key(self) -> bytes:
        """Two tasks with one key give the same visit."""
        arrival = self.arrival
        carried = [sorted(it.items()) for it in (arrival.sheets, arrival.bag, arrival.claimed)]
        players = self.skill, self.foe_skill, self.build, self.most_tries
        return fingerprint(self.setting.fingerprint, carried, self.seed, players)

    def __call__(self) -> Visit:
        campaign = self.setting.campaign(self.arrival)
        is_battle = self.setting.stage.level.mode == "battle"
        return self._battle(campaign) if is_battle else self._platform(campaign)

    def _battle(self, campaign: Campaign) -> Visit:
        tries: list[Tally] = []
        while len(tries) < self.most_tries and not (tries and tries[-1].wins):
            tries.append(self._fight(self.setting.stage.level, campaign.party, len(tries)))
        return Visit(
            self.seed,
            self.arrival,
            self._departure(campaign),
            won=bool(tries[-1].wins),
            first=tries[0],
            tries=len(tries),
            deaths=sum(not (it.wins or it.draws) for it in tries),
            minutes=sum(map(_minutes_of, tries)),
            hp_lost=tries[0].hp_lost,
        )

    def _platform(self, campaign: Campaign) -> Visit:
        setting = self.setting
        fought: list[Tally] = []
        at_battles: dict[str, Arrival] = {}

        def fight(trigger: Triggered) -> bool:
            """As in the game, a battle that cannot start is passed over."""
            if trigger.battle not in setting.battles:
                return True
            party = campaign.party_for_battle(trigger.id)
            at_battles.setdefault(trigger.battle, Arrival(dict(party.sheets), dict(+party.bag)))
            try:
                fought.append(self._fight(setting.battles[trigger.battle], party, len(fought)))
            except InputError:
                return True
            return bool(fought[-1].wins)

        campaign.party.sheets.update(built_party(campaign.party.sheets, self.build))
        played = play_stage(
            campaign,
            setting.stage.level,
            setting.balance,
            self.skill,
            self.seed,
            most_tries=self.most_tries,
            build=order_of(self.build),
            fight=fight,
        )
        first = played.runs[0]
        return Visit(
            self.seed,
            self.arrival,
            self._departure(campaign),
            won=played.won,
            first=replace(first, script=""),  # Thousands of visits are kept.
            tries=len(played.runs),
            deaths=played.deaths,
            minutes=played.minutes + sum(map(_minutes_of, fought)),
            hp_lost=sum(hit.amount for hit in first.hits),
            at_boss=next(filter(None, (run.at_boss for run in played.runs)), None),
            exit=played.exit,
            at_battles=at_battles,
        )

    def _fight(self, level: Level, party: Party, attempt: int) -> Tally:
        outfit(party, level, self.setting.balance, self.build)
        battle = Battle(level, self.setting.balance, party, seed=self.seed, foe_skill=self.foe_skill)
        return tally_of(battle, play_out(battle, attempt, self.skill))

    def _departure(self, campaign: Campaign) -> Arrival:
        save = campaign.snapshot()
        return Arrival(dict(save.party), dict(save.bag), dict(save.claimed))


def play_each(tasks: Iterable[StagePlay]) -> list[Visit | InputError]:
    """For a window, to which a half-made map is no failure."""
    results: list[Visit | InputError] = []
    for task in tasks:
        try:
            results.append(task())
        except InputError as error:
            results.append(error)
    return results


def _minutes_of(battle: Tally) -> float:
    return sum(TURN_SECONDS[team] * count for team, count in battle.turns.items()) / 60
