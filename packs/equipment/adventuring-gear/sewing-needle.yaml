name: Sewing Needle
type: gear
slug: sewing-needle
icon: sewing-needle
description: For mending clothes and sails.
price: 0.5
