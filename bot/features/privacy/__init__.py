"""/export, /forget, and deleting a server that the bot has left."""
