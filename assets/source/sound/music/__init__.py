"""The loops, one file each. `notation` explains how they are written."""

from assets.source.sound.music import (
    boss,
    castle,
    catacombs,
    cemetery,
    clockworks,
    crypt,
    ending,
    game_over,
    gate,
    marsh,
    spire,
    title,
    warden,
    wraith,
)

PIECES = {
    "title": title.PIECE,
    "cemetery": cemetery.PIECE,
    "crypt": crypt.PIECE,
    "marsh": marsh.PIECE,
    "gate": gate.PIECE,
    "castle": castle.PIECE,
    "clockworks": clockworks.PIECE,
    "spire": spire.PIECE,
    "catacombs": catacombs.PIECE,
    "boss": boss.PIECE,
    "warden": warden.PIECE,
    "wraith": wraith.PIECE,
    "ending": ending.PIECE,
    "game_over": game_over.PIECE,
}
