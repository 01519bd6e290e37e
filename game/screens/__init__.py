"""The screens and dialogues around the stages."""
