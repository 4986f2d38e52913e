"""The sprites and type that screens are composed from.

Every size is in real pixels, and `scale` is 1.0 at 1080p. Sprites are cached and shared, so copy
one before drawing on it. Light falls from the upper left.
"""
