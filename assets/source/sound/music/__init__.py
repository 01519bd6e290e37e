"""The loops, one file each. `notation` explains how they are written."""

from assets.source.sound.music import boss, castle, cemetery, crypt, ending, game_over, gate, title

PIECES = {
    "title": title.PIECE,
    "cemetery": cemetery.PIECE,
    "crypt": crypt.PIECE,
    "gate": gate.PIECE,
    "castle": castle.PIECE,
    "boss": boss.PIECE,
    "ending": ending.PIECE,
    "game_over": game_over.PIECE,
}
