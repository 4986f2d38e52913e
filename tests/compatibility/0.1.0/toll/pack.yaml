format: 1
id: toll
title: The Toll
renamed:
  gander: goose
