"""The screens and dialogs around the stages."""
