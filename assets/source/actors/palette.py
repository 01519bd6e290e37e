"""Materials. Each is six tones, from its outline to its highlight: cool in shadow, warm in light."""

from assets.source.ramp import Ramp

OUTLINE, DEEP, SHADOW, BASE, LIGHT, SHINE = range(6)
MOONLIGHT = (176, 190, 255)


CRIMSON = Ramp("1c0618 4c0c2c 861434 c42438 ee5444 ff9c74")
WINE = Ramp("14040f 300a22 521030 7c1a3a ac3046 dc6058")
SLATE = Ramp("090716 1a1730 2e2c4c 48496e 6e7498 a4b0cc")
LEATHER = Ramp("140812 301824 54302e 7e4e38 ae7a4c dcb074")
TAN = Ramp("180a14 402028 6c4034 9c6440 cc9458 f0c888")
SKIN = Ramp("28101e 703848 b46c60 e4a484 fcd0a8 fff0d8")
DUSKY = Ramp("1c0c18 482430 7c4438 b07050 d89c6c f4c898")
SILVER = Ramp("181430 4c4a78 8488b4 bcc2e0 e6eaf8 ffffff")
STEEL = Ramp("0c0c20 262c50 485880 7890b4 b4d0e4 ffffff")
GOLD = Ramp("241014 643418 a4641c dca030 fcd858 fffac0")
BONE = Ramp("1a0e1c 4c3448 8c7070 c4ac90 ecdcb4 fffce8")
MOSS = Ramp("061214 143830 24643c 449848 84c858 d0ec88")
COPPER = Ramp("200a12 5c1c20 9c3820 d46428 f89c40 ffd880")
AZURE = Ramp("0a0824 1c1c5c 283898 3c64cc 64a0ec b0e0ff")
VIOLET = Ramp("0c0418 200e3c 381a60 582c88 8448b0 bc7cdc")
NIGHT = Ramp("08030f 160a28 26123f 3e1e60 62348a 9460b8")
ASH = Ramp("0e0610 241226 44263e 704454 a86c68 e0a888")
PELT = Ramp("0c0818 221c3c 3c3860 62608c 9090b8 c8cce4")
STONE = Ramp("0c0c1c 222238 3a3c58 5a607c 868ea4 bcc4cc")
BRIMSTONE = Ramp("1a0412 480c28 801c2c bc3c2c ec7438 ffbc68")
SHROUD = Ramp("081024 1c3454 306480 58a0ac 9cd8d0 e8fff0")
ROT = Ramp("101018 30383c 566450 88986c b8c48c e8ecc0")
BRONZE = Ramp("180e14 40281c 74502c a88040 d8b468 fff0b0")
PALLOR = Ramp("140c28 443c70 7c7cac b0b8d8 dce8f4 ffffff")

FIRE = Ramp("4c0820 a01424 e8441c ff8c20 ffd448 fffcd8")
SPIRIT = Ramp("0c1c48 14508c 1c94c0 48dce0 a8fff0 ffffff")
HEX = Ramp("200838 58188c 9c2cc8 e058ec ffa8f8 fff0ff")
LIFE = Ramp("082420 146040 24a858 68e470 c4ffa0 ffffff")
GLEAM = Ramp("242c68 4460b8 74a4ec b0dcff e4f8ff ffffff")
