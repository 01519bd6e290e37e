"""The main window, which wires the panels together and holds no logic of theirs."""
