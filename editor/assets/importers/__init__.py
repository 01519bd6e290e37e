"""One importer to a file, and one line here for each. Their order is that of the question "What is this?"."""

from editor.assets.importers import audio, backdrop, picture, sprite, tileset

IMPORTERS = (
    sprite.IMPORTER,
    tileset.IMPORTER,
    backdrop.IMPORTER,
    picture.IMPORTER,
    audio.MUSIC,
    audio.SOUND,
)
