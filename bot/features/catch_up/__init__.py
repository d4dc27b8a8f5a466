"""Reading what was posted while the bot was away."""
