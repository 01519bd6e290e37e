"""What a screen may ask of the game's flow, which decides what follows it."""

from collections.abc import Callable
from typing import Protocol

from common.balance import Balance
from common.campaign import Campaign, Win
from common.campaign_table import CampaignTable, StageRow
from common.platformer.events import Triggered
from common.saves import Save, Slot
from game.screen_stack import Screen, ScreenStack
from game.stages import OpenStage
from game.ui.menu import Item


class Navigator(Protocol):
    screens: ScreenStack
    balance: Balance

    @property
    def table(self) -> CampaignTable: ...

    @property
    def slots(self) -> list[Slot]: ...

    @property
    def watching(self) -> bool: ...

    def to_title(self) -> None: ...

    def begin(self, mode: str, slot: Slot | None = None) -> None: ...

    def restore(self, slot: Slot, save: Save) -> Campaign: ...

    def resume(self, slot: Slot) -> None: ...

    def to_map(self, campaign: Campaign, coming_from: str = "", *, stay: bool = False) -> None:
        """It ends any revisit. With `stay`, the stage `coming_from` is the one selected, and not the next."""

    def play(self, campaign: Campaign, revisiting: str = "") -> None: ...

    def has_trial(self, campaign: Campaign, stage: str) -> bool: ...

    def time_trial(self, campaign: Campaign, stage: str) -> None: ...

    def skirmish(self, row: StageRow) -> None: ...

    def offers_sheet(self, campaign: Campaign) -> bool: ...

    def restarts(self, campaign: Campaign, in_battle: bool) -> list[Item]: ...

    def stage_ended(self, campaign: Campaign, stage: OpenStage, took_key: bool, win: Win | None) -> None: ...

    def tell(self, scene: str, done: Callable[[], None]) -> None:
        """Show a story scene over the screen. One that cannot be shown is a notice, and is `done` at once."""

    def play_trigger(
        self, campaign: Campaign, trigger: Triggered, stage: Screen, done: Callable[[], None]
    ) -> None:
        """Its scene and then its battle. `done` is called as `stage` goes on: never, after a loss."""

    def keep_recording(self, stage: OpenStage) -> None: ...
