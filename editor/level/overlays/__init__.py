"""What is drawn over the game's picture of a map."""
