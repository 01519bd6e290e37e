"""The panel that shows and edits the values of what is selected."""
