"""The brawler and the tactician of the d20 games."""
