"""The predictions under the tables. Each follows the table as it changes, with the saved one as a ghost."""
