"""The game, running inside the editor."""
