name: Illusory Script
type: spell
slug: illusory-script
icon: quill-ink
description: What you write is gibberish to all but the readers you name; a long text takes more than a minute. Anyone
  else who tries to read it must save or follow, for 30 minutes, a suggestion that you set. True seeing together with
  read magic or comprehend languages reveals the text, and dispelling erases it.
school: illusion
subschool: phantasm
descriptors: [mind-affecting]
levels: { bard: 3, sorcerer: 3, wizard: 3, assassin: 2 }
components: [V, S, M]
materialCost: 50
aim: One object touched of up to 10 lb
actions:
  - time: minute
    range: touch
    save: { type: will, result: negates }
    sr: true
    duration: { kind: timed, length: "@cl", unit: day, dismissible: true }
    zone: true
