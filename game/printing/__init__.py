"""The game on paper: a pack laid out as pages, and the pages written as a PDF."""
