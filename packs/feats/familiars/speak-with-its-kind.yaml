name: Speak with Its Kind
type: feat
slug: speak-with-its-kind
icon: cat
description: >-
  It can talk with animals like itself, dire ones included, as far as their wits allow.
kind: special
