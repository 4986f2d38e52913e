"""Saves, their backups and their journals."""
