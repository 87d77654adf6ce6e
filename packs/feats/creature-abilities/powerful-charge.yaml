name: Powerful Charge
type: feat
slug: powerful-charge
icon: charging-bull
description: >-
  When it charges, its attack deals this damage in place of the usual.
kind: special
