name: Thieves' Tools
type: gear
slug: thieves-tools
icon: lockpicks
description: Picks and probes. Without them, Disable Device and Open Lock are at −2.
price: 30
weight: 1
