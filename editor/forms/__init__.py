"""Editors made from the schemas' columns, so that a range or a unit is declared once."""
