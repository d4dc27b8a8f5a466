"""Bringing a club's old scores in from a spreadsheet."""
