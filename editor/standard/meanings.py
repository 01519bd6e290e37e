"""What on a project's maps would mean something else with another table."""

from collections import Counter
from collections.abc import Iterator

from common.balance import Balance
from common.errors import InputError
from common.level import Level
from common.terrain_marks import terrain_among
from editor.workspace import Workspace
from game.language import _, ngettext


def new_meanings(workspace: Workspace, after: Balance) -> Iterator[str]:
    for path in workspace.every_map():
        try:
            lines = list(_on_map(workspace.level(path), workspace.balance.table, after))
        except InputError:
            lines = [_("it cannot be read, so it has not been looked through")]
        yield from (f"{workspace.project.name_of(path)}: {line}" for line in lines)


def _on_map(level: Level, before: Balance, after: Balance) -> Iterator[str]:
    old, new, known = before.device_rows, after.device_rows, set(before.classes)
    things = [it for it in level.things if it.kind in new and level.mode == "platform"]
    acting = [*things, *(it for it in level.things if it.kind in after.units)]
    for kind, count in Counter(it.kind for it in acting if it.kind not in known).items():
        yield ngettext(
            '{count} object of the class "{name}" will no longer be scenery',
            '{count} objects of the class "{name}" will no longer be scenery',
            count,
        ).format(count=count, name=kind)
    read = (
        (it.kind, key)
        for it in things
        for key in new[it.kind].object_keys
        if key in it.properties and it.kind in old and key not in old[it.kind].object_keys
    )
    for kind, key in dict.fromkeys(read):
        yield _('the property "{key}" of a "{name}" will be obeyed').format(key=key, name=kind)
    marks = [mark.names for layer in level.marks.layers for mark in layer.marks]
    marks += [it.names for it in level.marks.objects if it.kind not in known]
    for name in dict.fromkeys(terrain_among(it, after.terrain) for it in marks):
        if name in after.terrain and name not in before.terrain:
            yield _('the property terrain = "{name}" will be obeyed').format(name=name)
