"""Reads Tiled maps. Nothing of pytmx leaves this package."""
