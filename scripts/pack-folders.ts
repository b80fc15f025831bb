// Groups the entries of a compendium pack into Folder documents.
import type { ActorDraft, ItemDraft } from "../module/engine/drafts";
import type { Systems } from "../module/engine/items";
import type { PackDocument } from "./pack-documents";
import { idOf, readSourceFiles } from "./pack-sources";

/** Foundry's own spacing of sort values. */
const SORT_SPACING = 100_000;

const AMMUNITION = ["arrow", "bolt", "bullet", "needle"];
const ACTIVATION_FOLDERS: Record<string, string> = {
  standard: "Actions",
  bonus: "Bonus Actions",
  reaction: "Reactions",
  legendary: "Legendary Actions",
};
/** The source files whose folder is not simply their name in title case. */
const FILE_FOLDERS: Record<string, string> = {
  common: "General",
  origins: "Ancestries and Backgrounds",
  races: "Ancestries and Backgrounds",
  shared: "Multiple Classes",
};

const formatTitle = (text: string): string =>
  text.replaceAll("-", " ").replace(/\b(?!and\b)[a-z]/g, (letter) => letter.toUpperCase());

/** Returns the folder for the source file that defines `entryName`, or undefined if `pack` has only one file. */
function getFileFolder(pack: string, entryName: string): string | undefined {
  const files = readSourceFiles(pack);
  const stem = files.find(({ rows }) => rows.some(({ name }) => name === entryName))?.stem;
  return stem && files.length > 1 ? (FILE_FOLDERS[stem] ?? formatTitle(stem)) : undefined;
}

function getSupplyFolder(pack: string, name: string, { use, magical }: Systems["supply"]): string {
  if (AMMUNITION.includes(use)) return "Ammunition";
  if (use === "potion") return "Potions";
  return magical ? "Magic Items" : (getFileFolder(pack, name) ?? "Adventuring Gear");
}

function getFolderName(pack: string, entry: ItemDraft | ActorDraft): string | undefined {
  switch (entry.type) {
    case "npc":
      return formatTitle(entry.system.creatureType ?? "");
    case "spell":
      return entry.system.level === 0 ? "Cantrips" : `Level ${entry.system.level}`;
    case "weapon":
      return `${formatTitle(entry.system.category)} ${entry.system.ranged ? "Ranged" : "Melee"}`;
    case "armour":
      return entry.system.category === "shield" ? "Shields" : `${formatTitle(entry.system.category)} Armour`;
    case "origin":
      return entry.system.kind === "ancestry" ? "Ancestries" : "Backgrounds";
    case "feature":
      return getFileFolder(pack, entry.name) ?? ACTIVATION_FOLDERS[entry.system.action.casting] ?? "Traits";
    case "supply":
      return getSupplyFolder(pack, entry.name, entry.system);
    default:
      return undefined;
  }
}

/** Returns `entries` with `folder` set, followed by the folders. A pack that would have only one folder gets none. */
export function addFolders(pack: { name: string; type: string }, entries: PackDocument[]): PackDocument[] {
  const entryFolders = entries.map((entry) => getFolderName(pack.name, entry as PackDocument & ItemDraft));
  const folderNames = [...new Set(entryFolders)].flatMap((name) => name || []).sort();
  if (folderNames.length < 2) return entries;
  const getFolderId = (name: string): string => idOf("folder", pack.name, name);
  const folders = folderNames.map((name, index) => {
    const _id = getFolderId(name);
    const sort = (index + 1) * SORT_SPACING;
    return { _id, _key: `!folders!${_id}`, name, type: pack.type, folder: null, sorting: "a", sort };
  });
  const assignedEntries = entries.map((entry, index) => {
    const name = entryFolders[index];
    return { ...entry, folder: name ? getFolderId(name) : null };
  });
  return [...assignedEntries, ...folders];
}
