"""One playthrough: the order of its stages, its checkpoints, the XP already given, and when it is saved."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import copy
from typing import NamedTuple, Self

from common.balance import HERO, Balance, Progression
from common.balance.difficulties import NORMAL
from common.campaign_table import CampaignTable, StageRow, StageScenes, current_id
from common.errors import InputError
from common.events import Event, LevelUp
from common.kept import Kept
from common.platformer.events import CheckpointReached, Pickup
from common.progression import Allocation, Party, Sheet
from common.results import Result, Tally
from common.saves import Save, Slot


class Win(NamedTuple):
    stage: str
    row: StageRow
    result: Result | None
    """`None` if it was not counted."""
    best: Result | None
    """Before this one."""
    revisited: bool


class _Position(NamedTuple):
    """Where a game stands."""

    stages: Sequence[tuple[str, StageRow]]
    number: int
    checkpoint: int | None
    kept: Kept
    told: tuple[str, ...]
    tally: Tally | None
    finished: bool


class Campaign:
    """Build each stage's simulation from `stage`, `party`, `checkpoint` and `kept`, and report back."""

    def __init__(
        self,
        stages: Sequence[tuple[str, StageRow]],
        *,
        mode: str = "",
        levelling: bool = True,
        slot: Slot | None = None,
    ) -> None:
        self.stages = stages
        self.mode = mode
        self.slot = slot
        self.difficulty = NORMAL
        """The player's choice."""
        self.own_difficulties: tuple[str, ...] = ()
        """The rows that are in force whatever the player chose, such as the mode's."""
        self.index = 0
        self.checkpoint: int | None = None
        self.kept = Kept()
        """What the hero had opened and carried at the checkpoint."""
        self._told: tuple[str, ...] = ()
        self.epilogue = ""
        """The stage just won, until the scene after it has been read."""
        self._scenes: Mapping[str, StageScenes] = {}
        self.finished = False
        self.is_journey = False
        """It has a map, results and time trials."""
        self.tally: Tally | None = None
        """`None` at the checkpoint of a save that did not count."""
        self.won: tuple[str, ...] = ()
        self.best: dict[str, Result] = {}
        self.playthrough = 1
        self.second_difficulty = ""
        self._bookmark: _Position | None = None
        """Where the game stands, while another stage is revisited."""
        self.seconds_played = 0.0
        self.party = Party({HERO: Sheet()}, levelling=levelling)
        self.on_save_error: Callable[[OSError | InputError], None] = lambda _error: None
        """Told why a save failed. The game goes on, and the next save tries again."""
        self._claimed: dict[str, tuple[int, ...]] = {}
        self._battles: dict[str, Party] = {}
        """Those that triggers have started, by their keys in `_claimed`."""
        self.order = stages
        """The mode's own stages. `stages` also has the side stage that is being played, if one is."""
        self.all_stages: Mapping[str, StageRow] = {}
        self._lasting_gains = self._gains()
        self._stored: Save | None = None
        """What this game last read from its slot, or wrote to it."""

    @classmethod
    def begin(cls, table: CampaignTable, mode: str, slot: Slot | None = None) -> Self:
        row = table.modes[mode]
        stages = [(stage, table.stages[stage]) for stage in row.stages]
        campaign = cls(stages, mode=mode, levelling=row.levelling, slot=slot)
        campaign.party.xp_share = row.xp_share
        campaign.own_difficulties = (row.difficulty,) if row.difficulty else ()
        campaign.is_journey, campaign.second_difficulty = row.journey, row.second_difficulty
        campaign.all_stages, campaign._scenes = table.stages, row.scenes
        return campaign

    @classmethod
    def resume(cls, table: CampaignTable, rules: Progression, save: Save, slot: Slot | None = None) -> Self:
        """Carry on from a save, whatever has been renamed, removed or retuned since."""
        saved_modes = [name for name, row in table.modes.items() if row.saved]
        stored, save = save, _with_current_ids(save, table)
        campaign = cls.begin(table, save.mode if save.mode in table.modes else saved_modes[0], slot)
        campaign._stored = stored
        campaign.finished, campaign.difficulty = save.finished, save.difficulty
        campaign.seconds_played, campaign.epilogue = save.seconds_played, save.epilogue
        campaign.party.sheets |= {name: sheet.levelled(rules) for name, sheet in save.party.items()}
        for name in save.party.keys() - {HERO} if save.version == 1 else ():  # Only battles made sheets then.
            campaign.party.sheets[name] = campaign.party.sheets[name].having_joined()
        campaign.party.bag.update(save.bag)
        campaign._claimed = dict(save.claimed)
        campaign._lasting_gains = campaign._gains()
        if save.side_stage and save.stage in table.stages and save.stage not in dict(campaign.stages):
            campaign._add_side_stage(save.stage, save.stage_number - 1)
        index = campaign._find(save)
        if index is None:
            campaign._enter(min(save.stage_number, len(campaign.stages)) - 1)
        else:
            campaign._claimed[campaign.stages[index][0]] = campaign._claimed.pop(save.stage, ())
            campaign._enter(index)
            campaign.checkpoint, campaign.kept, campaign._told = save.checkpoint, save.kept, save.told
            campaign.tally = save.tally
        campaign.won, campaign.best, campaign.playthrough = _won_in(save), dict(save.best), save.playthrough
        if campaign.finished and campaign.is_journey:
            campaign._go_on_to_added_stages()
        return campaign

    @property
    def stage_id(self) -> str:
        return self.stages[self.index][0]

    @property
    def is_revisiting(self) -> bool:
        return self._bookmark is not None

    @property
    def stage(self) -> StageRow:
        return self.stages[self.index][1]

    @property
    def scenes(self) -> StageScenes:
        """What the mode shows before and after this stage, unless it was won and is revisited."""
        is_told = self.is_revisiting and self.stage_id in self.won
        return (None if is_told else self._scenes.get(self.stage_id)) or StageScenes()

    def has_told(self, moment: str) -> bool:
        return moment in self._told

    def note_told(self, moment: str) -> None:
        """Its scene is not shown again on a restart or a Continue, until the stage is left."""
        self._told += (moment,)
        self.save()

    @property
    def unread_scene(self) -> str:
        """The one after a stage, if the game was closed between the win and that scene's end."""
        return self._scenes.get(self.epilogue, StageScenes()).after

    def note_epilogue_told(self) -> None:
        self.epilogue = ""
        self.save()

    @property
    def has_points(self) -> bool:
        return any(sheet.unspent for sheet in self.party.sheets.values())

    def rules(self, balance: Balance) -> Balance:
        """The table as this game plays it. A chosen difficulty that is no longer offered is Normal."""
        chosen = self.difficulty if self.difficulty in balance.offered else NORMAL
        is_harder = self.playthrough > 1 and self.second_difficulty in balance.difficulties
        return balance.on(*self.own_difficulties, self.second_difficulty if is_harder else "", chosen)

    def observe(self, events: Iterable[Event]) -> None:
        """Take one tick's events. A checkpoint, a new level, a heart or an item is saved."""
        worth_saving = False
        for event in events:
            if isinstance(event, CheckpointReached):
                self.checkpoint, self.kept = event.id, event.kept
            worth_saving |= isinstance(event, CheckpointReached | LevelUp)
            worth_saving |= isinstance(event, Pickup) and self._gains() != self._lasting_gains
        if worth_saving:
            self.save()

    def spend(self, points: dict[str, Allocation]) -> None:
        for character, allocation in points.items():
            self.party.spend(character, allocation)
        self.save()

    def party_for_battle(self, trigger: int) -> Party:
        """The same sheets and bag, with claims of its own, since another map's objects have the same ids."""
        key = f"{self.stage_id}/{trigger}"
        party = copy(self.party)
        party.claimed = set(self._all_claimed().get(key, ()))
        self._battles[key] = party
        return party

    def win_stage(self, to: str = "") -> None:
        """Move on, `to` a stage or to the next. One that the mode lacks is played before the next.

        After the last stage the game is `finished`, and would begin again with the same party.
        A revisit ends where it set out from, unless it leads on to a side stage.
        """
        self.won += (self.stage_id,) * (self.stage_id not in self.won)
        if self._bookmark:
            if to in self.all_stages and to not in dict(self.order):
                self.revisit(to)
            else:
                self.end_revisit()
            self.save()
            return
        self._claimed = self._all_claimed()
        following = self.index + (self.stages is self.order)
        self.stages, count = self.order, len(self.order)
        places = [index for index, (name, _row) in enumerate(self.stages) if to and name == to]
        if places:
            following = min(places, key=lambda index: (index - following) % count)
        elif to in self.all_stages:
            self._add_side_stage(to, following)
        self.finished = following == len(self.stages)
        self._enter(following % len(self.stages))
        self.save()

    def note_win(self, result: Result | None) -> Win:
        """Call before `win_stage`, which saves it."""
        win = Win(self.stage_id, self.stage, result, self.best.get(self.stage_id), self.is_revisiting)
        self.epilogue = self.stage_id if self.scenes.after else ""
        if result:
            self.best[win.stage] = result.best_with(win.best)
        return win

    def revisit(self, stage: str) -> None:
        """Play another stage, whose XP and treasures are still given only once. The save keeps its place."""
        self._claimed, self._bookmark = self._all_claimed(), self._bookmark or self._position()
        self.stages, self.finished = self.order, False
        if stage not in dict(self.order):
            self._add_side_stage(stage, self._bookmark.number - 1)
        self._enter([name for name, _row in self.stages].index(stage))

    def end_revisit(self) -> None:
        if at := self._bookmark:
            self._claimed, self._bookmark, self.stages = self._all_claimed(), None, at.stages
            self._enter(at.number - 1)
            self.checkpoint, self.kept, self._told = at.checkpoint, at.kept, at.told
            self.tally, self.finished = at.tally, at.finished

    def begin_again(self) -> None:
        """The next playthrough: the same party, bag and best results, and every enemy gives XP again."""
        self.playthrough += 1
        self.stages, self.finished, self.won = self.order, False, ()
        self._claimed, self._battles = {}, {}
        self._enter(0)
        self.save()

    def for_trial(self, stage: str) -> "Campaign":
        """One stage with a copy of the party, which gains nothing. Only its best results are shared."""
        trial = Campaign([(stage, self.all_stages[stage])], mode=self.mode)
        trial.party = self.party.copy()
        trial.party.levelling, trial.party.claimed = False, set(self._all_claimed().get(stage, ()))
        trial.difficulty, trial.own_difficulties = self.difficulty, self.own_difficulties
        trial.playthrough, trial.second_difficulty = self.playthrough, self.second_difficulty
        trial.is_journey, trial.best = True, self.best
        return trial

    def start_stage(self, *, from_checkpoint: bool = True) -> None:
        """Call before each try at a stage. Sheets and claimed XP stay as they are."""
        self.finished = False
        if not from_checkpoint:
            self.checkpoint, self.kept = None, Kept()
        if self.checkpoint is None:
            self.tally = Tally()
        self.save()

    def snapshot(self) -> Save:
        at = self._bookmark or self._position()
        stage, row = at.stages[at.number - 1]
        return Save(
            version=2,
            mode=self.mode,
            stage=stage,
            map=row.map,
            stage_number=at.number,
            checkpoint=at.checkpoint,
            finished=at.finished,
            seconds_played=round(self.seconds_played, 2),
            party=self.party.sheets,
            claimed=self._all_claimed(),
            kept=at.kept,
            side_stage=at.stages is not self.order,
            bag=+self.party.bag,
            difficulty=self.difficulty,
            told=at.told,
            epilogue=self.epilogue,
            tally=at.tally,
            won=self.won,
            best=self.best,
            playthrough=self.playthrough,
        )

    def save(self) -> None:
        """Also for the host to call at Game Over and on leaving."""
        self._lasting_gains = self._gains()
        if self.slot:
            save = self.snapshot()
            try:
                self.slot.write(save, replacing=self._stored)
                self._stored = save
            except (OSError, InputError) as error:
                self.on_save_error(error)

    def _position(self) -> _Position:
        return _Position(
            self.stages, self.index + 1, self.checkpoint, self.kept, self._told, self.tally, self.finished
        )

    def _go_on_to_added_stages(self) -> None:
        """The mode has grown past the stage that ended it."""
        last = max((at for at, (name, _row) in enumerate(self.stages) if name in self.won), default=None)
        if last is not None and last + 1 < len(self.stages):
            self.finished = False
            self._enter(last + 1)

    def _gains(self) -> object:
        """What pickups have given the party for good."""
        return self.party.sheet(HERO).extra_hp, +self.party.bag

    def _add_side_stage(self, stage: str, index: int) -> None:
        self.stages = [*self.order[:index], (stage, self.all_stages[stage]), *self.order[index:]]

    def _all_claimed(self) -> dict[str, tuple[int, ...]]:
        claimed = {**self._claimed, self.stage_id: tuple(sorted(self.party.claimed))}
        claimed |= {key: tuple(sorted(party.claimed)) for key, party in self._battles.items()}
        return {stage: enemies for stage, enemies in claimed.items() if enemies}

    def _enter(self, index: int) -> None:
        self.index, self.checkpoint, self.kept, self._told = index, None, Kept(), ()
        self.tally = Tally()
        self.party.claimed = set(self._claimed.get(self.stages[index][0], ()))

    def _find(self, save: Save) -> int | None:
        """The saved stage by its id or else its map. A mode may play it twice: the nearest is meant."""
        by_id = [index for index, (name, _row) in enumerate(self.stages) if name == save.stage]
        by_map = [index for index, (_name, row) in enumerate(self.stages) if row.map == save.map]
        return min(by_id or by_map, key=lambda index: abs(index + 1 - save.stage_number), default=None)


def _won_in(save: Save) -> tuple[str, ...]:
    """A file that does not list them has still noted where XP was earned."""
    if save.won is not None:
        return save.won
    return tuple(it for it in save.claimed if "/" not in it and (save.finished or it != save.stage))


def _with_current_ids(save: Save, table: CampaignTable) -> Save:
    def claim_key(key: str) -> str:
        stage, slash, trigger = key.partition("/")
        return current_id(table.stages, stage) + slash + trigger

    return save.model_copy(
        update={
            "mode": current_id(table.modes, save.mode),
            "stage": current_id(table.stages, save.stage),
            "epilogue": current_id(table.stages, save.epilogue),
            "claimed": {claim_key(key): objects for key, objects in save.claimed.items()},
            "won": save.won and tuple(current_id(table.stages, it) for it in save.won),
            "best": {current_id(table.stages, stage): it for stage, it in save.best.items()},
        }
    )
