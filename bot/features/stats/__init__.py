"""/stats, /history and /versus."""
