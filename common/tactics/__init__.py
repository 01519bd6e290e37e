"""Grid battles: the controller, its abilities, the turn order and the AI."""
