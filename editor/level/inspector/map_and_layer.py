"""What the inspector shows while nothing is selected."""

from dataclasses import replace
from functools import partial

from PySide6.QtGui import QColor

from common.story import round_key, round_scenes
from common.tables import CHANCE, PIXELS, TIMES, Table, column
from common.tactics.briefing import BattleMapProperties
from common.text import N_
from common.tmx import ImageLayer, Layer, TileLayer
from common.vocabulary import Mode
from editor.forms.choices import Choices
from editor.forms.fields import Field, Kind, fields_of
from editor.level.inspector.custom import property_adder
from editor.level.inspector.rows import Row, Section, other_rows, property_row
from editor.level.inspector.terrain import TERRAIN_KEYS, layer_terrain
from editor.level.model.session import MapSession
from game.audio import music_names
from game.language import _

_FAR = 1_000_000


class _LayerForm(Table):
    name: str = column(
        N_("Name"), N_('A tile layer named "terrain" is solid unless it is given another terrain')
    )
    foreground: bool = column(N_("Foreground"), N_("It is drawn in front of the characters"))
    opacity: float = column(N_("Opacity"), N_("How much it hides what is behind it"), 0, 1, CHANCE)
    parallax_x: float = column(
        N_("Parallax X"), N_("How fast it scrolls. Less than 1 looks far away"), -10, 10, TIMES
    )
    parallax_y: float = column(
        N_("Parallax Y"), N_("How fast it scrolls. Less than 1 looks far away"), -10, 10, TIMES
    )
    offset_x: float = column(N_("Offset X"), N_("How far right it is moved"), -_FAR, _FAR, PIXELS)
    offset_y: float = column(N_("Offset Y"), N_("How far down it is moved"), -_FAR, _FAR, PIXELS)
    repeat_x: bool = column(N_("Repeat X"), N_("Its image repeats to the left and right"))
    repeat_y: bool = column(N_("Repeat Y"), N_("Its image repeats up and down"))


class _MapForm(Table):
    mode: Mode = column(N_("Mode"), N_("Which kind of stage it is"))
    music: str = column(N_("Music"), N_("A loop from assets/music"))
    background: str = column(N_("Background"), N_("The colour behind every layer, such as #090417 or navy"))


def map_section(session: MapSession) -> Section:
    tmx, fields, project = session.tmx, fields_of(_MapForm), session.workspace.project
    loops = music_names(project)
    mode = property_row(fields["mode"], [tmx], [session.document.mode])
    music = property_row(replace(fields["music"], kind=Kind.ONE_OF), [tmx], [""])
    rows = [
        replace(mode, overridden=None, choices=Choices(session.balance).of(mode.field)),
        replace(music, overridden=None, choices={"": _("The usual"), **{name: name for name in loops}}),
        _background_row(session, fields["background"]),
    ]
    note = _("{columns} × {rows} cells of {size} px").format(
        columns=tmx.bounds.width, rows=tmx.bounds.height, size=tmx.tile_width
    )
    read = [mode.field.key, music.field.key]
    if session.document.mode == "battle":
        read += [*fields_of(BattleMapProperties), *map(round_key, round_scenes(tmx.properties))]
    return Section(_("Map"), rows + other_rows([tmx], read), note, adder=property_adder(session, [tmx], read))


def _background_row(session: MapSession, field: Field) -> Row:
    def write(value: object) -> None:
        typed = str(value or "").strip()
        if not typed or QColor.isValidColorName(typed):
            session.tmx.set_background(QColor(typed).name() if typed else None)
        else:
            session.refuses(_('"{text}" is not a colour. Write it like #090417').format(text=typed))

    colour = session.tmx.background
    return Row(field, [QColor(*colour).name() if colour else ""], write)


def layer_section(session: MapSession, layer: Layer) -> Section:
    fields = fields_of(_LayerForm)

    def set_flag(key: str, value: object) -> None:
        layer.remove_property(key)
        if layer.flag(key) != value:  # Its group may have the flag.
            layer.set_property(key, bool(value))

    def set_parallax(axis: int, value: object) -> None:
        layer.set_parallax(
            *(float(str(value)) if index == axis else it for index, it in enumerate(layer.own_parallax))
        )

    def set_offset(axis: int, value: object) -> None:
        layer.set_offset(
            *(float(str(value)) if index == axis else it for index, it in enumerate(layer.own_offset))
        )

    rows = [Row(fields["name"], [layer.name], lambda name: layer.rename(str(name)))]
    note = ""
    if not isinstance(layer, ImageLayer):
        terrain, note = layer_terrain(session, layer)
        rows.append(terrain)
    rows += [
        Row(fields["foreground"], [layer.flag("foreground")], partial(set_flag, "foreground")),
        Row(fields["opacity"], [layer.own_opacity], lambda share: layer.set_opacity(float(str(share)))),
        Row(fields["parallax_x"], [layer.own_parallax[0]], partial(set_parallax, 0)),
        Row(fields["parallax_y"], [layer.own_parallax[1]], partial(set_parallax, 1)),
    ]
    if isinstance(layer, ImageLayer | TileLayer):
        rows += [
            Row(fields["offset_x"], [layer.own_offset[0]], partial(set_offset, 0)),
            Row(fields["offset_y"], [layer.own_offset[1]], partial(set_offset, 1)),
        ]
    if isinstance(layer, ImageLayer):
        rows += [
            Row(
                fields["repeat_x"], [layer.repeat[0]], lambda on: layer.set_repeat(bool(on), layer.repeat[1])
            ),
            Row(
                fields["repeat_y"], [layer.repeat[1]], lambda on: layer.set_repeat(layer.repeat[0], bool(on))
            ),
        ]
    read = [*TERRAIN_KEYS, "foreground"]
    return Section(
        _("Layer"), rows + other_rows([layer], read), note, adder=property_adder(session, [layer], read)
    )
