"""A sign shows its text to a hero who is near."""

from collections.abc import Iterable
from typing import Literal

from common.measures import Box, box_at, subpixels
from common.platformer.device import Fault, Site
from common.platformer.device_row import DeviceRow, Dispensable, Placed
from common.problems import Severity
from common.tables import PIXELS, column
from common.terrain import Terrain
from common.text import N_, msg
from common.vocabulary import SignProperties


class SignRow(DeviceRow, SignProperties, Dispensable):
    DESCRIPTION = N_("Shows its text to a hero who is near")
    PER_OBJECT = ALWAYS_READ = ("text", "text_es")

    kind: Literal["sign"]
    range: int = column(N_("Range"), N_("A sign shows its text this near"), 2, 512, PIXELS, default=44)

    def create(self, site: Site) -> "Sign":
        return Sign(site, self)

    def box(self, site: Site) -> Box:
        return box_at(site.x, site.y, subpixels(2 * self.range), subpixels(self.range))


class Sign(Placed[SignRow]):
    def __init__(self, site: Site, row: SignRow) -> None:
        super().__init__(site, row)
        self.sign = SignProperties(text=row.text, text_es=row.text_es)

    def faults(self, terrain: Terrain) -> Iterable[Fault]:
        if not self.row.text.strip():
            yield Fault(Severity.WARNING, "empty_sign", msg("this sign has no text"))
