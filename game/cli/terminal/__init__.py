"""The game in a terminal: as a conversation with a person, or as lines of JSON for a script."""
