"""A game of one's own: a new project, and its title, pictures, music and credits."""
