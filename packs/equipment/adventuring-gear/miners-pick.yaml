name: Miner's Pick
type: gear
slug: miners-pick
icon: mining
description: For breaking rock.
price: 3
weight: 10
