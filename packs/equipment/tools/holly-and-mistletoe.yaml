name: Holly and Mistletoe
type: gear
slug: holly-and-mistletoe
icon: three-leaves
description: A druid's divine focus, gathered in the woods.
