"""/hint, and hints in a DM or after a mention."""
