"""Painters for maps, figures, scenes and table pieces."""
