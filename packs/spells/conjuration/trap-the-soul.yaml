name: Trap the Soul
type: spell
slug: trap-the-soul
icon: gem-pendant
description: The target is shut, body and soul, in a gem until it is broken; a mighty extraplanar captive can be made
  to do a service on release. Cast directly, it allows a Will save and spell resistance, and either shatters the gem;
  speaking the victim's name removes the resistance and adds 2 to the DC. Or write its name and the last word on an
  object, which traps it with no defence when it takes the thing. The gem must be worth 1,000 gp per Hit Die of the
  victim.
school: conjuration
subschool: summoning
levels: { sorcerer: 8, wizard: 8 }
components: [V, S, M, F]
materialCost: 1000
aim: One creature
actions:
  - name: Spoken
    range: close
    sr: true
    duration: { kind: permanent }
    intent: harm
    save: { type: will, result: negates }
    count: { name: Hit Dice that the gem can hold, max: 99 }
    materialCost: 1000 * @amount
    effects: [{ kind: lasting, conditions: [banished], maxHd: "@amount" }]
  - name: Trigger object
    range: close
    duration: { kind: permanent }
    intent: harm
    count: { name: Hit Dice that the gem can hold, max: 99 }
    materialCost: 1000 * @amount
    effects: [{ kind: lasting, conditions: [banished], maxHd: "@amount" }]
    again: true
  - name: Spoken, with its name
    range: close
    duration: { kind: permanent }
    intent: harm
    save: { type: will, result: negates, dc: "@dc + 2" }
    count: { name: Hit Dice that the gem can hold, max: 99 }
    materialCost: 1000 * @amount
    effects: [{ kind: lasting, conditions: [banished], maxHd: "@amount" }]
