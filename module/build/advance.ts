// Works out one level of a character, the first included, from what its class and origins grant and what was chosen.
import { scoreModifier } from "../engine/creature";
import { derive } from "../engine/derive";
import { creatureOf, gearIn, type ActorDraft, type DraftOf, type ItemDraft } from "../engine/drafts";
import type { Grant } from "../engine/grants";
import { UNLIMITED } from "../engine/uses";
import { ABILITIES, isOneOf } from "../engine/vocabulary";
import { isClassSkill } from "../rules/pathfinder/skills";
import { preparationOf } from "../rules/preparation";
import { withGain, type Gain } from "./gain";
import { optionsOf, skillsOf, type Shelf } from "./options";
import { bundleOf, packed } from "./starting-gear";

const HIGHEST_FIFTH_SCORE = 20;

export interface Plan {
  class: DraftOf<"class">;
  /** An ancestry and a background, at the first level. */
  origins: DraftOf<"origin">[];
  /** The Hit Die. With none, the average. */
  roll: number | null;
  /** By offer. An offer with no entry takes what is preferred, and then its likeliest options. */
  picks: Record<string, string[]>;
  prefers?: string[];
}

export interface Offer {
  id: string;
  from: string;
  kind: Grant["kind"] | "rank";
  amount: number;
  options: string[];
  /** One for each pick. A blank is a pick left unmade. */
  chosen: string[];
  /** It is taken in place of the offer after it. */
  instead?: boolean;
}

export interface Level {
  offers: Offer[];
  gain: Gain;
  /** The features and spells that a grant names and nothing has. */
  missing: string[];
}

interface Given {
  id: string;
  grant: Grant;
  instead?: boolean;
  source?: DraftOf<"class"> | DraftOf<"origin">;
}

export const classesOf = ({ items }: ActorDraft): DraftOf<"class">[] => items.filter((item) => item.type === "class");
export const levelOf = (character: ActorDraft): number =>
  classesOf(character).reduce((total, { system }) => total + system.levels, 0);

function raised(character: ActorDraft, { class: chosen, roll }: Plan, newId: () => string): DraftOf<"class"> {
  const held = classesOf(character).find(({ name }) => name === chosen.name);
  const had = held?.system.levels ?? 0;
  const rolls = [...Array.from({ length: had }, (_, index) => held?.system.rolls[index] ?? null), roll];
  const { system } = held ?? chosen;
  return { ...(held ?? chosen), _id: held?._id ?? newId(), system: { ...system, levels: had + 1, rolls } };
}

/** What is given outright comes first, so that it is not also offered as a choice. */
function grantsDue({ ruleset }: Shelf, character: ActorDraft, plan: Plan, of: DraftOf<"class">): Given[] {
  const level = levelOf(character) + 1;
  const origins = [...character.items.filter((item) => item.type === "origin"), ...plan.origins];
  const due = (grants: readonly Grant[], at: number, source?: Given["source"]): Given[] =>
    grants.flatMap((grant, index) =>
      grant.level === at && (!grant.first || level === 1)
        ? { id: `${source?.name ?? ""}-${index}`, grant, source }
        : [],
    );
  const isOpen = ({ grant }: Given): number =>
    Number(grant.pick > 0 || !!grant.needs || grant.kind === "expertise" || grant.kind === "gear");
  return [
    ...origins.flatMap((origin) => due(origin.system.grants, level, origin)),
    // The library's class leads, since the character's copy may be older, or imported with no grants.
    ...due((plan.class.system.grants.length ? plan.class : of).system.grants, of.system.levels, of),
    ...due(ruleset.all("grants"), level),
  ].sort((a, b) => isOpen(a) - isOpen(b));
}

/** A class's free increase of scores may be traded for a feat. */
function withFeatInstead(given: Given): Given[] {
  const { id, grant, source } = given;
  if (grant.kind !== "score" || grant.names.length || source?.type !== "class") return [given];
  return [{ ...given, id: `${id}-feat`, grant: { ...grant, kind: "feat", pick: 1 }, instead: true }, given];
}

function learnt({ library }: Shelf, { grant, source }: Given, name: string): ItemDraft[] {
  const ofClass = source?.type === "class" ? source.name : "";
  const type = grant.kind === "spell" || grant.kind === "cantrip" ? "spell" : "feature";
  const item = library.find((each) => each.name === name && each.type === type);
  if (item?.type === "feature")
    return [{ ...item, system: { ...item.system, ofClass: ofClass || item.system.ofClass } }];
  if (item?.type !== "spell") return [];
  const uses = item.system.level ? { ...UNLIMITED, max: "1" } : UNLIMITED;
  // A pact's slots stop at the fifth level, and what it teaches above that takes none.
  const isArcanum = source?.type === "class" && source.system.spellTable === "pact" && item.system.level > 5;
  // What takes no slot cannot be upcast, so the level that it is granted at goes into its formula.
  const formula = item.system.formula.replaceAll("upcast", String(Math.max(0, grant.amount - item.system.level)));
  const terms =
    source?.type === "origin" || isArcanum
      ? ({ source: "innate", uses, formula, ability: source.system.ability } as const)
      : ({ source: grant.pick ? "slot" : "always", ofClass } as const);
  return [{ ...item, system: { ...item.system, ...terms } }];
}

function take(shelf: Shelf, gain: Gain, given: Given, name: string): void {
  const { kind, amount } = given.grant;
  if (kind === "skill") gain.proficient.push(name);
  else if (kind === "expertise") gain.expert.push(name);
  else if (kind === "training") gain.training.push(name);
  else if (kind === "gear") gain.items.push(...bundleOf(shelf.library, name));
  else if (kind !== "score") gain.items.push(...learnt(shelf, given, name));
  else if (isOneOf(ABILITIES, name)) gain.scores.push({ id: name, by: amount });
}

/** `room` says how often an option may be taken. With `unguided`, nothing is chosen for the player. */
function choose(
  plan: Plan,
  id: string,
  count: number,
  options: string[],
  room: (option: string) => number,
  unguided = false,
): string[] {
  const chosen: string[] = [];
  const fits = (option: string): boolean =>
    options.includes(option) && chosen.filter((each) => each === option).length < room(option);
  const likely = [...(plan.prefers ?? []), ...(unguided ? [] : options)];
  for (let index = 0; index < count; index++)
    chosen.push((plan.picks[id]?.slice(index, index + 1) ?? likely).find(fits) ?? "");
  return chosen;
}

function offerOf(shelf: Shelf, character: ActorDraft, plan: Plan, { id, grant, source }: Given): Offer {
  const { kind, amount, pick, names } = grant;
  const options = [...new Set(optionsOf(shelf, character, grant, source?.type === "class" ? source : undefined))];
  const most = shelf.ruleset.uses("proficiency") ? HIGHEST_FIFTH_SCORE : Infinity;
  const room = (option: string): number => {
    if (!isOneOf(ABILITIES, option) || kind !== "score") return kind === "gear" ? pick : 1;
    const left = Math.floor((most - (character.system.scores?.[option] ?? 0)) / Math.max(1, amount));
    return Math.min(left, names.length ? 1 : pick);
  };
  const chosen = pick ? choose(plan, id, pick, options, room, kind === "feat" && !names.length) : options;
  return { id, from: source?.name ?? "", kind, amount, options, chosen };
}

function ranksOffer({ ruleset }: Shelf, character: ActorDraft, plan: Plan): Offer {
  const creature = creatureOf(ruleset, character);
  const count = Math.max(1, plan.class.system.skillRanks + scoreModifier(creature.scores.int));
  const ranksIn = (id: string): number => creature.ranks[id] ?? 0;
  const worth = (id: string): number => 2 * ranksIn(id) + Number(isClassSkill(creature, id));
  const options = skillsOf(ruleset).sort((a, b) => worth(b) - worth(a));
  const chosen = choose(plan, "ranks", count, options, (id) =>
    Math.min(plan.picks.ranks ? count : 1, creature.level - ranksIn(id)),
  );
  return { id: "ranks", from: plan.class.name, kind: "rank", amount: 1, options, chosen };
}

/** New spells are prepared while there is room. */
function prepare({ ruleset }: Shelf, character: ActorDraft, gain: Gain): void {
  const next = withGain(character, gain);
  const figures = derive(ruleset, creatureOf(ruleset, next));
  const of = figures.creature.classes.find(({ id }) => id === gain.class._id);
  const { count = 0, most = 0 } = (of && preparationOf(ruleset, figures, gearIn(next.items), of)) ?? {};
  const spells = gain.items
    .filter((item) => item.type === "spell")
    .filter(({ system }) => system.level && system.source === "slot");
  for (const { system } of spells.toReversed().slice(0, Math.max(0, count - most))) system.equipped = false;
}

export function advance(shelf: Shelf, character: ActorDraft, plan: Plan, newId: () => string): Level {
  const lists = { scores: [], proficient: [], expert: [], training: [], ranks: [], gold: 0 };
  const gain: Gain = { ...lists, class: raised(character, plan, newId), items: [...plan.origins] };
  const offers: Offer[] = [];
  const due = grantsDue(shelf, character, plan, gain.class);
  const missing = due
    .flatMap(({ grant }) => (["feature", "feat", "cantrip", "spell"].includes(grant.kind) ? grant.names : []))
    .filter((name) => !shelf.library.some((item) => item.name === name));
  for (const given of due.flatMap(withFeatInstead)) {
    const { kind, needs, pick, amount } = given.grant;
    const soFar = withGain(character, gain);
    // One who can already use every weapon must not be narrowed to a list.
    const moot = kind === "training" && levelOf(character) > 0 && !character.system.training?.length;
    const last = offers.at(-1);
    const replaced = kind === "score" && last?.instead && last.chosen.some(Boolean);
    const has = [...soFar.items.map(({ name }) => name), ...(soFar.system.training ?? [])];
    if (moot || replaced || (needs && !has.includes(needs))) continue;
    if (kind === "gold") gain.gold += amount;
    const offer = offerOf(shelf, soFar, plan, given);
    for (const name of offer.chosen.filter(Boolean)) take(shelf, gain, given, name);
    if (pick && offer.options.length) offers.push({ ...offer, instead: given.instead });
  }
  if (shelf.ruleset.uses("ranks")) {
    const offer = ranksOffer(shelf, withGain(character, gain), plan);
    gain.ranks = offer.chosen.filter(Boolean);
    offers.push(offer);
  }
  const { training = [] } = withGain(character, gain).system;
  gain.items = packed(
    gain.items.map((item) => ({ ...item, _id: newId() })),
    training,
    character.items,
  );
  prepare(shelf, character, gain);
  return { offers, gain, missing };
}
