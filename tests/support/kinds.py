"""For each kind that helps or bars the way: a small map whose verdict it decides."""

from typing import NamedTuple

WIRED = {"switch": {"sends": "a"}, "door": {"signal": "a"}}


class Case(NamedTuple):
    picture: str
    mark: str
    """Without the kind, this is left out or, if `instead` is given, replaced."""
    properties: dict = {}  # noqa: RUF012
    instead: str = "."
    helps: bool = True


def _tall(*rows):
    """With a wall that is too high for both jumps, whose top holds the portal."""
    sky = "." * (len(rows[0]) - 3)
    return "\n".join([f"{sky}...", f"{sky}...", f"{sky}.P.", *rows])


CASES = {
    "SpringRow": Case(_tall(*[".......###"] * 7, ".S...s.###", "##########"), "s"),
    "LiftRow": Case(
        """
        ..........................
        ..........................
        .S......................P.
        ###LLL.................###
        """,
        "L",
        {"lift": {"dx": 272}},
    ),
    "SwitchRow": Case(
        """
        ##########
        ......|...
        ......|...
        .x.S..|.P.
        ##########
        """,
        "x",
        WIRED,
    ),
    "DoorRow": Case(
        """
        ##########
        ......|...
        ......|...
        ...S..|.P.
        ##########
        """,
        "|",
        helps=False,
    ),
    "ArenaRow": Case(
        """
        ##############
        ...A......|...
        ..........|...
        ..........|...
        .S......A.|.P.
        ##############
        """,
        "A",
        {"arena": {"sends": "a"}, "door": {"signal": "a"}},
    ),
    "TriggerRow": Case(
        """
        ##########
        T.....|...
        T.....|...
        T..S..|.P.
        ##########
        """,
        "T",
        {"trigger": {"sends": "a"}, "door": {"signal": "a"}},
    ),
    "CandleRow": Case(
        """
        ###########
        .......|...
        .......|...
        i....S.|.P.
        ###########
        """,
        "i",
        {"candle": {"drop": "iron_key"}, "door": {"needs": "iron_key"}},
    ),
    "PassageRow": Case(
        """
        ############
        .....#......
        .....#......
        .S.p.#.p..P.
        ############
        """,
        "p",
        {"passage": [{"name": "in", "to": "out"}, {"name": "out"}]},
    ),
    "CarryRow": Case(
        """
        ##########
        ......|...
        ......|...
        .k.S..|.P.
        ##########
        """,
        "k",
        {"door": {"needs": "iron_key"}},
    ),
    "PortalRow": Case(".S..P\n#####", "P"),
    "WinRow": Case(".S..K\n#####", "K"),
    "OneWay": Case(
        """
        .....
        .....
        ..P..
        -----
        .....
        .....
        .....
        .....
        -----
        .....
        .....
        .S...
        #####
        """,
        "-",
        instead="#",
    ),
    "Ladder": Case(_tall(*["......H###"] * 8, ".S....H###", "##########"), "H"),
    "Breakable": Case(
        """
        ###########
        .....%%....
        .....%%....
        .S...%%..P.
        ###########
        """,
        "%",
        instead="#",
    ),
    "Crumbling": Case(
        """
        ......
        ......
        .S....
        ###~~#
        ......
        ......
        .P....
        ######
        """,
        "~",
        instead="#",
    ),
    "Harm": Case(
        """
        ############
        ............
        ............
        .S..^^^^..P.
        ############
        """,
        "^",
        helps=False,
    ),
    "Secret": Case(
        """
        ###########
        .....::....
        .....::....
        .S...::..P.
        ###########
        """,
        ":",
        instead="#",
    ),
}
