"""The rules and data of Moonspire: deterministic, headless, and shared by the game and the editor."""
