"""What a balance table does to the game. Every figure comes from calling the game's own rules."""
