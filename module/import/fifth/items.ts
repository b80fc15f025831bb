import type { DraftOf } from "../../engine/drafts";
import type { Systems } from "../../engine/items";
import { doesSomething, NO_ACTION } from "../../engine/spell";
import { ARMOUR_CATEGORIES, COINS } from "../../engine/vocabulary";
import { amountOf, isWorn, sizeOf, spendUses, supplyUseOf } from "../common";
import { within, wordOf, type Field } from "../field";
import { nameOf } from "../prose";
import { activitiesOf } from "./activities";
import { describeItem } from "./description";
import { addActivities, addFeature } from "./features";
import { lacksAttunement, type Boon, type Owner } from "./owner";
import { addSpell } from "./spell";
import { castingOf, laidBy, termsOf, usesOf } from "./terms";
import { addWeapon, enhancementOf, inFeet } from "./weapon";

type Goods = Pick<Systems["armour"], "description" | "cost" | "weight" | "equipped" | "magical">;
type Host = DraftOf<"weapon"> | DraftOf<"armour"> | DraftOf<"feature">;

function goodsOf({ into }: Owner, system: Field, description: string): Goods {
  const [coin, price] = [system.text("price.denomination"), system.number("price.value|price")];
  return {
    description,
    cost: { value: amountOf(coin === "ep" ? price / 2 : price), coin: wordOf(COINS, coin) ?? "gp" },
    weight: amountOf(system.number("weight.value|weight") * (system.text("weight.units") === "kg" ? 2.5 : 1)),
    equipped: !into.isLoose && system.is("equipped"),
    magical: system.words("properties").includes("mgc"),
  };
}

/** Our weapons and armour have no uses, so a feature of the same name keeps them. */
function addCharges(owner: Owner, item: Field, activity: Field, more: Partial<Systems["feature"]> = {}): void {
  const [uses, spent] = usesOf(owner, item, activity);
  if (uses.max || uses.from)
    spendUses(owner.into, owner.into.add("feature", item, { kind: "item", uses, ...more }), spent);
}

function addArmed(
  owner: Owner,
  item: Field,
  attack: Field,
  activities: Field[],
  goods: Goods & { quantity: number },
): Host {
  const { into } = owner;
  const weapon = addWeapon(owner, item, attack, goods);
  const blows = activities.filter((each) => each.text("type") === "attack" && each.is("damage.includeBase"));
  const others = activities.filter((each) => each !== attack && !blows.includes(each));
  // Thrown or swung, an attack with the same figures is the same weapon to us. Another is one more, that needs no hand.
  const differs = (each: Field): boolean =>
    each.has("damage.parts.0") ||
    ["ability", "bonus", "flat"].some(
      (key) =>
        each.text(`attack.${key}`) !== attack.text(`attack.${key}`) ||
        each.is(`attack.${key}`) !== attack.is(`attack.${key}`),
    );
  for (const [index, blow] of blows.filter((each) => each !== attack && differs(each)).entries()) {
    const variant = addWeapon(owner, item, blow, { magical: goods.magical });
    variant.name += `: ${blow.text("name").slice(0, 100) || index + 2}`;
    variant.system.category = "natural";
    if (blow.has("consumption.targets.0")) into.leave("cost", variant.name);
  }
  const isFree = (each: Field): boolean => each.text("type") === "save" && !each.has("consumption.targets.0");
  const rider = others.find((each) => isFree(each) && (into.kind === "npc" || each.is("isOld")));
  const onHit = termsOf(owner, item, rider ?? attack);
  if (rider) weapon.system.rider = { ...onHit, casting: "passive", aim: "target" };
  else if (onHit.modifiers.length)
    weapon.system.rider = {
      ...NO_ACTION,
      harmful: true,
      modifiers: onHit.modifiers,
      lasts: onHit.lasts,
      count: onHit.count,
    };
  addActivities(
    owner,
    item,
    others.filter((each) => each !== rider),
    "item",
  );
  const casting = castingOf(item, attack);
  const isLimited = casting === "legendary" || into.kind === "npc";
  addCharges(
    owner,
    item,
    attack,
    isLimited ? { routine: [weapon.name], action: { ...NO_ACTION, casting, harmful: true } } : {},
  );
  return weapon;
}

function addGear(owner: Owner, item: Field, description: string, hasBoons: boolean): Host | undefined {
  const { into } = owner;
  const [system, name, type] = [item.at("system"), nameOf(item), item.text("type")];
  const [goods, quantity] = [goodsOf(owner, system, description), within(system.number("quantity", 1))];
  const kind = system.text("type.value|armor.type|consumableType");
  const activities = activitiesOf(item);
  const attack = activities.find((each) => each.text("type") === "attack");
  const armed = attack ?? (system.has("damage.base.denomination") && !activities.length ? item.at("none") : undefined);
  if (type === "weapon" && armed) return addArmed(owner, item, armed, activities, { ...goods, quantity });

  const category = wordOf(ARMOUR_CATEGORIES, kind.replace("natural", "light"));
  if (type === "equipment" && category) {
    const [maxDex, isShield] = [system.number("armor.dex", null), category === "shield"];
    const armour = into.add("armour", item, {
      ...{ ...goods, category, ac: within(owner.formulasOf(item).number(system.text("armor.value")), 0, 100) },
      equipped: goods.equipped && !isWorn(into, isShield),
      maxDex: category === "heavy" ? 0 : isShield || maxDex === null ? null : within(maxDex),
      enhancement: enhancementOf(owner, item, "system.armor.magicalBonus"),
      strength: within(system.number("strength")) || null,
      noisy: system.is("stealth") || system.words("properties").includes("stealthDisadvantage"),
    });
    addActivities(owner, item, activities, "item");
    addCharges(owner, item, item.at("none"));
    return armour;
  }

  const terms = activities.map((each) => termsOf(owner, item, each)).find(doesSomething);
  const isMagic = goods.magical || /uncommon|rare|legendary|artifact/i.test(system.text("rarity"));
  const isUsedUp = type === "consumable" && !/wand|rod|trinket/.test(kind);
  if (type === "weapon" || (!isUsedUp && (hasBoons || (isMagic && (terms || system.has("uses.max")))))) {
    if (goods.weight) into.leave("weight", name);
    return addFeature(owner, item, { description, kind: type === "weapon" ? "feature" : "item" });
  }
  const use = kind === "potion" ? "potion" : supplyUseOf(name, kind === "ammo");
  const heals = terms?.effect === "heal" && !terms.modifiers.length;
  const holds = use === "potion" && terms;
  const casts = activities.some((each) => each.text("type") === "cast");
  if ((terms && !holds && use !== "kit") || (kind === "scroll" && !casts) || system.has("magicalBonus"))
    into.leave("supply", name);
  const charges =
    use === "kit"
      ? (system.number("uses.value", null) ?? system.number("uses.max", 1) - system.number("uses.spent"))
      : 1;
  into.add("supply", item, {
    ...{ ...goods, use, quantity: within(quantity * charges), silvered: system.words("properties").includes("sil") },
    weight: goods.weight && goods.weight / Math.max(1, charges),
    ...(holds && (heals ? { formula: owner.formulasOf(item).plain(terms.formula) } : { spell: { ...terms, name } })),
  });
  return undefined;
}

function addOwn(owner: Owner, item: Field, hasBoons: boolean): Host | undefined {
  const [system, type] = [item.at("system"), item.text("type")];
  if (type === "class") return undefined;
  const description = describeItem(owner, item);
  if (type === "feat" || type === "subclass")
    return addFeature(owner, item, { description, kind: system.text("type.value") === "feat" ? "feat" : "feature" });
  if (type === "spell") addSpell(owner, item, description);
  else if (type === "race" || type === "background") {
    const size = system.list("advancement").find((each) => each.text("type") === "Size");
    owner.into.add("origin", item, {
      ...{
        description,
        kind: type === "race" ? "ancestry" : type,
        size: sizeOf(size?.text("value.size|configuration.sizes.0") ?? ""),
      },
      speed: inFeet(system.number("movement.walk", 30), system.text("movement.units")),
      darkvision: Math.min(
        10_000,
        inFeet(system.number("senses.ranges.darkvision|senses.darkvision"), system.text("senses.units")),
      ),
    });
    if (owner.into.isLoose && system.has("advancement")) owner.into.leave("classLevels", nameOf(item));
  } else return addGear(owner, item, description, hasBoons);
  return undefined;
}

/** An effect goes on its own item if the two are on and off together, and is otherwise a feature with its own switch. */
export function addBoon(owner: Owner, { effect, item, modifiers, active }: Boon, host?: Host): void {
  const { into } = owner;
  if (!modifiers.length) return;
  const { ofClass = "" } = owner.formulasOf(item ?? into.source);
  // Effects that are off may be alternatives, so they do not share a switch.
  const isFirst = !host?.system.modifiers.length;
  if (host?.type === "feature" && isFirst) Object.assign(host.system, { equipped: active, ofClass });
  // Gear that is put away would give it once it is in use.
  const isPutAway = item && host?.type !== "feature" && !host?.system.equipped;
  const follows = isPutAway
    ? !effect.is("disabled") && (into.isLoose || !lacksAttunement(item))
    : host?.system.equipped === active && (active || isFirst);
  if (host && follows) host.system.modifiers = [...host.system.modifiers, ...modifiers];
  else
    into.add("feature", effect, {
      modifiers,
      ofClass,
      equipped: active,
      description: describeItem(owner, item ?? effect, effect.text("description")),
    });
}

export function addItem(owner: Owner, item: Field): void {
  const { into, boons } = owner;
  const activities = activitiesOf(item);
  const laid = activities.flatMap((each) => laidBy(owner, item, each));
  const own = boons.filter(
    (boon) => boon.item === item && boon.modifiers.length && (!laid.includes(boon) || (boon.active && !into.isLoose)),
  );
  const host = addOwn(
    owner,
    item,
    own.some(({ passive }) => passive),
  );
  for (const boon of own) addBoon(owner, boon, boon.passive ? host : undefined);
  const isKept = (cast: Field): boolean => owner.byKey.has(`.Item.${item.text("_id")}.Activity.${cast.text("_id")}`);
  if (activities.some((each) => each.text("type") === "cast" && !isKept(each))) into.leave("linkedSpell", nameOf(item));
}
