"""The editor: Qt views of a project, with the game running inside."""
