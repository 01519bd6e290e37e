"""Export Game: a folder that a friend runs with no Python."""
