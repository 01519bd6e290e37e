"""The programs that draw the art and compose the sound."""
