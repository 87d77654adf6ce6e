name: Courtier's Outfit
type: gear
slug: courtiers-outfit
icon: ample-dress
description: This season's fashion, which wants 50 gp of jewelry to go with it. In lesser clothes, swaying a court is at −2.
price: 30
weight: 6
