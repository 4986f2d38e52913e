"""The rolled game: rolled scores, skill ranks, opposed checks and full-round actions."""
