"""Animated sprites. Each has a manifest, `assets/sprites/NAME.toml`, that cuts its sheets into frames."""

from pathlib import Path

from common.errors import InputError
from common.project import Project
from common.text import msg, unknown_name
from game.render.animation import Animation
from game.render.manifest import EFFECTS, PORTRAIT, load_sprite, sprite_names
from game.render.skin import Skin
from game.render.stand_ins import portrait_from, stand_in

__all__ = ["Animation", "Sprites"]

_FOLDER = "sprites"


class Sprites:
    """A project's sprites, each read when it is first asked for. A skin replaces whole sprites."""

    def __init__(self, project: Project, skin: Skin | None = None) -> None:
        self._project = project
        self._skinned = skin.sprites if skin else {}
        self._loaded: dict[str, dict[str, Animation]] = {}
        self._portraits: dict[str, Animation] = {}
        self._armed: dict[tuple[str, str], str] = {}

    def names(self) -> list[str]:
        return sorted({*sprite_names(self._project), *self._skinned})

    def has(self, sprite: str, name: str) -> bool:
        known = sprite in self._loaded or sprite in self._skinned or self._manifest_file(sprite).is_file()
        return known and name in self.animations(sprite)

    def holding(self, sprite: str, weapon: str) -> str:
        """`SPRITE_WEAPON` if there is one, but never ours in the place of a project's or a skin's own."""
        if (sprite, weapon) not in self._armed:
            armed = f"{sprite}_{weapon}"
            file = self._manifest_file(armed)
            beside = sprite not in self._skinned and file.parent == self._manifest_file(sprite).parent
            self._armed[sprite, weapon] = (
                armed if armed in self._skinned or (beside and file.is_file()) else sprite
            )
        return self._armed[sprite, weapon]

    def animation(self, sprite: str, name: str) -> Animation:
        """The named animation, or the nearest that the sprite has."""
        animations = self._loaded.get(sprite) or self.animations(sprite)
        found = animations.get(name) or self._stand_in(sprite, name)
        if found is None:
            raise InputError(self._manifest_file(sprite), unknown_name(msg("animation"), name, animations))
        return found

    def _stand_in(self, sprite: str, name: str) -> Animation | None:
        animations = self._loaded[sprite]
        found = animations.get(stand_in(name, animations))
        if found and name == PORTRAIT:
            return self._portraits.get(sprite) or self._portraits.setdefault(sprite, portrait_from(found))
        return found

    def _manifest_file(self, sprite: str) -> Path:
        return self._project.asset(f"{_FOLDER}/{sprite}.toml")

    def animations(self, sprite: str) -> dict[str, Animation]:
        if sprite not in self._loaded:
            self._loaded[sprite] = self._dressed(sprite) if sprite in self._skinned else self._own(sprite)
        return self._loaded[sprite]

    def _dressed(self, sprite: str) -> dict[str, Animation]:
        """The skin's animations alone, so that a creature never changes its look in mid-play.

        No other animation can stand in for a portrait or an effect, so those that it lacks are ours.
        """
        skinned = self._skinned[sprite]
        if sprite == EFFECTS:
            return self._own(sprite) | skinned
        if PORTRAIT in skinned or not self._manifest_file(sprite).is_file():
            return skinned
        return skinned | {name: own for name, own in self._own(sprite).items() if name == PORTRAIT}

    def _own(self, sprite: str) -> dict[str, Animation]:
        path = self._manifest_file(sprite)
        if not path.is_file():
            folder = self._project.assets / _FOLDER
            raise InputError(folder, unknown_name(msg("sprite"), sprite, self.names()))
        own = load_sprite(path, lambda image: self._project.asset(f"{_FOLDER}/{image}"))
        if sprite == EFFECTS and not self._project.is_bundled:  # An older project lacks the newer effects.
            return Sprites(Project.bundled())._own(sprite) | own
        return own
