"""What a target's ids mean in the project as it stands."""

from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from common.analysis.predictions.outlook import Outlook, Stage, main_mode
from common.balance import Balance
from common.campaign_table import CampaignTable, current_id
from common.errors import InputError
from common.level import Level
from common.project import Project
from common.target_table import TargetRow
from common.text import msg, unknown_name

_OF_PLATFORMS = "no_potion", "potions_dropped"


class Subject(NamedTuple):
    """A target, with what it is measured in."""

    target: TargetRow
    outlook: Outlook
    """With the target's difficulty in force."""
    stages: tuple[Stage, ...] = ()
    """Those that it names. None means the whole mode."""

    @property
    def played_stages(self) -> tuple[Stage, ...]:
        """Those that can have a bearing on its figure, in the order of play."""
        places = [self.outlook.place_of(it) for it in self.stages]
        if not places or None in places:
            return self.outlook.every_stage
        return self.outlook.stages[: max(it or 0 for it in places) + 1]


def subjects_of(
    targets: Iterable[TargetRow],
    balance: Balance,
    campaign: CampaignTable,
    project: Project,
    read: Callable[[Path], Level] = Level.load,
) -> list[Subject | InputError]:
    """An error says why that target cannot be measured."""

    @cache
    def outlook_of(mode: str, difficulty: str) -> Outlook:
        if mode not in campaign.modes:
            raise InputError(None, unknown_name(msg("mode"), mode, campaign.modes))
        return Outlook.of_mode(balance, campaign, mode, project, read).on(difficulty)

    found: list[Subject | InputError] = []
    for target in (as_named_today(it, campaign) for it in targets):
        try:
            found.append(_subject(target, outlook_of(target.mode, target.difficulty)))
        except InputError as error:
            found.append(error)
    return found


def as_named_today(target: TargetRow, campaign: CampaignTable) -> TargetRow:
    """A stage or a mode is also known by its former ids."""
    ids = {
        "mode": current_id(campaign.modes, target.mode or main_mode(campaign) or ""),
        "stage": target.stage and current_id(campaign.stages, target.stage),
        "stages": tuple(current_id(campaign.stages, it) for it in target.stages),
    }
    return target.model_copy(update=ids)


def _subject(target: TargetRow, outlook: Outlook) -> Subject:
    own, characters = {it.id: it for it in outlook.every_stage}, outlook.balance.characters
    names = [target.stage] if target.stage else target.stages
    for name in names:
        if name not in own:
            raise InputError(None, unknown_name(msg("stage of this mode"), name, own))
    if target.unit and target.unit not in characters:
        raise InputError(None, unknown_name(msg("member of the party"), target.unit, characters))
    if target.figure in _OF_PLATFORMS and own[target.stage].level.mode != "platform":
        raise InputError(None, msg("potions drop only on platform stages"))
    return Subject(target, outlook, tuple(own[it] for it in names))
