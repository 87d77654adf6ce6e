name: Tindertwig
type: gear
slug: tindertwig
icon: match-head
description: Strikes a flame that lights a torch in a standard action.
price: 1
