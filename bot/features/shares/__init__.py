"""Pasted shares, and the bot's answer to them."""
