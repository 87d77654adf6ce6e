import { creatureOf, isCreature } from "../data/documents.ts";
import { actorAt } from "../platform/roster.ts";
import { feetBetween, figureOf, figuresInArea, sideOf } from "../platform/scene.ts";
import type { Target } from "../rules/action/to-hit.ts";
import { affectable, checkTargets, type Volley } from "../rules/action/volley.ts";
import { evaluate } from "../rules/dice/formula.ts";
import { isRefusal, type Refusal, refuse } from "../rules/refusal.ts";

export type TargetRef = Actor.Implementation | TokenDocument.Implementation;

interface Picked {
  actor: Actor.Implementation;
  figure: TokenDocument.Implementation | undefined;
}

const actorOf = (ref: unknown) => (ref instanceof TokenDocument ? ref.actor : ref);

const isOnRoster = (actor: unknown): actor is Actor.Implementation => actor instanceof Actor && !!actorAt(actor.uuid);

const isRef = (ref: unknown): ref is TargetRef => isOnRoster(actorOf(ref));

const isIterable = (value: unknown): value is Iterable<unknown> =>
  typeof value === "object" && value !== null && Symbol.iterator in value;

/** Reads what a macro passes for creatures: one or any collection of actors, token documents or figures on the canvas. */
export function refsIn(given: unknown): TargetRef[] | Refusal {
  const refs = [...(isIterable(given) ? given : [given])].map((one) =>
    typeof one === "object" && one !== null && "document" in one ? one.document : one,
  );
  return refs.every(isRef) ? refs : refuse("bad-target");
}

/** The actors that a macro names in any of those ways, each once. */
export function actorsIn(given: unknown): Actor.Implementation[] | Refusal {
  const refs = refsIn(given);
  return isRefusal(refs) ? refuse("not-a-creature") : [...new Set(refs.map(actorOf).filter(isOnRoster))];
}

function pick(refs: readonly TargetRef[]): Picked[] | Refusal {
  const picked = new Map<string, Picked>();
  for (const ref of refs) {
    const actor = actorOf(ref);
    if (!isOnRoster(actor)) return refuse("bad-target");
    picked.set(actor.uuid, { actor, figure: ref instanceof TokenDocument ? ref : figureOf(actor) });
  }
  return [...picked.values()];
}

function describe(source: Actor.Implementation, { actor, figure }: Picked, feet: number | undefined): Target {
  return {
    creature: creatureOf(actor),
    name: figure?.name ?? actor.name,
    img: figure?.texture.src ?? actor.img ?? "",
    side: sideOf(source, actor),
    feet,
    hidden: figure?.hidden,
  };
}

/** The creatures that the user named, each once. */
export function namedTargets(source: Actor.Implementation, refs: readonly TargetRef[] = []): Target[] | Refusal {
  const picked = pick(refs);
  if (isRefusal(picked)) return picked;
  const from = picked.length > 0 ? figureOf(source) : undefined;
  return picked.map((one) => describe(source, one, from && one.figure && feetBetween(from, one.figure)));
}

/**
 * Whom an action falls on. An area is found on the scene: around its caster, or aimed at the one figure that was
 * named. Several named figures are the list itself. With none, help falls on its caster.
 */
export function targetsOf(
  source: Actor.Implementation,
  volley: Volley,
  refs: readonly TargetRef[] = [],
): Target[] | Refusal {
  const { action, variables } = volley;
  const { area, intent, range } = action;
  // A summoning is only aimed, at the first of them.
  if (action.summon) return namedTargets(source, refs.slice(0, 1));
  const self = () => namedTargets(source, [source]);
  if (range === "personal" && !area) return self();

  const picked = pick(refs);
  if (isRefusal(picked)) return picked;
  const from = area && intent ? figureOf(source) : undefined;
  const aim = picked.length === 1 ? picked[0]?.figure : undefined;
  if (area && from && (area.centred || aim?.parent === from.parent)) {
    const shape = { shape: area.shape, feet: evaluate(area.size, variables), centred: !!area.centred };
    const inside = figuresInArea(from, shape, aim).flatMap(({ figure, feet, blocked }) => {
      const { actor } = figure;
      const spared = actor?.uuid === source.uuid && shape.centred && intent === "harm";
      return actor && isCreature(actor) && !spared ? [{ ...describe(source, { actor, figure }, feet), blocked }] : [];
    });
    const found = affectable(action, creatureOf(source), inside);
    if (found.length > 0 || area.centred) return found;
  }
  const helps = intent === "help" || intent === "mixed";
  if (picked.length === 0) return helps ? self() : [];
  // A caster with no figure is still in the middle of its own burst.
  const named = namedTargets(source, helps && area?.centred ? [source, ...refs] : refs);
  return isRefusal(named) ? named : (checkTargets(volley, named) ?? named);
}
