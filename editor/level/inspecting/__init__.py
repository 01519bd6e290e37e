"""What the inspector shows, apart from the widgets that show it."""
