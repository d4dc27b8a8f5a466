"""/backfill: the games in a channel's history."""
