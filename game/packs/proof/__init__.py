"""What is proved of a story once each of its parts has been read."""
