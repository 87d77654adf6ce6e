name: Fishhook
type: gear
slug: fishhook
icon: fishing-hook
description: A small barbed hook.
price: 0.1
