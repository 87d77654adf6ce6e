name: Control Winds
type: spell
slug: control-winds
icon: whirlwind
description: You make the wind blow outward, inward, in a circle or straight across, and may leave a calm eye up to 80
  ft wide. Per three caster levels you shift its force one step along strong (21 mph), severe (31), windstorm (51),
  hurricane (75) and tornado (175). On each of your turns, creatures in it make a Fortitude save or suffer that wind's
  effects. Changing it takes concentration.
school: transmutation
descriptors: [air]
levels: { druid: 5 }
domains: { air: 5 }
components: [V, S]
aim: Cylinder of 40-ft radius per level, 40 ft high
actions:
  - range: feet
    feet: 40 * @cl
    save: { type: fort, result: negates }
    duration: { kind: timed, length: 10 * @cl, unit: minute }
    intent: harm
    area: { shape: burst, size: 40 * @cl }
