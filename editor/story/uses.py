"""Where a scene is played, and renaming it there too."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from common.campaign_table import CampaignTable
from common.errors import InputError
from common.level import Thing
from common.text import plain_name
from editor.documents import Document, Key
from editor.documents.references import named_in
from editor.documents.toml_edits import with_row_renamed
from editor.map_links import MapLink, links_of
from editor.workspace import Workspace
from game.language import _, say
from game.wording import name_of


@dataclass(frozen=True, slots=True)
class Use:
    scene: str
    words: str
    map: Path | None = None
    """The map over which it is shown."""
    key: Key = ()
    """Where a table names it. If none does, `map` does, by a `link`."""
    link: MapLink | None = None

    @property
    def thing(self) -> Thing | None:
        return self.link.thing if self.link else None

    @property
    def is_in_campaign(self) -> bool:
        return self.key[:1] == ("modes",)


def uses_by_scene(workspace: Workspace) -> dict[str, list[Use]]:
    """Unsaved edits count."""
    uses: dict[str, list[Use]] = {}
    for use in (*_in_tables(workspace), *_on_maps(workspace)):
        uses.setdefault(use.scene, []).append(use)
    return uses


def place_words(campaign: CampaignTable, mode: str, stage: str, when: str) -> str:
    words = _("{mode}: before {stage}") if when == "before" else _("{mode}: after {stage}")
    return words.format(
        mode=name_of(campaign.modes[mode], mode), stage=name_of(campaign.stages[stage], stage)
    )


def rename_scene(workspace: Workspace, old: str, typed: str) -> str:
    """One undo step, which its uses follow. Returns the new id."""
    if plain_name(typed) == old:
        return old
    scenes, new = workspace.scenes, workspace.scenes.free_name(typed)
    following = _Following(workspace, old, new, _("Rename {old} to {new}").format(old=old, new=new))
    scenes.rewrite(following.text, with_row_renamed(scenes.text, "scenes", old, new), along=following)
    following.step = scenes.last_step or 0
    following.redo()
    return new


@dataclass(slots=True)
class _Following:
    """Each file that names the scene takes a step of its own, which Undo counts as part of `step`."""

    workspace: Workspace
    old: str
    new: str
    text: str
    step: int = 0

    def redo(self) -> None:
        for document in self._others():
            if document.next_step == self.step:
                document.redo()
        self._repoint(self.old, self.new)

    def undo(self) -> None:
        for document in self._others():
            if document.last_step == self.step:
                document.undo()
        self._repoint(self.new, self.old)  # In any file that has been edited or closed since.

    def _others(self) -> list[Document]:
        return [it for it in self.workspace.documents if it is not self.workspace.scenes]

    def _repoint(self, old: str, new: str) -> None:
        workspace, uses = self.workspace, uses_by_scene(self.workspace).get(old, [])
        for table in workspace.campaign, workspace.balance:
            keys = [it.key for it in uses if it.key and it.is_in_campaign == (table is workspace.campaign)]
            if keys:
                table.set_all(dict.fromkeys(keys, new), self.text)
                table.join_last_step(self.step)
        for path in dict.fromkeys(it.map for it in uses if it.map and not it.key):
            document = workspace.open_map(path, show=False)
            before = document.last_step
            with document.edit(self.text) as tmx:
                for link in (it.link for it in uses if it.map == path and it.link):
                    link.change(tmx, new)
            if document.last_step != before:
                document.join_last_step(self.step)


def _in_tables(workspace: Workspace) -> Iterator[Use]:
    campaign = workspace.campaign.table
    for key, reference, scene in named_in(campaign) if not workspace.campaign.error else ():
        if reference == "scene":
            _modes, mode, _scenes, stage, when = key
            path = (workspace.project.levels / campaign.stages[stage].map).resolve()
            yield Use(scene, place_words(campaign, mode, stage, when), path, key)
    for key, reference, scene in named_in(workspace.balance.table) if not workspace.balance.error else ():
        if reference == "scene":
            yield Use(scene, f"{workspace.balance.path.name}: {'.'.join(key)}", key=key)


def _on_maps(workspace: Workspace) -> Iterator[Use]:
    for path in workspace.every_map():
        with suppress(InputError):  # Problems lists it.
            level, name = workspace.level(path), workspace.project.name_of(path)
            for link in links_of(level, workspace.balance.table):
                is_its_rows = link.thing and not str(link.thing.properties.get(link.key, "")).strip()
                if link.kind == "scene" and not is_its_rows:
                    yield Use(link.target, f"{name}: {say(link.label)}", path, link=link)
