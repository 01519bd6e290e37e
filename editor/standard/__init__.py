"""The offer of the shipped rows and art to a project that lacks them."""
