import type { Systems } from "../../engine/items";
import { levelsByClass } from "../../engine/powers";
import type { Ruleset } from "../../engine/ruleset";
import { activeRules } from "../../play/settings";
import { challengeText, say, signed } from "../../play/words";

export const KINDS = [
  "weapon",
  "armour",
  "supply",
  "spell",
  "feature",
  "class",
  "origin",
  "affliction",
  "npc",
  "character",
] as const;
export type Kind = (typeof KINDS)[number];

export const FILTERS = ["level", "challenge", "property", "list", "creatureType"] as const;

type Indexed = Partial<
  Pick<Systems["spell"], "level" | "lists"> & Pick<Systems["weapon"], "properties" | "strikes">
> & {
  challenge?: number | null;
  creatureType?: string;
  ac?: number;
  category?: string;
  resist?: string[];
};
const FIELDS = ["level", "lists", "properties", "strikes", "challenge", "creatureType", "ac", "category", "resist"].map(
  (name) => `system.${name}`,
);

export interface Entry {
  uuid: string;
  name: string;
  img: string;
  about: string;
  /** What it answers to in each filter, with the words for that. */
  facets: Partial<Record<(typeof FILTERS)[number], Record<string, string>>>;
}

/** A pack that this user may not see, such as the monsters for a player, is left out. */
export function packsOf(ruleset: Ruleset, kind: Kind): foundry.documents.collections.CompendiumCollection.Any[] {
  return ruleset.packsOf(kind).flatMap((name) => {
    const pack = game.packs.get(`hardtack.${name}`);
    return pack?.visible ? pack : [];
  });
}

function facetsOf(
  kind: Kind,
  { level = 0, lists = [], properties = [], challenge, creatureType = "" }: Indexed,
): Entry["facets"] {
  const labelled = <Id extends string>(
    ids: readonly Id[],
    label: (id: Id) => string = String,
  ): Record<string, string> => Object.fromEntries(ids.map((id) => [id, label(id)]));
  if (kind === "weapon") return { property: labelled(properties, (id) => say(`Property.${id}`)) };
  if (kind === "spell")
    return {
      level: { [level]: say(level ? "Magic.level" : "Magic.cantrips", { level }) },
      list: labelled([...levelsByClass({ lists, level }).keys()]),
    };
  if (kind !== "npc") return {};
  const rating = challenge ?? 0;
  return {
    challenge: { [rating]: say("Browser.rated", { text: challengeText(rating) }) },
    creatureType: labelled([creatureType]),
  };
}

const armourFacts = ({ ac = 0, category, resist = [] }: Indexed): string[] => [
  `${say("Sheet.ac")} ${category === "shield" ? signed(ac) : ac}`,
  ...resist.map((type) => say("Sheet.resists", { type })),
];

export async function entriesOf(kind: Kind): Promise<Entry[]> {
  const indexes = await Promise.all(
    packsOf(activeRules(), kind).map((pack) => pack.getIndex({ fields: FIELDS } as object)),
  );
  const rows = indexes.flatMap((index) => [...index]) as unknown as (Entry & { system?: Indexed })[];
  const entries = rows.map(({ uuid, name, img, system = {} }) => {
    const facets = facetsOf(kind, system);
    const strikes = (system.strikes ?? []).map(({ formula, type }) => say("Magic.damage", { dice: formula, type }));
    const armour = kind === "armour" ? armourFacts(system) : [];
    const about = [...strikes, ...armour, ...Object.values(facets).flatMap((facet) => Object.values(facet))].join(
      " · ",
    );
    return { uuid, name, img, facets, about };
  });
  return entries.sort((a, b) => a.name.localeCompare(b.name));
}

/** The filters that these entries answer to, each with its choices in order. */
export function filtersOf(entries: readonly Entry[]): object[] {
  return FILTERS.flatMap((id) => {
    const choices = Object.entries(
      Object.assign({}, ...entries.map(({ facets }) => facets[id])) as Record<string, string>,
    )
      .sort(([a], [b]) => Number(a) - Number(b) || a.localeCompare(b))
      .map(([value, label]) => ({ value, label }));
    return choices.length ? { id, label: say(`Browser.${id}`), choices } : [];
  });
}
