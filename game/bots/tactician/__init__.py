"""The bot that plays as a thoughtful group would."""
