"""The daily recap."""
