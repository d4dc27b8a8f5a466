"""One puzzle's board: /today, the scoreboard, and who is playing in the official app."""
