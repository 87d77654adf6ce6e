name: Hive Mind
type: feat
slug: hive-mind
icon: hive-mind
description: >-
  It shares one mind with others of its kind.
kind: special
