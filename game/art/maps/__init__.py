"""Paints a Tiled map. `painter` makes the picture; `survey` answers questions without painting."""
