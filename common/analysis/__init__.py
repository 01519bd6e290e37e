"""What can be known of a stage without a player: its problems, its routes and its balance."""
