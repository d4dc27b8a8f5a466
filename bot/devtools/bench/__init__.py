"""Measuring the solver: how well it plays, how fast, and in how much memory."""
