"""Decisions, events, dice and the loop that runs a game."""
