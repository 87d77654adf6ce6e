name: Web
type: feat
slug: thrown-web
icon: spider-web
description: >-
  It throws a web as it would a net, with a ranged touch attack. The target is entangled until it spends a standard
  action to wriggle or burst free.
kind: special
