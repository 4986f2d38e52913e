"""The lanterns command."""
