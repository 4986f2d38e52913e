"""The screens between adventures and fights, where the party is chosen and changed."""
