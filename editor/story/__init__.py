"""The Story page, on which scenes are written."""
