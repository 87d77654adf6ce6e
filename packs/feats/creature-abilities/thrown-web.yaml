name: Web
type: feat
slug: thrown-web
icon: spider-web
description: >-
  It throws a web as a net is thrown, up to 50 ft, at a creature up to one size larger than itself. The target is
  entangled and held in place until it wriggles or bursts free.
kind: special
