name: Keen Scent
type: feat
slug: keen-scent
icon: nose-side
description: >-
  In water it smells creatures within 180 ft, and blood up to a mile off.
kind: special
