"""The widget that shows one map, and passes the mouse and keys to the tools."""
