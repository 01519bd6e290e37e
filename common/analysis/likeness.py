"""Whether a name is surely a slip for a known one. A wrong guess is worse than none."""

from functools import lru_cache

from common.text import Message, msg, nearest
from common.vocabulary import SPAWN

_ALIKE = 0.8
_SHORTEST = 4  # Among shorter words, one letter makes another word.
# Words that a designer would fairly expect to work, however unlike ours they are spelt.
_MEANT = {
    "abilities": "habilidades",
    "defence": "def",
    "defense": "def",
    "attack": "atk",
    "speed": "spd",
    "health": "hp",
    **dict.fromkeys(("player", "jugador", "start", "playerstart", "playerspawn", "spawnpoint"), SPAWN),
}


@lru_cache(maxsize=1024)
def meant(name: str, known: tuple[str, ...]) -> str | None:
    """`name` is a plain name."""
    if name in known:
        return None
    if (synonym := _MEANT.get("".join(filter(str.isalnum, name)))) in known:
        return synonym
    one_slip_away = next((it for it in known if _is_one_slip(name, it)), None)
    same_start = [it for it in known if it[:1] == name[:1]]
    return one_slip_away or (nearest(name, same_start, _ALIKE) if same_start else None)


def suggesting(cause: Message, closest: str | None) -> Message:
    return msg('{cause}. Did you mean "{closest}"?', cause=cause, closest=closest) if closest else cause


def _is_one_slip(typed: str, known: str) -> bool:
    """Two letters in each other's places, or a wrong one after the first."""
    if len(typed) != len(known):
        return False
    wrong = [at for at, letter in enumerate(typed) if letter != known[at]]
    if len(wrong) == 1:
        return len(known) >= _SHORTEST and wrong != [0]
    return len(wrong) == 2 and sorted(typed) == sorted(known)
