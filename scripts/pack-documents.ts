import { marked } from "marked";
import { readdirSync, readFileSync } from "node:fs";
import lang from "../lang/en.json" with { type: "json" };
import type { ActorDraft } from "../module/engine/drafts";
import type { AfflictionKind } from "../module/engine/log";
import { TOKEN_SPACES } from "../module/engine/vocabulary";
import { WOUND_TABLE } from "../module/rules/albion/grievous-wounds";
import { CATALOGUE } from "../module/rules/catalogue";
import { readCharacters } from "./pack-characters";
import { readMonsters } from "./pack-monsters";
import { itemPicture } from "./pack-pictures";
import { idOf, readPackSource } from "./pack-sources";

const RULE_PAGES = new URL("../docs/rules/", import.meta.url);
const { Affliction, Term, WoundTable } = lang.HARDTACK;

export interface PackDocument {
  _id: string;
  _key: string;
}

function item(_id: string, data: object): PackDocument {
  return { _id, _key: `!items!${_id}`, ...data };
}

function actor(pack: string, draft: ActorDraft): PackDocument {
  const { name, type, img, system } = draft;
  const _id = idOf(pack, name);
  const items = draft.items.map((each, index) => {
    const id = each._id ?? idOf(pack, name, each.type, each.name);
    return { ...each, _id: id, _key: `!actors.items!${_id}.${id}`, sort: index };
  });
  const [friendly, squares] = [type === "character", TOKEN_SPACES[system.size ?? "medium"]];
  const prototypeToken = {
    ...{ name, texture: { src: img }, width: squares, height: squares },
    ...{ actorLink: friendly, disposition: friendly ? 1 : -1 },
  };
  return { _id, _key: `!actors!${_id}`, ...{ ...draft, items, prototypeToken } };
}

/** The same afflictions that the rules give, for a GM to hand out. */
function afflictions(pack: string): PackDocument[] {
  const given = CATALOGUE.flatMap(({ packs, afflictions = {} }) =>
    packs?.affliction === pack ? Object.entries(afflictions) : [],
  );
  return given.map(([id, terms]) => {
    const kind = id as AfflictionKind;
    const system = { ...terms, kind, description: `<p>${Affliction[kind]}</p>` };
    const img = itemPicture("affliction", Term[kind]);
    return item(idOf(pack, kind), { name: Term[kind], type: "affliction", img, system });
  });
}

function woundTable(pack: string): PackDocument {
  const _id = idOf(pack, "wounds");
  const results = WOUND_TABLE.map(([result, highest], index) => {
    const lowest = (WOUND_TABLE[index - 1]?.[1] ?? 0) + 1;
    const text = result === "winded" || result === "adrenaline" ? WoundTable[result] : Affliction[result];
    const id = idOf(pack, result);
    const odds = { range: [lowest, highest], weight: highest - lowest + 1 };
    return {
      _id: id,
      _key: `!tables.results!${_id}.${id}`,
      type: "text",
      name: Term[result],
      description: `<p>${text}</p>`,
      ...odds,
    };
  });
  const table = { name: WoundTable.name, img: "icons/svg/blood.svg", formula: "1d100", replacement: true, results };
  return { _id, _key: `!tables!${_id}`, ...table };
}

/** A journal for each of the manual's rule pages, with a page for each of its sections. */
function journal(pack: string, file: string): PackDocument {
  const _id = idOf(pack, file);
  // Links between the manual's files would lead nowhere inside Foundry.
  const markdown = readFileSync(new URL(file, RULE_PAGES), "utf8").replace(/\[([^\]]+)\]\([^)]+\)/g, "$1");
  const pages = markdown
    .split(/^##? /m)
    .slice(1)
    .map((section, index) => {
      const [name = "", ...lines] = section.split(/\r?\n/);
      const id = idOf(pack, file, name);
      const text = { format: 1, content: marked.parse(lines.join("\n"), { async: false }) };
      return { _id: id, _key: `!journal.pages!${_id}.${id}`, type: "text", name, text, sort: index };
    });
  return { _id, _key: `!journal!${_id}`, ...{ name: pages[0]?.name, pages } };
}

export function documentsOf({ name, type }: { name: string; type: string }): PackDocument[] {
  if (type === "JournalEntry") return readdirSync(RULE_PAGES).map((file) => journal(name, file));
  if (type === "RollTable") return [woundTable(name)];
  if (type === "Actor")
    return (name.endsWith("monsters") ? readMonsters : readCharacters)(name).map((draft) => actor(name, draft));
  const given = afflictions(name);
  return given.length ? given : readPackSource(name).map(({ id, ...data }) => item(id, data));
}
