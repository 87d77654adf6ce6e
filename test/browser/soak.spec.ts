import { seededRandom } from "../host/shared/objects.ts";
import { expect, test } from "./fixtures.ts";
import { equip, join, seed } from "./sample.ts";

/** `SOAK=2000 npm run test:browser -- soak` is the long run. */
const ACTIONS = Number(process.env.SOAK ?? 150);
const CASTERS = { alice: "Pip", bob: "Mote" };

/** Runs in a page. Only magic missile hurts the dummy, and nothing heals it, so its damage can be added up outside. */
async function perform({ kind, name, card, dice, twice }) {
  standIn.seedDice(dice);
  const [actor, message] = [who(name), game.messages.get(card)];
  const calls = {
    missile: () => api.cast(actor, "magic-missile", { targets: [who("Dummy")] }),
    buff: () => api.cast(actor, "mage-armor", { targets: [who(name === "Pip" ? "Mote" : "Pip")] }),
    shield: () => api.cast(actor, "shield"),
    dismiss: () => api.dismiss(actor, dice % 2 ? "shield" : "mage-armor"),
    recover: () => api.recover(actor),
    rest: () => api.rest([actor], { wait: true }),
    clock: () => api.passTime((dice % 700) - 100),
    apply: () => api.apply(message),
    undo: () => api.undo(message),
  };
  const results = await Promise.all(Array.from({ length: twice ? 2 : 1 }, calls[kind]));
  const total = ({ rows }) =>
    rows.flatMap((row) => row.strikes ?? []).reduce((sum, { outcomes }) => sum + outcomes[0].amount, 0);
  return results.flatMap(({ ok, message: posted }) =>
    ok ? [{ id: posted?.id, damage: kind === "missile" ? total(posted.system.card) : 0 }] : [],
  );
}

const snapshot = () =>
  ["Pip", "Mote", "Dummy"].map((name) => ({
    ...who(name).system.pool,
    hp: who(name).system.hp.value,
    ac: who(name).system.ac.total,
  }));

for (const [setup, gms] of Object.entries({ "a GM": 1, "no GM": 0, "a GM in two tabs": 2 })) {
  test(`random play with ${setup}, slow and failing writes, double clicks and reloads loses nothing`, async ({
    table,
  }) => {
    test.setTimeout(60_000 + ACTIONS * 400);
    const gm = await seed(table);
    await gm.evaluate(async () => {
      const items = ["magic-missile", "mage-armor", "shield"];
      const mote = await api.build({ name: "Mote", levels: { sorcerer: 9 }, abilities: { cha: 16 }, items });
      await mote.update({ ownership: { [game.users.getName("Bob").id]: 3 } });
      const system = { modifiers: [{ stat: "hp", value: 100_000 }] };
      const dummy = await Actor.create({ name: "Dummy", type: "npc", system, ownership: { default: 3 } });
      await canvas.scene.createEmbeddedDocuments("Token", [
        await dummy.getTokenDocument({ x: 0, y: 0, actorLink: false }),
      ]);
    });
    const seats = [
      { page: await join(table, "alice"), name: CASTERS.alice },
      { page: await join(table, "bob"), name: CASTERS.bob },
    ];
    if (gms === 0) await table.leave(gm);
    else seats.push({ page: gm }, ...(gms === 2 ? [{ page: await join(table, "gm") }] : []));

    const random = seededRandom(35);
    const pick = (list) => list[Math.floor(random() * list.length)];
    const kinds = "missile missile missile apply apply apply buff shield dismiss recover recover undo clock rest".split(
      " ",
    );
    const cards = new Map();
    const [{ hp: fullHp }] = (await seats[0].page.evaluate(snapshot)).slice(2);

    async function play(seat) {
      const kind = pick(kinds);
      const card = pick([...cards.keys()].slice(-6));
      const step = {
        kind,
        card,
        name: seat.name ?? pick(Object.values(CASTERS)),
        dice: Math.floor(random() * 1e6),
        twice: random() < 0.2,
      };
      for (const { id, damage } of await seat.page.evaluate(perform, step)) {
        if (kind === "apply" || kind === "undo") cards.get(card)[kind] = true;
        else if (kind !== "rest" && id) cards.set(id, { damage });
      }
    }

    table.traffic.setFaults({ seed: 35, delay: 8, failRate: 0.05 });
    for (let done = 0; done < ACTIONS; done += seats.length) {
      await Promise.all(seats.map(play));
      if (random() > 0.03) continue;
      const { page } = pick(seats);
      await table.reload(page);
      await equip(page);
    }
    table.traffic.setFaults({});
    await table.quiet();

    const [first, ...others] = await Promise.all(seats.map(({ page }) => page.evaluate(snapshot)));
    for (const other of others) expect(other).toEqual(first);
    // Two clients that spend the last token at once both stand, as an excess over the pool.
    for (const { max, free, used, held } of first) expect(free).toBe(Math.max(0, max - used - held));
    const dealt = [...cards.values()].reduce((sum, { damage, apply, undo }) => sum + (apply && !undo ? damage : 0), 0);
    expect(dealt).toBeGreaterThan(0);
    expect(fullHp - first[2].hp).toBe(dealt);
  });
}
