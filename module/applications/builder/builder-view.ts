import { classesOf, levelOf, type Level, type Offer, type Plan } from "../../build/advance";
import { recordOf, withGain } from "../../build/gain";
import type { Shelf } from "../../build/options";
import { meetsEntry, type Scores } from "../../build/scores";
import { averageRoll } from "../../engine/classes";
import { scoreModifier } from "../../engine/creature";
import { derive } from "../../engine/derive";
import { creatureOf, type ActorDraft, type ItemDraft } from "../../engine/drafts";
import { sum, type TermKey } from "../../engine/log";
import { levelsByClass } from "../../engine/powers";
import { ABILITIES } from "../../engine/vocabulary";
import { say, signed } from "../../play/words";
import { BUDGET, pointsLeft } from "../../rules/orion/point-buy";
import { pointsSpent } from "../../rules/pathfinder/point-buy";

const HIGHEST_LEVEL = 20;
const TERMS = ["skill", "expertise", "score", "rank"];

const termOf = (id: string): string => say(`Term.${id as TermKey}`);

export const getOptionName = (kind: Offer["kind"], option: string): string =>
  TERMS.includes(kind) ? termOf(option) : option;

/** Whether `offer` has an empty pick and an option to fill it with. A feat in place of higher scores is optional. */
const hasEmptyPick = ({ chosen, options, instead }: Offer): boolean =>
  !instead && chosen.includes("") && options.some((option) => !chosen.includes(option));

function offerView(
  { library }: Shelf,
  offer: Offer,
  index: number,
): { label: string; picks: object[]; isIncomplete: boolean } {
  const { id, from, kind, amount, options, chosen, instead } = offer;
  const type = kind === "spell" || kind === "cantrip" ? "spell" : "feature";
  const itemNamed = (name: string): ItemDraft | undefined =>
    kind === "gear" ? undefined : library.find((item) => item.name === name && item.type === type);
  const labelOf = (option: string): string => {
    const item = itemNamed(option);
    const level = item?.type === "spell" && (levelsByClass(item.system).get(from) ?? item.system.level);
    if (level) return `${say("Magic.level", { level })}: ${option}`;
    return getOptionName(kind, option);
  };
  const choices = options
    .map((value) => ({ value, label: labelOf(value) }))
    .sort((a, b) => a.label.localeCompare(b.label));
  const what =
    say(instead ? "Builder.featInstead" : `GrantKind.${kind}`) + (kind === "score" ? ` ${signed(amount)}` : "");
  return {
    label: from ? say("Builder.from", { what, name: from }) : what,
    isIncomplete: hasEmptyPick(offer),
    picks: chosen.map((value, at) => ({
      ...{ id, at, domId: `${index}-${at}`, about: itemNamed(value)?.system.description },
      choices: choices.map((choice) => ({ ...choice, selected: choice.value === value })),
    })),
  };
}

function pointsText({ ruleset }: Shelf, scores: Scores): string {
  const numbers = Object.values(scores);
  const spent = ruleset.uses("ranks") ? pointsSpent(numbers) : BUDGET - pointsLeft(numbers);
  if (!Number.isFinite(spent)) return say("Builder.noPoints");
  return say(ruleset.uses("ranks") ? "Builder.pathfinderPoints" : "Builder.points", { spent, budget: BUDGET });
}

/** Why the rules do not allow this level, if they do not. The GM may take it anyway. */
export function objectionTo({ ruleset }: Shelf, character: ActorDraft, plan: Plan): string | undefined {
  const { scores } = creatureOf(ruleset, character);
  const held = classesOf(character);
  if (!held.length)
    return ruleset.uses("pointBuy") && pointsLeft(Object.values(scores)) < 0
      ? say("Builder.overBudget", { budget: BUDGET })
      : undefined;
  if (held.some(({ name }) => name === plan.class.name) || !ruleset.uses("proficiency")) return undefined;
  const unmet = [...held, plan.class].find(({ system }) => !meetsEntry(scores, system));
  const needs = unmet?.system.entry.replace(new RegExp(`\\b(${ABILITIES.join("|")})\\b`, "g"), termOf);
  return unmet && say("Builder.entry", { name: unmet.name, needs: needs ?? "" });
}

export const canAdvance = (character: ActorDraft): boolean => levelOf(character) < HIGHEST_LEVEL;

export function builderView(shelf: Shelf, character: ActorDraft, plan: Plan, { offers, gain, missing }: Level): object {
  const { ruleset, library } = shelf;
  const isNew = !levelOf(character);
  const next = withGain(character, gain);
  const levelUps = [...(next.system.levelUps ?? []), { ...recordOf(gain), was: isNew ? "" : "{}" }];
  const figures = derive(ruleset, creatureOf(ruleset, { ...next, system: { ...next.system, levelUps } }));
  const { scores } = creatureOf(ruleset, character);
  const namesOf = (items: readonly ItemDraft[]): Record<string, string> =>
    Object.fromEntries(items.map(({ name }) => [name, name]));
  const origins = (["ancestry", "background"] as const).map((kind) => {
    const chosen = plan.origins.find(({ system }) => system.kind === kind);
    const options = namesOf(library.filter(({ type, system }) => type === "origin" && system.kind === kind));
    return { kind, label: say(`OriginKind.${kind}`), options, name: chosen?.name, about: chosen?.system.description };
  });
  const { hitDie, levels, description } = gain.class.system;
  const groups = Object.groupBy(
    offers.map((offer, index) => offerView(shelf, offer, index)),
    ({ label }) => label,
  );
  const emptyPicks = [
    ...origins.filter(({ name, options }) => isNew && !name && Object.keys(options).length).map(({ label }) => label),
    ...Object.keys(groups).filter((label) => groups[label]?.some(({ isIncomplete }) => isIncomplete)),
  ];
  const picked = new Set(offers.flatMap(({ chosen }) => chosen));
  const objection = objectionTo(shelf, character, plan);
  return {
    ...{
      isNew,
      origins,
      objection,
      replaces: isNew && (character.system.level ?? 1) > 1,
      blocked: !!objection && !game.user.isGM,
      goesOn: figures.creature.level < HIGHEST_LEVEL,
    },
    class: {
      name: plan.class.name,
      about: levels === 1 && description,
      options: namesOf([...classesOf(character), ...library.filter(({ type }) => type === "class")]),
    },
    die: { roll: plan.roll, size: hitDie, average: averageRoll(hitDie) },
    scores: ABILITIES.map((id) => ({
      ...{ id, label: termOf(id), base: scores[id] },
      total: `${figures.scores[id]} (${signed(scoreModifier(figures.scores[id]))})`,
    })),
    missing: missing.length > 0 && say("Builder.missing", { names: missing.join(", ") }),
    emptyPicks: emptyPicks.length > 0 && say("Builder.emptyPicks", { names: emptyPicks.join("; ") }),
    points: pointsText(shelf, scores),
    canRoll: !ruleset.uses("pointBuy"),
    offers: Object.entries(groups).map(([label, alike = []]) => ({
      label,
      picks: alike.flatMap(({ picks }) => picks),
    })),
    given: [
      ...gain.items.filter(({ type }) => type !== "origin").map(({ name }) => name),
      ...gain.proficient.map((id) => (picked.has(id) ? id : termOf(id))),
      ...(gain.gold ? [`${gain.gold} ${say("Coin.gp")}`] : []),
    ]
      .filter((name) => !picked.has(name))
      .join(", "),
    summary: say("Builder.summary", {
      ...{ level: figures.creature.level, name: plan.class.name, levels },
      ...{ hp: sum(figures.max.hp ?? []), ac: sum(figures.ac) },
    }),
  };
}
