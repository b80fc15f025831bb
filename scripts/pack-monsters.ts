import { averageHitPoints, PLAIN_TRAITS } from "../module/engine/creature";
import type { ActorDraft, DraftType, ItemDraft } from "../module/engine/drafts";
import { ABILITIES } from "../module/engine/vocabulary";
import { creaturePicture } from "./pack-pictures";
import { itemFrom, paragraphs, type Row } from "./pack-rows";
import { rowNamed, rowsOf } from "./pack-sources";

const LISTS = { attacks: "weapon", armour: "armour", features: "feature", spells: "spell" } as const;

interface MonsterRow extends Partial<Record<keyof typeof LISTS, (string | Row)[]>> {
  name: string;
  /** A size and a creature type. */
  is: string;
  hd: string;
  scores: number[];
  notes?: string;
}

/** An attack whose name ends in a weapon's, such as a Heavy Club, is made with one. Any other can say `held`. */
function heldTerms(base: string, { name, properties = [] }: Row): object | undefined {
  const made = rowsOf(`${base}-weapons`).find((row) => ` ${name.replace(/ \(.*/, "")}`.endsWith(` ${row.name}`));
  if ((properties as string[]).includes("held")) return { equipped: true };
  if (!made || made.category === "natural") return undefined;
  // In Pathfinder a second hand changes the damage, which a monster's row states for itself.
  const grip =
    base === "fifth" && (made.properties as string[] | undefined)?.includes("two-handed") ? ["two-handed"] : [];
  return { equipped: true, properties: [...new Set([...(properties as string[]), ...grip, "held"])] };
}

/** An entry starts from the shared row that it names, or is `like`. An attack never does, and needs no hand. */
function carried(base: string, type: DraftType, entry: string | Row): ItemDraft {
  const { like, ...own }: Row = typeof entry === "string" ? { name: entry } : entry;
  if (type === "weapon")
    return itemFrom(type, { category: "natural", ...own, ...(!own.category && heldTerms(base, own)) });
  const packs = type === "feature" ? ["monster-traits"] : [type === "spell" ? "spells" : type];
  const shared = rowNamed((like as string | undefined) ?? own.name, ...packs.map((pack) => `${base}-${pack}`));
  if (!shared && (like || typeof entry === "string")) throw new Error(`There is no shared ${type} "${own.name}"`);
  const action = shared?.action && own.action ? { action: { ...shared.action, ...own.action } } : {};
  return itemFrom(type, { ...shared, ...(type === "armour" && { equipped: true }), ...own, ...action });
}

function monsterFrom(base: string, { name, is, hd, scores: listed, notes = "", ...row }: MonsterRow): ActorDraft {
  const [size, creatureType = ""] = is.split(" ");
  const [level = 1, hitDie = 8] = hd.split("d").map(Number);
  const scores = Object.fromEntries(ABILITIES.map((id, index) => [id, listed[index]]));
  const traits = Object.entries(row).filter(([key]) => !(key in LISTS));
  const [unknown] = traits.find(([key]) => !(key in PLAIN_TRAITS)) ?? [];
  if (unknown) throw new Error(`${name} has an unknown trait "${unknown}"`);

  const body = creatureType === "undead" || creatureType === "construct" ? creatureType : "living";
  const maxHp = averageHitPoints(level, hitDie, scores.con ?? 10);
  const system = { size, creatureType, body, level, hitDie, maxHp, scores, notes: paragraphs(notes) };
  return {
    name,
    type: "npc",
    img: creaturePicture("npc", name, creatureType),
    system: { ...system, ...Object.fromEntries(traits) } as ActorDraft["system"],
    items: Object.entries(LISTS).flatMap(([list, type]) =>
      (row[list as keyof typeof LISTS] ?? []).map((entry) => carried(base, type, entry)),
    ),
  };
}

export function readMonsters(pack: string): ActorDraft[] {
  return rowsOf(pack).map((row) => monsterFrom(pack.replace("-monsters", ""), row as unknown as MonsterRow));
}
