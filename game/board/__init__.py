"""Squares, spaces, walls and sight."""
