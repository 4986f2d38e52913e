"""Book illustrations and the cover, painted from recipes as layers of silhouette, fog and light."""
