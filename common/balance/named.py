"""A row that players see by name."""

from common.tables import Table, column
from common.text import N_


class NamedRow(Table):
    name: str = column(N_("Name"), N_("What players see. Empty: the row's id"), default="")
    name_es: str = column(N_("Spanish name"), N_("What players see in Spanish. Empty: the name"), default="")
