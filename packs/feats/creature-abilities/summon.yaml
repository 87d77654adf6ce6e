name: Summon
type: feat
slug: summon
icon: magic-portal
description: >-
  It tries to call others of its kind, which stay for an hour and can't summon in their turn.
kind: special
