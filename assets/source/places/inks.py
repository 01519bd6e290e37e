"""The palette of every place: each ink is a ramp of colours, from shadow to light."""

from enum import Enum


class Ink(Enum):
    SKY = "090417 130625 200936 300b46 440e56 5c1263 7a176f 9c217b c23488 e4589e f78fbe"
    MOON = "7a176f a82a80 cc4494 e66aa8 f594c0 fdbcd6 ffe2ec"
    DAWN = "1a1038 2b174e 452062 682a70 923876 bd4c76 e06a70 f5906c fdb878 ffdc9c fff6d8"
    BLOOD = "540e28 74142e 981f34 bd3540 dc5448 f27c58 ffab78"
    CRAG = "060413 0b071e 120b2c 1a103b 25154b 341a5b 4a206b 6a2a7c 963a8c"
    HILL = "060413 09091d 0b1127 0e1b32 11283d 163848 1d4c53 28635d"
    GRASS = "070c18 0b1f28 0f3637 145244 1d744f 339a59 69c46b b0e68c"
    EARTH = "07040f 110919 1c1023 2b192d 3f2539 573445 744a53 986a66"
    BONE = "07040f 1c1023 372435 573d48 7b5c5b a08272 c6ac90 e6d6b4"
    TOMB = "07040f 100b1f 1a142e 27203f 372e52 4a4066 62567e 82729c"
    BARK = "07040f 120a1b 1f1026 301932 45233e 60314c 864660"
    STONE = "05060f 090d1b 101728 182238 22304a 2f415f 415576 597091 7c94b1 abc1d5"
    ASHLAR = "07070f 12121f 1e1f30 2b2e43 3a4057 4c556e 626e88 7e8ca4 a0b0c4 cdd9e4"
    HALL = "04040f 070920 0b102e 0f173c 14204b 1b2b5c 253a70 334e88"
    CRYPT = "06090b 0b1314 121d1e 192827 223431 2e423d 3e544b 546b5e 748a77 9fb096"
    MOONLIGHT = "0a1030 121d4c 1b2f6c 27468c 3863ab 5588c6 82b2de bfe0f4"
    IRON = "05040c 0d0c19 181829 26283c 3a3e55 565d76 828aa3"
    WOOD = "0a060d 190e15 2a171d 3f2325 58332d 754a38 966648"
    CRIMSON = "0d040e 200718 380a20 540e28 74142e 981f34 bd3540"
    GOLD = "140b12 2e1c1a 4f3320 77512a a37736 cda24e f0d488"
    FIRE = "5a1020 9c2020 d8481c f58426 ffc247 fff0a8"
    WISP = "0b2a2c 11504a 1b8468 3cbe8a 8cecb4 dcffe0"
    MIST = "3a2466 553580 7a4c9c"

    @property
    def colours(self) -> list[tuple[int, ...]]:
        return [tuple(bytes.fromhex(colour)) for colour in self.value.split()]
