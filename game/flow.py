"""What follows what: the title, a stage, its victory or Game Over, and the ending."""

from __future__ import annotations

import time
from collections.abc import Callable, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from common.balance import Balance
from common.balance.difficulties import NORMAL
from common.campaign import Campaign, Win
from common.campaign_table import CampaignTable, StageRow
from common.errors import InputError
from common.files import reason_for, unwritable, write_atomic
from common.platformer.events import Triggered
from common.progression import sheet_at, spent_evenly
from common.saves import Save, Slot, slots_of
from common.story import SceneTable
from game.language import _, pick, say
from game.screen_stack import Screen, ScreenStack
from game.screens.allocation import CharacterSheet
from game.screens.between_stages import Ending, OutcomeScreen, StageIntro
from game.screens.difficulty import DifficultyMenu
from game.screens.journey_map import JourneyMap
from game.screens.menu_dialog import opener
from game.screens.options import Options
from game.screens.play_test_notice import PlayTestNotice
from game.screens.results import Results
from game.screens.skirmish import Skirmish, has_battles
from game.screens.slots import Slots, stage_name, standing
from game.screens.stage import StageScreen, TriggeredBattleScreen
from game.screens.story import StoryDialog
from game.screens.title import Title
from game.stages import OpenStage, is_battle_map, open_battle, open_stage
from game.ui.menu import Item
from game.wording import name_of

if TYPE_CHECKING:
    from common.replay import Script
    from game.try_folder import TryFolder


class Flow:
    """The `Navigator` that the screens are given."""

    def __init__(
        self, screens: ScreenStack, seed: int, record: Path | None = None, difficulty: str | None = None
    ) -> None:
        self.screens = screens
        self._project = screens.context.project
        self.balance = Balance.load(self._project.balance_file)
        """With the difficulties of the stage last opened in force."""
        self._difficulty = None if difficulty is None else self.balance.difficulty_id(difficulty)
        self._seed = seed
        self._record = record
        self._script: Script | None = None
        self._tries: TryFolder | None = None

    @cached_property
    def table(self) -> CampaignTable:
        return CampaignTable.load(self._project.campaign_file)

    @cached_property
    def slots(self) -> list[Slot]:
        return slots_of(self._project, self.table.id, time.sleep)

    @cached_property
    def _has_battles(self) -> bool:
        return has_battles(self._project)

    # The title

    def add_menu(self, title: Title) -> Title:
        """Give a title screen its menu."""
        latest = self._latest_game()
        title.offer(lambda: self._main_menu(latest))
        return title

    def to_title(self) -> None:
        self.screens.fade_to(lambda: self.add_menu(Title(self.screens)))

    def _latest_game(self) -> Campaign | None:
        if not any(mode.saved for mode in self.table.modes.values()):
            return None
        by_age = sorted(((slot.read(), slot) for slot in self.slots), key=lambda pair: -pair[0].written)
        games = (self.restore(slot, contents.save) for contents, slot in by_age if contents.save)
        return next(
            (game for game in games if game.is_journey or game.unread_scene or not game.finished), None
        )

    def _main_menu(self, latest: Campaign | None) -> Sequence[Item]:
        screens, items = self.screens, []
        if latest and latest.slot:
            hint = f"{stage_name(latest)} · {standing(latest, self.balance)}"
            items.append(Item(_("Continue"), partial(self.resume, latest.slot), hint=hint))
        for name, mode in self.table.modes.items():
            choose = opener(screens, partial(Slots, self, name)) if mode.saved else partial(self.begin, name)
            items.append(Item(name_of(mode), choose, hint=pick(mode.text, mode.text_es)))
        if self._has_battles:
            skirmish = opener(screens, partial(Skirmish, self))
            items.append(Item(_("Skirmish"), skirmish, hint=_("Any one battle.")))
        return [
            *items,
            Item(_("Options"), opener(screens, partial(Options, screens))),
            Item(_("Quit"), screens.quit),
        ]

    # Ways to begin

    def begin(self, mode: str, slot: Slot | None = None) -> None:
        def play_on(difficulty: str | None) -> None:
            self.play(self._with_difficulty(Campaign.begin(self.table, mode, slot), difficulty))

        offered = self.balance.offered
        if slot and len(offered) > 1 and not self._difficulty:
            self.screens.open(DifficultyMenu(self.screens, self.balance, play_on))
        else:
            play_on(self._difficulty or (offered[0] if slot and offered else None))

    def _with_difficulty(self, campaign: Campaign, difficulty: str | None) -> Campaign:
        if difficulty in (NORMAL, *self.balance.offered):
            campaign.difficulty = difficulty or NORMAL
        elif difficulty:
            campaign.own_difficulties += (difficulty,)
        return campaign

    def restore(self, slot: Slot, save: Save) -> Campaign:
        resume, plain = partial(Campaign.resume, self.table, save=save, slot=slot), self.balance.plain
        return resume(resume(plain.progression).rules(plain).progression)  # A difficulty may move the levels.

    def resume(self, slot: Slot) -> None:
        contents = slot.read()
        if contents.save:
            self._continue(self.restore(slot, contents.save))
        if contents.fault:
            kept = _("Its last good copy is used. The damaged file is kept.")
            self.screens.warn(_("This save is damaged"), kept if contents.save else say(contents.fault.cause))

    def _continue(self, campaign: Campaign) -> None:
        """What closing the game cut short comes first: the scene after a stage, and then any ending."""
        won = campaign.epilogue

        def go_on() -> None:
            campaign.note_epilogue_told()
            if campaign.finished and won == campaign.order[-1][0]:
                self._to_ending()
            else:
                self._go_on(campaign, won)

        if campaign.unread_scene:
            self._take_up(campaign)
            self.tell(campaign.unread_scene, go_on)
        else:
            self._go_on(campaign)

    def skirmish(self, row: StageRow) -> None:
        """A project may hold unfinished maps, so one that cannot start is only a notice."""
        campaign = Campaign([("", row)])
        if row.party_level > 1:
            sheet = spent_evenly(sheet_at(row.party_level, self.balance.progression))
            campaign.party.sheets |= dict.fromkeys(self.balance.characters, sheet)
        try:
            intro = self._intro(self._with_difficulty(campaign, self._difficulty))
        except InputError as error:
            self.screens.warn(row.map, say(error))
        else:
            self.screens.fade_to(lambda: intro)

    def open_map(self, map_file: Path, script: Script | None = None) -> None:
        """Go straight to one map, to play it or to watch a script play it."""
        campaign = Campaign(
            [("", StageRow.model_construct(map=str(map_file.absolute()), name=map_file.stem))]
        )
        if not self._project.campaign_file.exists():
            self.table = CampaignTable(version=1)  # One map needs no campaign.
        if script:
            self._script = script
            campaign.party, campaign.checkpoint = script.start.party(), script.start.checkpoint
            campaign.kept = script.start.kept
            campaign.own_difficulties = script.difficulties(self.balance, self._difficulty)
        else:
            self._with_difficulty(campaign, self._difficulty)
        self.screens.cut_to(self._stage(campaign))

    # The journey

    def to_map(self, campaign: Campaign, coming_from: str = "", *, stay: bool = False) -> None:
        def make() -> Screen:
            campaign.end_revisit()
            self._take_up(campaign)
            return JourneyMap(self, campaign, coming_from, stay)

        self.screens.fade_to(make)

    def play(self, campaign: Campaign, revisiting: str = "") -> None:
        def make() -> Screen:
            if revisiting:
                campaign.revisit(revisiting)
            return self._intro(campaign)

        self.screens.fade_to(make)

    def has_trial(self, campaign: Campaign, stage: str) -> bool:
        return bool(campaign.slot) and not is_battle_map(self._project.levels / self.table.stages[stage].map)

    def time_trial(self, campaign: Campaign, stage: str) -> None:
        from game.trials import TimeTrial  # It loads the renderers.

        TimeTrial(self, campaign, stage).start()

    def _go_on(self, campaign: Campaign, coming_from: str = "") -> None:
        if campaign.is_journey:
            self.to_map(campaign, coming_from)
        else:
            self.play(campaign)

    # Stages

    @property
    def watching(self) -> bool:
        """Whether a script plays, after which the game closes."""
        return self._script is not None

    def offers_sheet(self, campaign: Campaign) -> bool:
        return campaign.party.levelling and not self.watching

    def restarts(self, campaign: Campaign, in_battle: bool) -> list[Item]:
        whole = _("Restart the battle") if in_battle else _("Restart the stage")
        items = [Item(whole, partial(self._restart, campaign, False))]
        if campaign.checkpoint is not None:
            items.insert(0, Item(_("Restart from the checkpoint"), partial(self._restart, campaign, True)))
        return items

    def stage_ended(self, campaign: Campaign, stage: OpenStage, took_key: bool, win: Win | None) -> None:
        screens, in_battle = self.screens, stage.is_battle
        onward = partial(self._after_win, campaign, in_battle, took_key, win)
        if self.watching:
            screens.quit()
        elif stage.scene.outcome == "lost":
            self._game_over(campaign, in_battle)
        elif win and win.result:
            screens.fade_to(partial(self._results, campaign, stage, win, onward))
        else:
            onward()

    def _results(self, campaign: Campaign, stage: OpenStage, win: Win, onward: Callable[[], None]) -> Screen:
        from game.trials import keep_ghost

        assert win.result
        keep_ghost(self.screens, campaign, win.stage, stage)
        is_last = campaign.finished and not win.revisited
        return Results(self, win.row, win.result, win.best, [Item(_("Continue"), onward)], is_last=is_last)

    def _after_win(self, campaign: Campaign, in_battle: bool, took_key: bool, win: Win | None) -> None:
        screens = self.screens
        if win and win.revisited:
            to_map = partial(self.to_map, campaign, win.stage, stay=True)
            onward = partial(self.play, campaign) if campaign.is_revisiting else to_map
        elif not campaign.finished:
            onward = partial(self._go_on, campaign, win.stage if win else "")
        elif campaign.mode or took_key:
            self._to_ending()
            return
        else:
            again = Item(_("Play again"), partial(self._restart, campaign, False))
            onward = partial(self._show_outcome, True, [again])
        if campaign.party.levelling and (in_battle or campaign.has_points):
            screens.open(CharacterSheet(screens, campaign, self.balance, onward))
        else:
            onward()

    def _to_ending(self) -> None:
        self.screens.fade_to(lambda: Ending(self.screens, self.table.credits, self.to_title))

    def offer_to_record(self) -> None:
        """In a play-test game. Nothing is kept until the player has agreed."""
        if self._project.play_test_file.exists() and not self.watching:
            from game.try_folder import TryFolder  # It loads all of the rules.

            folder = TryFolder(self._project)

            def agree() -> None:
                self._tries = folder

            self.screens.open(PlayTestNotice(self.screens, folder.path, agree))

    def keep_recording(self, stage: OpenStage) -> None:
        if self._tries:
            try:
                self._tries.keep(stage)
            except InputError as error:
                self.screens.warn(_("This try could not be recorded"), say(error.cause))
        if self._record:
            try:
                write_atomic(self._record, stage.scene.recording().encode(), time.sleep)
            except OSError as error:
                raise unwritable(self._record, error) from None

    # What triggers start. A project may be unfinished, so what cannot be played is only a notice.

    def play_trigger(
        self, campaign: Campaign, trigger: Triggered, stage: Screen, done: Callable[[], None]
    ) -> None:
        def go_back() -> Screen:
            done()
            return stage

        then = partial(self._fight, campaign, trigger, go_back) if trigger.battle else done
        if trigger.scene:
            self.tell(trigger.scene, then)
        else:
            then()

    def tell(self, scene: str, done: Callable[[], None]) -> None:
        try:
            lines = SceneTable.of(self._project).scene(scene, self._project)
            self.screens.open(StoryDialog(self.screens, lines, self.balance, done))
        except InputError as error:
            self.screens.warn(scene, say(error))
            done()

    def _fight(self, campaign: Campaign, trigger: Triggered, go_back: Callable[[], Screen]) -> None:
        screens, file = self.screens, self._project.levels / trigger.battle

        def ended(battle: OpenStage) -> None:
            if battle.scene.outcome == "lost":
                self._game_over(campaign, in_battle=False)
            elif campaign.party.levelling and campaign.has_points:
                screens.open(
                    CharacterSheet(screens, campaign, self.balance, partial(screens.fade_to, go_back))
                )
            else:
                screens.fade_to(go_back)

        def begin() -> Screen:
            party = campaign.party_for_battle(trigger.id)
            try:
                battle = open_battle(screens.context, file, party, self.balance, self._seed)
            except InputError as error:
                screens.warn(trigger.battle, say(error))
                return go_back()
            again = partial(screens.fade_to, begin)
            return TriggeredBattleScreen(self, campaign, battle, partial(ended, battle), again)

        screens.fade_to(begin)

    def _game_over(self, campaign: Campaign, in_battle: bool) -> None:
        to_map = Item(_("Leave for the map"), partial(self.to_map, campaign, campaign.stage_id, stay=True))
        self._show_outcome(False, self.restarts(campaign, in_battle) + [to_map] * campaign.is_journey)

    def _show_outcome(self, won: bool, items: Sequence[Item]) -> None:
        leave = Item(_("Leave for the title"), self.to_title)
        self.screens.fade_to(lambda: OutcomeScreen(self.screens, won, [*items, leave]))

    def _restart(self, campaign: Campaign, from_checkpoint: bool) -> None:
        self.screens.fade_to(lambda: self._stage(campaign, from_checkpoint))

    def _intro(self, campaign: Campaign) -> Screen:
        stage = self._stage(campaign)
        place = _("Stage {number} of {count}").format(number=campaign.index + 1, count=len(campaign.stages))
        return StageIntro(
            self.screens, place if campaign.mode else _("Skirmish"), stage_name(campaign), stage
        )

    def _stage(self, campaign: Campaign, from_checkpoint: bool = True) -> StageScreen:
        self._take_up(campaign)
        campaign.start_stage(from_checkpoint=from_checkpoint)
        stage = open_stage(self.screens.context, campaign, self.balance, self._seed, self._script)
        return StageScreen(self, campaign, stage)

    def _take_up(self, campaign: Campaign) -> None:
        campaign.on_save_error = self._warn_unsaved
        self.balance = campaign.rules(self.balance.plain)

    def _warn_unsaved(self, error: OSError | InputError) -> None:
        reason = say(error.cause) if isinstance(error, InputError) else reason_for(error)
        self.screens.warn(_("The game could not be saved"), reason)
