"""The lines that a unit speaks, which follow its row when that is renamed or deleted."""

from collections.abc import Mapping
from dataclasses import dataclass

from common.story import SceneLine
from common.text import plain_name
from editor.documents.scenes_document import ScenesDocument


def lines_spoken_by(scenes: ScenesDocument, unit: str) -> dict[tuple[str, int], SceneLine]:
    """By their scene and their place in it."""
    return {
        (name, at): line
        for name, scene in (scenes.table.scenes.items() if not scenes.error else ())
        for at, line in enumerate(scene.lines)
        if plain_name(line.speaker) == unit
    }


@dataclass(slots=True)
class SpeakerChange:
    """The scenes take a step of their own, which Undo counts as part of the table's `step`."""

    scenes: ScenesDocument
    old: str
    new: str
    text: str
    defaults: Mapping[str, str]
    """For what a line has left to the row, such as its portrait."""
    step: int = 0

    def redo(self) -> None:
        if self.scenes.next_step == self.step:
            self.scenes.redo()
        else:
            self._change(self.old, self.new, self.defaults)

    def undo(self) -> None:
        if self.scenes.last_step == self.step:
            self.scenes.undo()
        else:  # They have been edited or reloaded since.
            self._change(plain_name(self.new), self.old, {})

    def _change(self, old: str, new: str, defaults: Mapping[str, str]) -> None:
        before, values = self.scenes.last_step, dict[tuple[str, ...], object]()
        for (scene, at), line in lines_spoken_by(self.scenes, old).items():
            own = {key: it for key, it in defaults.items() if it and not getattr(line, key)}
            values |= {
                ("scenes", scene, "lines", str(at), key): it for key, it in (own | {"speaker": new}).items()
            }
        if values:
            self.scenes.set_all(values, self.text)
        if self.scenes.last_step != before:
            self.scenes.join_last_step(self.step)
