"""Distances, areas, lines and paths on 5-foot squares, in whole numbers only."""
