"""Every sound in the game, synthesised from noise and sine waves."""
