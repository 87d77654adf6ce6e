name: Disease
type: feat
slug: disease
icon: virus
description: >-
  A Fortitude save avoids infection. Once it has incubated, the victim saves each day or takes the damage again; two
  successes in a row end it.
kind: special
