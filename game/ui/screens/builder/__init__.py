"""The screens of d20 heroes: the muster, the builder, the shop, daily preparation and the character sheet."""
