"""/moderate: an admin's corrections to the record."""
