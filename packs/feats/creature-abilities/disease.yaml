name: Disease
type: feat
slug: disease
icon: virus
description: >-
  A Fortitude save avoids infection. Once it has incubated, the victim takes the damage, and on each later day saves or
  takes it again; two successes in a row end it.
kind: special
