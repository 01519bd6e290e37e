"""A stage in play: its scene, with pausing, notices and the campaign's book-keeping around it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, cast

from pygame import Surface

from common.balance import HERO
from common.campaign import Campaign, Win
from common.campaign_table import StageScenes
from common.events import Event, LevelUp
from common.measures import TICKS_A_SECOND
from common.platformer.device import Aim
from common.platformer.events import CheckpointReached, Pickup, Triggered
from common.scorer import scorer_of
from game.controls import Action, Controls
from game.language import _, ngettext
from game.scene import Cue, Scene
from game.screen_stack import Screen
from game.screens.allocation import CharacterSheet
from game.screens.assist_hint import AssistHint
from game.screens.navigator import Navigator
from game.screens.pause import Pause
from game.stages import OpenStage
from game.ui.menu import Item
from game.ui.notices import Notice
from game.wording import given_name_of, learnt, name_of

if TYPE_CHECKING:
    from common.platformer.world import World

_SHARED_WITH_MENUS = frozenset({Action.JUMP, Action.ATTACK, Action.ASSIST})
_LINGER_TICKS = 90


class StageScreen(Screen):
    slows = True

    def __init__(self, flow: Navigator, campaign: Campaign, stage: OpenStage) -> None:
        self.size = stage.scene.size
        self.campaign = campaign
        self.stage = stage
        self.win: Win | None = None
        self._scorer = scorer_of(stage.simulation, campaign.tally) if campaign.is_journey else None
        self._took_key = False
        self._flow = flow
        self._screens = flow.screens
        self._muted = _SHARED_WITH_MENUS
        """Held since a menu closed: the press that chose Resume must not also jump."""
        self._decided = False
        self._ticks_after_script = 0
        self._triggers: list[Triggered] = []
        self._held_back: list[Event] = []
        """A checkpoint that was lit along with a trigger counts only once its battle is won."""
        scenes = self._own_scenes()
        self._before = Cue(scenes.before, "before") if scenes.before and campaign.checkpoint is None else None
        self._after = scenes.after
        self._hint = (
            None
            if stage.is_battle or flow.watching
            else AssistHint(flow.screens, cast("World", stage.simulation))
        )

    @property
    def in_battle(self) -> bool:
        return self.stage.is_battle and not self._decided

    def update(self, controls: Controls) -> None:
        controls = self.stage.scene.with_buttons(controls)
        if self._plays_trigger() or self._opens_menu(controls):
            self._muted = _SHARED_WITH_MENUS
            return
        scene = self.stage.scene
        self._muted &= controls.held - controls.pressed
        controls = replace(controls, held=controls.held - self._muted)
        if self._stands_still(controls):
            return
        events = scene.update(controls)
        self.campaign.seconds_played += 1 / TICKS_A_SECOND / self._screens.speed
        if self._scorer and not self._decided:
            self.campaign.tally = self._scorer.tally()
        self._observe(events)
        if self._hint:
            self._hint.update(events)
        self._ticks_after_script += scene.script_ended
        if self._tells_story():  # After a tick, so that the stage's music has begun.
            self._muted = _SHARED_WITH_MENUS
        elif scene.outcome != "running" or self._ticks_after_script > _LINGER_TICKS:
            self._end()

    def draw(self, surface: Surface, blend: float) -> None:
        self.stage.scene.draw(surface, blend)

    def leave(self) -> None:
        self.campaign.save()
        self._flow.keep_recording(self.stage)
        self._screens.notices.keep_warnings()

    def _stands_still(self, controls: Controls) -> bool:
        """Whether the stage sits this tick out."""
        return False

    def _own_scenes(self) -> StageScenes:
        return self.campaign.scenes

    def _tells_story(self) -> bool:
        scene, campaign = self.stage.scene, self.campaign
        cues = [it for it in (self._before, scene.cue) if it and not campaign.has_told(it.moment)]
        self._before = None
        if cues and not self._flow.watching:
            for cue in reversed(cues):  # The one opened last is on top.
                self._flow.tell(cue.scene, partial(campaign.note_told, cue.moment))
            return True
        if self._after and scene.outcome == "won":
            after, self._after = self._after, ""
            self._flow.tell(after, self._end_epilogue)
            return True
        return False

    def _end_epilogue(self) -> None:
        self.campaign.note_epilogue_told()
        self._end()

    def _end(self) -> None:
        self._flow.stage_ended(self.campaign, self.stage, self._took_key, self.win)

    def _pause_menu(self) -> Scene:
        return Pause(self._flow, self.campaign, self.stage.is_battle)

    def _keep_win(self) -> None:
        par, ranks = self.campaign.stage.par, self._flow.balance.ranks
        result = self._scorer.result().scored(par, ranks) if self._scorer else None
        self.win = self.campaign.note_win(result)
        self.campaign.win_stage(self.stage.exit())

    def _plays_trigger(self) -> bool:
        if not self._triggers:
            return False
        self._flow.play_trigger(self.campaign, self._triggers.pop(0), self, lambda: self._observe(()))
        return True

    def _opens_menu(self, controls: Controls) -> bool:
        if self._decided:
            return False
        cancels = Action.BACK in controls.pressed and self.stage.scene.uses_back
        if controls.interrupted or (Action.PAUSE in controls.pressed and not cancels):
            self._screens.open(self._pause_menu())
        elif Action.SHEET in controls.pressed and self._flow.offers_sheet(self.campaign):
            self._screens.open(CharacterSheet(self._screens, self.campaign, self._flow.balance))
        else:
            return False
        self._screens.context.audio.play("pause")
        return True

    def _observe(self, events: Sequence[Event]) -> None:
        outcome = self.stage.simulation.outcome
        if outcome != "lost" and not self._flow.watching:
            self._triggers += (event for event in events if isinstance(event, Triggered))
        if self._triggers:
            self._held_back += (event for event in events if isinstance(event, CheckpointReached))
            self.campaign.observe(event for event in events if event not in self._held_back)
        else:
            self.campaign.observe((*self._held_back, *events))
            self._held_back.clear()
        for event in events:
            if isinstance(event, Pickup):
                self._note_pickup(event.item)
        rises = [event for event in events if isinstance(event, LevelUp)]
        if rises and not self.stage.is_battle:  # A battle's victory panel tells of its own.
            if levels := [rise.level for rise in rises if rise.target == HERO]:
                self._announce(max(levels))
            self._tell_what_is_learnt(rises)
        if outcome != "running" and not (self._decided or self._triggers):
            # Saved at once: closing the window during the closing animation must not undo a victory.
            self._decided = True
            (self._keep_win if outcome == "won" else self.campaign.save)()

    def _note_pickup(self, item: str) -> None:
        balance = self._flow.balance
        row = balance.pickup(item)
        self._took_key |= row.AIM is Aim.EXIT
        if row.LASTING:
            name = name_of(balance.items[item] if row.FOR_ITEMS else row, item)
            self._screens.notices.add(Notice(name, _(row.NOTICE)))

    def _announce(self, level: int) -> None:
        points = self.campaign.party.sheet(HERO).unspent
        text = ngettext(
            "{points} point to spend: press {button}", "{points} points to spend: press {button}", points
        )
        title = _("Level {level}!").format(level=level)
        button = self._screens.context.prompt(Action.SHEET)
        self._screens.notices.keep_warnings()
        self._screens.notices.add(Notice(title, text.format(points=points, button=button) if points else ""))

    def _tell_what_is_learnt(self, rises: Sequence[LevelUp]) -> None:
        """Companions share XP before the hero has met them, and nothing is said of that."""
        balance, party = self._flow.balance, self.campaign.party
        for rise in rises:
            row = balance.units[rise.target]
            skills = learnt(row, rise.level, rise.level - 1, balance.abilities)
            if skills and (rise.target == HERO or party.sheet(rise.target).joined):
                name = given_name_of(row) or name_of(row, rise.target)
                self._screens.notices.add(Notice(_("{name}, for battles").format(name=name), skills))


class TriggeredBattleScreen(StageScreen):
    """A battle in the middle of a platform stage. Winning it does not win the stage."""

    def __init__(
        self,
        flow: Navigator,
        campaign: Campaign,
        stage: OpenStage,
        ended: Callable[[], None],
        again: Callable[[], None],
    ) -> None:
        super().__init__(flow, campaign, stage)
        self._ended, self._again = ended, again

    def _own_scenes(self) -> StageScenes:
        return StageScenes()

    def _end(self) -> None:
        self._ended()

    def _pause_menu(self) -> Pause:
        return Pause(self._flow, self.campaign, False, Item(_("Restart the battle"), self._again))

    def _keep_win(self) -> None:
        self.campaign.save()
