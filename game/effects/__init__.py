"""The frame of the content vocabulary."""
