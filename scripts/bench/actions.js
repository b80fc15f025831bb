/* global Actor, Combat, Event, canvas, game */
// From a click or call to its finished card.
import { CLUB, creatures, find, packed, sitDown, toFinishedCard, until } from "./harness.js";

const target = (tokens) => tokens.forEach((token, index) => token.setTarget(true, { releaseOthers: !index }));

async function tokensOf(count) {
  const [{ id: actorId }] = await creatures(1);
  const places = Array.from({ length: count }, (_, index) => ({ actorId, name: "Dummy", x: 100 * index, y: 700 }));
  const made = await canvas.scene.createEmbeddedDocuments("Token", places);
  return canvas.tokens.placeables.filter(({ document }) => made.includes(document));
}

export async function actions({ action }) {
  const { hardtack } = game;
  const command = (given) => hardtack.command({ granted: true, ...given });
  const fireball = await packed("fifth-spells", "Fireball");
  fireball.system.source = "innate";
  const [hero] = await creatures(1, "character", [CLUB, fireball, await packed("fifth-spells", "Fire Bolt")]);
  const [dummy] = await creatures(1);
  const set = (system) => hero.update({ system });
  const hurtHero = () => set({ hp: { value: 99000 }, hitDice: { value: 1 }, marks: [] });

  await action("Attack, API", () => hardtack.attack(hero, "Club", dummy));
  await action("Damage, token bar", () => dummy.modifyTokenAttribute("hp", -1, true, true));
  await action("Healing, API", () => hardtack.heal(hero, "2d4+2"), { prepare: hurtHero });
  await action("Skill check, API", () => hardtack.check(hero, "stealth"));
  await action("Short rest, API", () => hardtack.rest(hero, "short", { hitDice: 1 }), { prepare: hurtHero });
  await action("Healing surge, API", () => command({ do: "surge", who: hero.uuid, hitDice: 1 }), { prepare: hurtHero });
  const card = () => find(".chat-log").lastElementChild;
  await action("Undo, card", () => card().querySelector("[data-card-action=undo]").click(), {
    prepare: () => toFinishedCard(() => hardtack.attack(hero, "Club", dummy)),
    finish: (act) => (act(), until(() => card().querySelector("[data-status=undone]"))),
  });

  const crowd = await tokensOf(8);
  target(crowd.slice(0, 1));
  await action("Cantrip, hotbar", () => hardtack.use("Fire Bolt", { by: hero }));
  await hero.sheet.render(true);
  const onSheet = (selector) => hero.sheet.element.querySelector(selector);
  await action("Attack, sheet", () => onSheet("[data-action=attack]").click());
  await action("Damage, sheet", () => {
    Object.assign(onSheet("[data-pool=hp]"), { value: "-1" }).dispatchEvent(new Event("change", { bubbles: true }));
  });
  onSheet("[data-action=tab][data-tab=magic]").click();
  const row = `[data-item-id="${hero.items.getName("Fireball").id}"] [data-action=cast]`;
  await until(() => onSheet(row));
  target(crowd);
  await action("Fireball on eight, sheet", () => onSheet(row).click());
  await hero.sheet.close();

  const [dragon] = await Actor.create([await packed("fifth-monsters", "Adult Red Dragon")]);
  const item = dragon.items.getName("Multiattack").id;
  await action("Multiattack of three blows, API", () =>
    command({ do: "cast", by: dragon.uuid, item, to: [dummy.uuid] }),
  );

  const dodge = await packed("fifth-features", "Uncanny Dodge");
  const dodger = await Actor.create({
    name: "Dodger",
    type: "npc",
    system: { maxHp: 9999, always: ["soften"] },
    items: [dodge],
  });
  await action("Attack met by a reaction, API", () => hardtack.attack(dragon, "Bite", dodger, { outcome: "hit" }), {
    prepare: () => dodger.update({ system: { marks: [] } }),
  });

  const fighter = await Actor.create(await packed("orion-characters", "Human Fighter"));
  const [ogre] = canvas.scene.tokens.filter(({ name }) => name === "Ogre");
  const combat = await Combat.create({ scene: canvas.scene.id, active: true });
  const monster = { sceneId: canvas.scene.id, tokenId: ogre.id, initiative: 1 };
  await combat.createEmbeddedDocuments("Combatant", [{ actorId: fighter.id, initiative: 2 }, monster]);
  await combat.startCombat();
  const sword = fighter.items.find(({ type, system }) => type === "weapon" && system.equipped);
  await action("Killing blow in a fight, API", () => hardtack.attack(fighter, sword, ogre), {
    async prepare() {
      await fighter.update({ system: { marks: [] } });
      await ogre.actor.update({ system: { hp: { value: 1 }, status: "up" } });
    },
  });
  await combat.delete();

  await sitDown("albion");
  const campers = await creatures(4, "character");
  const members = Object.fromEntries(campers.map(({ uuid }) => [uuid, {}]));
  await action("Camp for four, API", () => command({ do: "camp", dc: 10, check: 20, members }), {
    prepare: () =>
      Actor.updateDocuments(
        campers.map(({ id }) => ({
          _id: id,
          system: { exhaustion: { value: 0 }, hp: { value: 9 }, lastLongRest: null },
        })),
      ),
  });
  const dying = () => set({ hp: { value: 0 }, status: "dying", successes: 0 });
  await action("Private death save, API", () => hardtack.deathSave(hero), { prepare: dying });

  await sitDown("underdark");
  await set({ baseAttack: 16, hp: { value: 99999 }, status: "up" });
  await action("Full attack of four blows, API", () => hardtack.attack(hero, "Club", dummy, { full: true }));
  await action("First Aid, API", () => command({ do: "firstAid", by: hero.uuid, to: dummy.uuid, bonus: 10 }));
}
