"""/solve and /openers."""
