format: 1
id: camp
title: Camp
