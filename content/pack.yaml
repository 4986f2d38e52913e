format: 1
id: four-lanterns
title: Four Lanterns
