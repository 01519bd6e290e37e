"""Drawing: sprites, tiles and maps, on any Surface and with no display."""
