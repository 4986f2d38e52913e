"""The heroes between adventures: choosing them, making them, equipping them and levelling them up."""
