"""What follows what in a time trial: a try, another after a death, and the results of a win."""

from functools import partial

from common.campaign import Campaign
from common.errors import InputError
from common.ghosts import Ghost, GhostFile
from common.platformer.world import World
from game.language import _, say
from game.screen_stack import Screen, ScreenStack
from game.screens.navigator import Navigator
from game.screens.results import Results
from game.screens.stage import StageScreen
from game.screens.time_trial import TimeTrialScreen
from game.stages import OpenStage, open_stage
from game.ui.menu import Item
from game.wording import clock

_SEED = 0
"""Every try meets the same drops."""


def keep_ghost(screens: ScreenStack, campaign: Campaign, stage_id: str, stage: OpenStage) -> None:
    """After any win of a platform stage."""
    if campaign.slot and isinstance(stage.simulation, World):
        try:
            GhostFile(campaign.slot, stage_id).offer(stage.simulation, stage.scene.recording())
        except InputError as error:
            screens.warn(_("The ghost could not be saved"), say(error.cause))


class TimeTrial:
    """Until a win, which may make a new ghost."""

    def __init__(self, flow: Navigator, campaign: Campaign, stage_id: str) -> None:
        self._flow, self._campaign, self._stage_id = flow, campaign, stage_id
        self._ghost: Ghost | None = None
        self._has_looked = False

    def start(self) -> None:
        self._flow.screens.fade_to(self._try)

    def _try(self) -> Screen:
        flow, trial = self._flow, self._campaign.for_trial(self._stage_id)
        trial.start_stage()
        stage = open_stage(flow.screens.context, trial, flow.balance, _SEED, None)
        if not self._has_looked:
            self._has_looked, self._ghost = True, self._load_ghost(stage)
        return TimeTrialScreen(flow, trial, stage, self._ghost, self._ways_out, self._ended)

    def _ways_out(self) -> list[Item]:
        leave = partial(self._flow.to_map, self._campaign, self._stage_id, stay=True)
        return [Item(_("Try again"), self.start), Item(_("Leave for the map"), leave)]

    def _load_ghost(self, stage: OpenStage) -> Ghost | None:
        slot, level = self._campaign.slot, stage.simulation.level
        try:
            return GhostFile(slot, self._stage_id).load(level, self._flow.balance) if slot else None
        except InputError as error:
            self._flow.screens.warn(_("No ghost this time"), say(error.cause))
            return None

    def _ended(self, screen: StageScreen) -> None:
        if screen.win:
            self._flow.screens.fade_to(partial(self._results, screen))
        else:
            self.start()

    def _results(self, screen: StageScreen) -> Screen:
        win = screen.win
        assert win
        assert win.result
        self._campaign.save()
        keep_ghost(self._flow.screens, self._campaign, self._stage_id, screen.stage)
        self._has_looked = False
        note = _margin(self._ghost.ticks - win.result.length) if self._ghost else ""
        return Results(self._flow, win.row, win.result, win.best, self._ways_out(), note)


def _margin(ahead: int) -> str:
    if not ahead:
        return _("Level with the ghost")
    words = _("{time} ahead of the ghost") if ahead > 0 else _("{time} behind the ghost")
    return words.format(time=clock(abs(ahead)))
