"""Brings a version-1 table up to date, with rows that play exactly as it did and with no others."""

from collections.abc import Mapping, MutableMapping
from typing import Any

from common.balance.platform import Things
from common.tables import RuleError
from common.text import msg, nearest, unknown_name

VERSION = 2
NEW_SECTIONS = ("terrain", "devices", "pickups", "shots", "statuses", "difficulties")
MOVED: Mapping[str, tuple[tuple[str, str, str], ...]] = {
    "potion_heal": (("pickups", "potion", "heal"),),
    "pickup_size": (("pickups", "potion", "size"), ("pickups", "key", "size")),
    "portal_width": (("devices", "portal", "box_width"),),
    "portal_height": (("devices", "portal", "box_height"),),
    "checkpoint_width": (("devices", "checkpoint", "box_width"),),
    "checkpoint_height": (("devices", "checkpoint", "box_height"),),
    "sign_range": (("devices", "sign", "range"),),
}
"""Where each key of version 1's `[things]` is now."""


def upgrade(table: MutableMapping[str, Any]) -> None:
    """In place. The rest of `table` is left as it is."""
    rows, things = _first_rows(), table.get("things")
    for key, places in MOVED.items():
        if isinstance(things, MutableMapping):
            if key not in things:  # Or the row's own default would pass for the designer's number.
                raise _missing(key, things)
            value = things.pop(key)
            for section, row, name in places:
                rows[section][row][name] = value
    table["version"] = VERSION
    table.update(rows)


def _missing(key: str, things: Mapping[str, object]) -> RuleError:
    if typed := nearest(key, things.keys() - Things.model_fields.keys()):
        return RuleError(unknown_name(msg("key"), typed, [key]), "things", typed)
    return RuleError(msg("this key is missing"), "things", key)


def _first_rows() -> dict[str, dict[str, dict[str, object]]]:
    def row(name: str, name_es: str, kind: str, sprite: str, **more: object) -> dict[str, object]:
        return {"name": name, "name_es": name_es, "kind": kind, "sprite": sprite, **more}

    # An old map's own properties, such as a portal's `to`, meant nothing and must not start to.
    return {
        "terrain": {"solid": {"name": "Solid", "name_es": "Sólido", "blocks": "all"}},
        "devices": {
            "portal": row("Portal", "Portal", "portal", "portal", sound="portal", overrides=False),
            "checkpoint": row(
                "Checkpoint",
                "Punto de control",
                "checkpoint",
                "checkpoint",
                sound="checkpoint",
                overrides=False,
            ),
            "sign": row("Sign", "Cartel", "sign", "sign", overrides=False),
        },
        "pickups": {
            "potion": row("Potion", "Poción", "heal", "potion", sound="potion", overrides=False),
            "key": row("Key", "Llave", "win", "key", sound="key", overrides=False),
        },
        "shots": {
            "skull": row(
                "Skull",
                "Calavera",
                "straight",
                "skull",
                sound="skull",
                break_sound="skull_break",
                debris="#ece2de",
                width=12,
                height=14,
            ),
            "fireball": row(
                "Fireball",
                "Bola de fuego",
                "straight",
                "fireball",
                sound="fireball",
                break_sound="skull_break",
                debris="#ff9632",
            ),
            "column": row(
                "Column of fire",
                "Columna de fuego",
                "flame",
                "column",
                sound="column",
                shake=2,
                width=48,
                height=156,
            ),
            "breath": row("Breath", "Aliento", "flame", "breath", sound="breath", width=110, height=60),
        },
    }
