format: 1
id: mill
title: The Mill
