"""/analyze and the full review of a game."""
