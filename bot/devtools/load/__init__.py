"""The load benchmark, and the stand-in for Discord that it and the fault tests run against."""
