"""Reads YAML and Tiled files into checked definitions."""
