name: Bell
type: gear
slug: bell
icon: ringing-bell
description: A small hand bell, good on a tripwire.
price: 1
