"""From a message to stored games: the ledger, the official app's summaries, and names."""
