name: Jet
type: feat
slug: jet
icon: squid
description: >-
  As a full-round action it shoots backward in a straight line, far faster than it swims, and provokes no attacks of
  opportunity.
kind: special
