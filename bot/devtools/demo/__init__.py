"""The real bot in a simulated Discord, with made-up players and answers."""
