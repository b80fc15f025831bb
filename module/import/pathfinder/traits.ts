import { PLAIN_TRAITS } from "../../engine/creature";
import { BYPASSES, CONDITIONS, ENERGIES, isOneOf, SIZES } from "../../engine/vocabulary";
import { damageTypeOf, spaced } from "../common";
import { entryOf, within, wordOf } from "../field";
import { builtInto } from "./changes";
import { listed, type Owner } from "./owner";
import { skillOf } from "./skills";

const SENSES = {
  ll: "low-light vision",
  sc: "scent",
  bs: "blindsight",
  bse: "blindsense",
  ts: "tremorsense",
  tr: "true seeing",
  si: "see invisibility",
  sid: "see in darkness",
};
/** What Fine, Diminutive and Colossal add to attacks and AC, beyond the nearest size that we have. */
const BEYOND: Record<string, number> = { 0: 6, 1: 2, 8: -4 };

function readDefences(owner: Owner): void {
  const { into } = owner;
  const { system, traits } = into;
  const entries = (key: string): { amount: number; types: string[]; either: boolean }[] =>
    system.list(`traits.${key}.value`).map((each) => ({
      amount: within(owner.formulasOf(into.source).number(each.text("amount"))),
      types: each.words("types"),
      either: each.is("operator", true),
    }));
  const [reduction, ...lesser] = entries("dr").sort((a, b) => b.amount - a.amount);
  if (reduction) {
    const reductionBypass = BYPASSES.filter((id) => reduction.types.some((type) => spaced(type).endsWith(spaced(id))));
    Object.assign(traits, { damageReduction: reduction.amount, reductionBypass, bypassNeedsAll: !reduction.either });
    if (reductionBypass.length < reduction.types.length) lesser.push(reduction);
  }
  into.leave("defence", ...lesser.map(({ amount, types }) => `DR ${amount}/${types.join(", ") || "-"}`));
  const resisted = (traits.energyResistance = { ...PLAIN_TRAITS.energyResistance });
  for (const { amount, types } of entries("eres"))
    for (const word of types) {
      const type = wordOf(ENERGIES, damageTypeOf(word));
      if (type) resisted[type] = within(amount, resisted[type], 100);
      else into.leave("defence", `${word} ${amount}`);
    }
  for (const [key, trait] of [
    ["di", "immune"],
    ["dv", "vulnerable"],
  ] as const) {
    const words = listed(system, `traits.${key}`);
    traits[trait] = words.flatMap((word) => damageTypeOf(word) ?? []);
    into.leave("defence", ...words.filter((word) => !damageTypeOf(word)));
  }
  traits.conditionImmune = [];
  for (const word of listed(system, "traits.ci")) {
    const condition = CONDITIONS.find((id) => id.startsWith(word.replace("fear", "fright")));
    if (condition) traits.conditionImmune.push(condition);
    else into.leave("defence", spaced(word));
  }
  const resistance = system.text("attributes.sr.formula").replace(/^0$/, "");
  into.leave(
    "defence",
    resistance && `SR ${resistance}`,
    ...["dr.custom", "eres.custom", "cres"].map((path) => system.text(`traits.${path}`)),
  );
  into.adjust("", parseInt(system.text("traits.fastHealing|traits.regen").slice(0, 4)), "regenerate");
}

function readSkills({ into }: Owner): void {
  const ranks: Record<string, number> = (into.traits.ranks = {});
  for (const [id, skill] of into.system.entries("skills")) {
    const ours = skillOf(id);
    // We have one Craft, Perform and Profession, which takes the best of its kinds.
    const [best, ...others] = [skill, ...skill.list("subSkills")]
      .filter((each) => each.is("rank"))
      .sort((a, b) => b.number("rank") - a.number("rank"));
    if (best && ours) ranks[ours] = within(best.number("rank"), 0, 100);
    into.leave(
      "skill",
      ...(ours || !best ? others : [best, ...others]).map((each) => `${each.text("name") || id} ${each.text("rank")}`),
    );
  }
  // Only the skills of the rules in play are counted, so this is no further rank.
  if (ranks.climb ?? ranks.swim) ranks.athletics = Math.max(ranks.climb ?? 0, ranks.swim ?? 0);
}

export function readTraits(owner: Owner): void {
  const { into, items, size } = owner;
  const { system, traits } = into;
  const race = items.find((item) => item.text("type") === "race");
  const racial = items.find((item) => item.text("type") === "class" && item.text("system.subType") === "racial");
  const creatureType = (
    racial?.text("name") ??
    race?.text("system.creatureType|system.creatureTypes.0|system.creatureTypes.value.0") ??
    ""
  ).toLowerCase();
  const challenge = system.number("details.cr.base", 1);
  Object.assign(traits, {
    ...{ creatureType, size: SIZES[within(size - 2, 0, SIZES.length - 1)] },
    body:
      system.text("attributes.hpAbility") === "cha"
        ? "undead"
        : isOneOf(["undead", "construct"], creatureType)
          ? creatureType
          : "living",
    speed: within(system.number("attributes.speed.land.base", race?.number("system.speeds.land", 30) ?? 30)),
    darkvision: within(system.number("traits.senses.dv.value|traits.senses.dv"), 0, 10_000),
    naturalArmour: within(system.number("attributes.naturalAC") + builtInto(owner, "nac"), 0, 100),
    // A third is stored as 0.3375, and a sixth as 0.1625.
    challenge:
      into.kind !== "npc"
        ? null
        : challenge > 0 && challenge < 1
          ? 1 / Math.min(8, Math.round(1 / challenge))
          : within(challenge),
    training: into.kind === "npc" ? [] : owner.weaponTraining,
  });
  const beyond = entryOf(BEYOND, String(size));
  for (const on of ["ac", "attack"]) into.adjust(on, beyond ?? 0);
  readDefences(owner);
  readSkills(owner);
  for (const id of ["fly", "swim", "climb", "burrow"]) {
    const feet = system.number(`attributes.speed.${id}.base`);
    if (feet) into.leave("movement", `${id} ${feet} ft`);
    if (!feet || (id !== "swim" && id !== "climb")) continue;
    into.adjust(id, 8);
    into.leave("athletics", `${id} ${feet} ft`);
  }
  const senses = Object.entries(SENSES).flatMap(([id, name]) =>
    system.at("traits.senses").is(`${id}.enabled|${id}.value|${id}`) ? name : [],
  );
  into.leave("senses", ...senses, system.text("traits.senses.custom"));
  into.leave("languages", ...listed(system, "traits.languages"), ...(race ? listed(race, "system.languages") : []));
  into.leave(
    "experience",
    system.is("details.xp.value") && into.kind === "character" ? system.text("details.xp.value") : "",
  );
  into.leave(
    "effect",
    ...system.words("conditions|attributes.conditions").map(spaced),
    ...into.source.list("effects").flatMap((each) => (each.is("disabled") ? [] : each.words("statuses").map(spaced))),
  );
}
