"""What players and admins can do: a folder or a file for each feature."""
