"""/setup for a server, and /preferences for a player."""
