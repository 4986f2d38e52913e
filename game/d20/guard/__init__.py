"""The guard game: facing, and a choice of Block, Dodge or Parry."""
