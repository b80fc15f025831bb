import { afflictionsOf } from "../affliction";
import { castingFromItem } from "../casting";
import type { CommandOf } from "../command";
import type { Context } from "../context";
import type { Creature, Supply } from "../creature";
import { NO_SPELL } from "../spell";
import type { Dose } from "../stages";
import type { SupplyUse } from "../vocabulary";
import { actor, spend } from "./actions";
import { cure } from "./afflict";
import { formulaOf } from "./dice";
import { takeEffect } from "./spell";
import { setStatus } from "./status";

export const quantityOf = ({ state }: Creature, { id }: { id: string }): number => state.quantities[id] ?? 0;

export function stocksOf(creature: Creature, use: SupplyUse): Supply[] {
  return creature.supplies.filter((supply) => supply.use === use && quantityOf(creature, supply) > 0);
}

export function useUp(context: Context, creature: Creature, item: { id: string; name: string }, count = 1): void {
  const from = quantityOf(creature, item);
  const to = Math.max(0, from - count);
  context.put(creature, "quantities", item.id, to, "usedUp", { values: { item: item.name, from, to } });
}

export function totalOf(creature: Creature, use: SupplyUse): number {
  return stocksOf(creature, use).reduce((total, stock) => total + quantityOf(creature, stock), 0);
}

/** Takes a count from as many stacks of one kind as it needs. */
export function drawFrom(context: Context, creature: Creature, use: SupplyUse, count: number): void {
  for (const stock of stocksOf(creature, use)) {
    const taken = Math.min(count, quantityOf(creature, stock));
    useUp(context, creature, stock, taken);
    count -= taken;
  }
}

/** The supply with this id, if there is one left and it is of the kind wanted. */
export function readySupply(context: Context, creature: Creature, id: string, use?: SupplyUse): Supply {
  const { name, supplies } = creature;
  const item =
    supplies.find((each) => each.id === id && each.use === (use ?? each.use)) ?? context.refuse("itemGone", { name });
  if (quantityOf(creature, item) < 1) context.refuse("noneLeft", { name, item: item.name });
  return item;
}

/** Stops the dying first. While a creature's fate is secret a use is always spent, or a refusal would give it away. */
function applyKit(context: Context, patient: Creature): void {
  const wound = afflictionsOf(context.ruleset, patient).find((affliction) => affliction.cure === "kit");
  if (patient.state.status === "dying") setStatus(context, patient, "stable", "tended");
  else if (wound && patient.state.status !== "dead") cure(context, patient, wound);
  else if (context.figures(patient).fateKnownTo === "all") context.refuse("nothingToTreat", { name: patient.name });
}

/** A potion that holds no spell heals by its own formula. */
function takeDose(context: Context, { by, to, item, command }: Dose): void {
  const { name, formula, casterLevel } = item;
  if (formula && !item.spell) formulaOf(context, formula);
  const spell = item.spell ?? { ...NO_SPELL, name, formula, effect: formula ? "heal" : "none" };
  const casting = castingFromItem(
    context.ruleset,
    context.figures(by),
    { ...spell, aim: "target", concentration: false },
    casterLevel,
  );
  context.stage("casting", { casting, options: command, item });
  takeEffect(context, casting, [to]);
}

export function use(context: Context, command: CommandOf<"use">): void {
  const [by, to] = [actor(context, command.by), context.creature(command.to)];
  const item = readySupply(context, by, command.item);
  if (item.use === "wand" || item.use === "component") context.refuse("usedInCasting", { item: item.name });
  if (item.use === "potion" || item.use === "oil") {
    const dose: Dose = { by, to, item, command, stopped: false, lost: false };
    const adjustQuantity = (delta: number): void =>
      context.put(by, "quantities", item.id, quantityOf(by, item) + delta, "noted", { quiet: true });
    // The dose is reserved, so that it cannot be used again while a question is open.
    adjustQuantity(-1);
    context.stage("potion", dose);
    if (!dose.stopped) takeDose(context, dose);
    adjustQuantity(1);
    if (dose.stopped && !dose.lost) return;
  } else if (item.use === "kit") {
    spend(context, by, "action");
    applyKit(context, to);
  } else if (item.use === "drug") {
    spend(context, by, "action");
    context.stage("drugTaken", { creature: by, drug: item });
  }
  useUp(context, by, item);
}
