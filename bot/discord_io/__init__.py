"""Talking to Discord: interactions, sending, errors, command sync and rate limits."""
