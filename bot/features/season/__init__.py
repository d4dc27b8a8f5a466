"""Seasons: /season, the podium that ends a month, and the champion's role."""
