/** Runs in the stand-in's page. Each task sets its scene, times one thing, and puts the world back. */

const { api } = game.system;
const $ = (selector) => document.querySelector(selector);
let sorcerer, wizard, foe, statBlock;

async function must(action) {
  const result = await action;
  if (result?.ok === false) throw new Error(result.reason);
  return result?.message ?? result;
}

/** Waits for writes, renders and painting, so that one sample does not pay for the last. */
async function settle() {
  do await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  while (!standIn.hasSettled(0));
}

const until = (isDone) =>
  new Promise((resolve, reject) => {
    if (isDone()) return resolve();
    const limit = setTimeout(() => reject(new Error(`This never came about: ${isDone}`)), 60_000);
    const observer = new MutationObserver(() => {
      if (!isDone()) return;
      observer.disconnect();
      clearTimeout(limit);
      resolve();
    });
    return observer.observe(document.body, { subtree: true, childList: true, characterData: true });
  });

/** Milliseconds until the action has finished and the page is laid out. */
async function elapsed(action, isDone = () => true) {
  const start = performance.now();
  await must(action());
  await until(isDone);
  document.body.getBoundingClientRect();
  return performance.now() - start;
}

const timed = (...args) => settle().then(() => elapsed(...args));

const lastMessage = () => game.messages.contents.at(-1);
const onLastCard = (selector) => $(`.chat-log > :last-child ${selector}`);
const click = (selector) => () => $(selector).click();

function toCard(action) {
  const before = lastMessage();
  return timed(action, () => lastMessage() !== before && $(`[data-message-id="${lastMessage().id}"] .tp-card`));
}

async function undone(timing) {
  const time = await timing;
  await settle();
  await must(api.undo(lastMessage()));
  return time;
}

async function closed(selector, timing) {
  const time = await timing;
  await settle();
  $(`${selector} [data-action="close"]`).click();
  await until(() => !$(selector));
  return time;
}

const missile = () => must(api.cast(sorcerer, "magic-missile", { targets: [foe] }));
const afterMissile = async (then) => then(await missile().finally(settle));
const clickMissile = () => undone(toCard(click('[data-slug="magic-missile"] .tp-main')));

async function openSheet() {
  await sorcerer.sheet.close();
  return timed(() => sorcerer.sheet.render({ force: true }));
}

/** Times calls to a method while `action` runs. */
async function during(owner, method, time, action) {
  const [original, times] = [owner[method], []];
  owner[method] = (...args) => time(() => original.apply(owner, args), times, ...args);
  await action().finally(settle);
  owner[method] = original;
  if (times.length === 0) throw new Error(`Nothing called ${method}`);
  return times.reduce((sum, each) => sum + each);
}

const inHook = (hook, action) =>
  during(
    Hooks,
    "callAll",
    (call, times, name) => {
      const start = performance.now();
      const result = call();
      if (name === hook) times.push(performance.now() - start);
      return result;
    },
    action,
  );

const openBrowser = () => timed(click('[data-action="browseSpells"]'), () => $(".tp-browser li"));
const openGuide = () =>
  closed(
    ".tp-guide",
    timed(() => api.openGuide(sorcerer)),
  );

const play = {
  "firstOpen sheet": openSheet,
  "firstCast sheet": clickMissile,
  "open sheet": openSheet,
  "cast sheet": clickMissile,
  "update sheet": () =>
    undone(during(sorcerer.sheet, "render", async (call, times) => times.push(await elapsed(call)), missile)),
  "attack sheet": () => toCard(click('[data-slug="longsword"] [data-action="attack"]')),
  "check sheet": () => toCard(click('[data-check="will"]')),
  "apply sheet": () =>
    undone(
      afterMissile(() =>
        timed(
          () => onLastCard('[data-card="apply"]').click(),
          () => onLastCard('[data-row] [data-card="undo"]'),
        ),
      ),
    ),
  "undo sheet": () =>
    afterMissile(() =>
      timed(
        () => onLastCard('[data-card="undo"]').click(),
        () => !onLastCard('[data-card="undo"]'),
      ),
    ),
  "recover sheet": () => afterMissile(() => toCard(click('[data-action="recover"]'))),
  "firstBrowser sheet": () => closed(".tp-browser", openBrowser()),
  "browser sheet": () => closed(".tp-browser", openBrowser()),
  async "keystroke sheet"() {
    await openBrowser();
    const [field, list] = [$('.tp-browser [type="search"]'), $(".tp-browser li").parentElement];
    const before = list.textContent;
    field.value = "f";
    const type = () => field.dispatchEvent(new Event("input", { bubbles: true }));
    return closed(
      ".tp-browser",
      timed(type, () => list.textContent !== before),
    );
  },
  "firstGuide sheet": openGuide,
  "guide sheet": openGuide,
  async "prepare sheet"() {
    await sorcerer.sheet.close();
    await wizard.sheet.render({ force: true });
    const selector = ".application:has(.tp-mana-scroll)";
    return closed(
      selector,
      timed(click('[data-action="prepare"]'), () => $(selector)),
    );
  },
  async "prepare API"() {
    await wizard.sheet.close();
    await must(api.prepare(wizard, { spells: [] }));
    return timed(() => api.prepare(wizard, { spells: ["magic-missile", "magic-missile"] }));
  },
  "cast API": () => undone(timed(missile)),
  "attack API": () => timed(() => api.attack(sorcerer, "longsword", { targets: [foe] })),
  "check API": () => timed(() => api.roll(sorcerer, "will")),
  "apply API": () => undone(afterMissile((message) => timed(() => api.apply(message)))),
  "undo API": () => afterMissile((message) => timed(() => api.undo(message))),
  "recover API": () => afterMissile(() => timed(() => api.recover(sorcerer))),
  async "again API"() {
    const touch = await must(api.cast(sorcerer, "chill-touch"));
    return undone(timed(() => api.again(sorcerer, "chill-touch", { targets: [foe] }))).finally(() => api.undo(touch));
  },
  "feint API": () => undone(timed(() => api.feint(sorcerer, { targets: [foe] }))),
  "craft API": () => undone(timed(() => api.craft(sorcerer, "craft-wand", { spell: "magic-missile" }))),
  "turningCard API": () => undone(toCard(() => api.turnUndead(sorcerer, { tokens: 1 }))),
  "turnUndead API": () =>
    undone(
      timed(async () => {
        const message = await must(api.turnUndead(sorcerer, { tokens: 1 }));
        if (message.system.card.rows.length !== foe.parent.tokens.size - 1) throw new Error("Some undead were missed");
        return api.apply(message);
      }),
    ),
  async "statBlock API"() {
    const time = await timed(() => api.importStatBlock(statBlock));
    await game.actors.getName("Fen Stalker").delete();
    return time;
  },
};

const time = {
  "turn API": () => inHook("updateCombat", () => game.combat.update({ turn: game.combat.turn === 0 ? 1 : 0 })),
  "clock API": () => inHook("updateWorldTime", () => game.time.advance(1)),
};

async function nextDay() {
  await game.combat?.delete();
  await must(api.passTime(24 * 60 * 60));
  await missile();
}

const evening = {
  "rest API": () => nextDay().then(() => timed(() => api.rest(sorcerer))),
  async "rest sheet"() {
    await sorcerer.sheet.render({ force: true });
    await nextDay();
    return toCard(click('[data-action="rest"]'));
  },
};

/** Places in grid spaces from the sorcerer, nearest first. */
const SPOTS = Array.from({ length: 15 * 15 }, (_, i) => [(i % 15) - 7, Math.floor(i / 15) - 7]).toSorted(
  (a, b) => Math.hypot(...a) - Math.hypot(...b),
);

async function furnish({ actors, undead, text }) {
  statBlock = text;
  await Actor.createDocuments(JSON.parse(actors), { keepId: true });
  [sorcerer, wizard] = ["Sorcerer", "Wizard"].map((name) => game.actors.getName(name));
  const pack = game.packs.get("token-pool.bestiary");
  const index = await pack.getIndex({ fields: ["system.slug"] });
  const wight = await game.actors.importFromCompendium(pack, index.find(({ system }) => system.slug === "wight")._id);
  const figures = SPOTS.slice(0, undead + 1).map(([x, y], i) =>
    (i === 0 ? sorcerer : wight).getTokenDocument({ x: (x + 7) * 100, y: (y + 7) * 100 }),
  );
  const scene = await Scene.create({ name: "Field", active: true, width: 1500, height: 1500, padding: 0 });
  [, foe] = await scene.createEmbeddedDocuments("Token", await Promise.all(figures));
  await settle();
  canvas.tokens.setTargets([foe.id]);
}

/** Everyone on the scene fights, and the first round is over. */
async function startCombat() {
  const scene = foe.parent;
  const combatants = scene.tokens.map(({ id, actorId }, i) => ({
    tokenId: id,
    sceneId: scene.id,
    actorId,
    initiative: -i,
  }));
  await Combat.create({ scene: scene.id, active: true, combatants, round: 2, turn: 0 });
}

async function sample(group, name, runs) {
  const samples = [];
  while (samples.length < runs) samples.push(await bench[group][name]().finally(settle));
  return samples;
}

globalThis.bench = { furnish, startCombat, sample, play, time, evening };
