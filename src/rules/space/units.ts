const FEET_IN_A_SQUARE = 5;

/** The metric game counts a 5-foot square as 1.5 metres. */
const METRE = FEET_IN_A_SQUARE / 1.5;

const UNITS: [RegExp, number][] = [
  [/^(ft|feet|foot|['′’])$/, 1],
  [/^(m|mt|m[eèé]t(er|re|ro)s?|metri|м|米)$/, METRE],
  [/^(km|kilomet(er|re)s?)$/, 1000 * METRE],
  [/^(yds?|yards?)$/, 3],
  [/^(mi|miles?)$/, 5280],
];

/** How many feet one space of a map is. In a unit that is no length, such as "squares", it is the usual five. */
export function feetPerSpace(distance: number, units: string): number {
  const unit = units.normalize("NFKC").trim().toLowerCase().replace(/\.$/, "");
  const feet = UNITS.find(([pattern]) => pattern.test(unit))?.[1];
  return feet === undefined ? FEET_IN_A_SQUARE : distance * feet;
}
