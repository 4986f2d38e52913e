# This file makes the folder a pack. Every other .yaml file in it is read too, whatever its name.
# A # begins a note like this one, which the game skips. Indent with spaces, never with tabs.

format: 1
id: $quoted_id   # Outside this pack, its adventure is called $id:$adventure.
title: $quoted_title
text: A short night’s work at the bakehouse.
