"""The balance page: the tables, and what their numbers do to the game."""
