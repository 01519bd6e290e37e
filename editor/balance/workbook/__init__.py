"""The tables as an .xlsx workbook, out and in."""
