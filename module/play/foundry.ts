import type { RollMode } from "../engine/receipt";
// Where Foundry 13 and 14 differ, and where their types are narrower than they are. Casts on Foundry belong here.
import { renderInFocusedWindow } from "./detached-windows";

const SORT_STEP = 100_000;

export interface MenuEntry {
  label: string;
  icon: string;
  group: string;
  visible: (element: HTMLElement) => boolean;
  onClick: (element: HTMLElement) => void;
}

/** Foundry 14 renamed the keys of a context menu entry. */
export function menuEntry({ label, icon, group, visible, onClick }: MenuEntry): object {
  const shared = { icon: `<i class="fa-solid ${icon}"></i>`, group };
  if (game.release.generation < 14) return { ...shared, name: label, condition: visible, callback: onClick };
  return { ...shared, label, visible, onClick: (_event: Event, element: HTMLElement) => onClick(element) };
}

/** UUIDs arrive from macros and over the socket, and Foundry throws on some that it cannot look up at once. */
export function findDocument(uuid: string): unknown {
  return foundry.utils.fromUuidSync(uuid as `Actor.${string}`, { strict: false });
}

const isSaved = (actor: Actor.Implementation | undefined): actor is Actor.Stored => !!actor?.id;

/** The types of Foundry 14 let only a saved actor speak. With none it would take the selected token, which may be hidden. */
export function speakerFor(
  actor: Actor.Implementation | undefined,
  alias = actor?.tableName,
): Partial<ChatMessage.SpeakerData> {
  return isSaved(actor) ? ChatMessage.getSpeaker({ actor, alias }) : {};
}

/** For changes whose keys are worked out at run time. The data model still validates them. */
export async function updateDocument(
  document: Actor.Implementation | Item.Implementation,
  changes: object,
  options: object = {},
): Promise<void> {
  // An unlinked token's actor can lose an update that mixes items with other fields, so there the items go first.
  if ("items" in changes && "token" in document && document.token) {
    const { items, ...rest } = changes;
    await document.updateEmbeddedDocuments("Item", items as Item.UpdateData[]);
    return updateDocument(document, rest, options);
  }
  await (document as { update: (changes: object, options: object) => Promise<unknown> }).update(changes, {
    ...options,
  });
}

export function updateSystem(document: Actor.Implementation | Item.Implementation, system: object): Promise<void> {
  return updateDocument(document, { system });
}

/** They go after what the actor has, and keep any ids that they come with. */
export async function createItems(
  actor: Actor.Implementation,
  items: readonly object[],
): Promise<Item.Implementation[]> {
  const last = actor.items.contents.reduce((most, item) => Math.max(most, item.sort), 0);
  const sorted = items.map((item, index) => ({ ...structuredClone(item), sort: last + (index + 1) * SORT_STEP }));
  return actor.createEmbeddedDocuments("Item", sorted as Item.CreateData[], { keepId: true });
}

export async function createItem(
  actor: Actor.Implementation,
  data: Item.CreateData,
): Promise<Item.Implementation | null> {
  const [created] = await createItems(actor, [{ ...data, _id: foundry.utils.randomID() }]);
  return created ?? null;
}

export function loadDocument(uuid: string): Promise<Actor.Implementation | Item.Implementation | null> {
  return foundry.utils.fromUuid(uuid as `Actor.${string}`);
}

export async function importActor({ pack, id }: Actor.Implementation): Promise<void> {
  const from = game.packs.get(pack ?? "") as foundry.documents.collections.CompendiumCollection<"Actor">;
  await game.actors.importFromCompendium(from, id ?? "");
}

interface DiceSoNice {
  showForRoll: (
    roll: Roll,
    user: unknown,
    toAll: boolean,
    whisper: string[] | null,
    blind: boolean,
  ) => Promise<unknown>;
}

const getDiceSoNice = (): DiceSoNice | undefined => (game as { dice3d?: DiceSoNice }).dice3d;

export const hasDiceSoNice = (): boolean => !!getDiceSoNice();

/** Shows `roll` in 3D to the users in `audience`, or to all if it is empty. Resolves when the dice have landed. */
export function animateRoll(roll: Roll, audience: string[]): Promise<unknown> | undefined {
  const isBlind = audience.length > 0 && !audience.includes(game.user.id);
  return getDiceSoNice()?.showForRoll(roll, game.user, true, audience.length ? audience : null, isBlind);
}

const ROLL_MODES: Record<string, RollMode | undefined> = {
  gmroll: "gm",
  blindroll: "blind",
  selfroll: "self",
  gm: "gm",
  blind: "blind",
  self: "self",
};

/** This user's roll mode, unless it is a public one. Foundry 14 renamed the setting and its values. */
export function getRollMode(): RollMode | undefined {
  const key = game.release.generation < 14 ? "rollMode" : "messageMode";
  return ROLL_MODES[String(game.settings.get("core", key as "rollMode"))];
}

export function isChatShowing(): boolean {
  const { sidebar, chat } = ui;
  return !!chat.popout?.rendered || (sidebar.expanded && chat.active);
}

/** The stored overrides of an unlinked token. Reading `delta` or `actor` would build its actor. */
export const getStoredDelta = (token: TokenDocument.Implementation): { system?: object; items?: object[] } =>
  (token._source as { delta?: object | null }).delta ?? {};

/** A module may have put an older kind of sheet in place of ours, and `render(true)` opens either kind. */
export async function openSheet(document: { sheet: unknown } | null | undefined): Promise<void> {
  const sheet = document?.sheet;
  if (sheet instanceof foundry.applications.api.ApplicationV2) await renderInFocusedWindow(sheet);
  else await (sheet as { render: (force: true) => unknown } | null | undefined)?.render(true);
}

type NumberLimits = Partial<{ min: number; max: number; integer: boolean; nullable: boolean }>;

/** The options of the number field at a path such as `system.level`. */
export function numberLimits({ system }: Actor.Implementation | Item.Implementation, path: string): NumberLimits {
  const { schema } = system as unknown as {
    schema: { getField: (path: string) => { options: NumberLimits } | undefined };
  };
  return schema.getField(path.replace(/^system\./, ""))?.options ?? {};
}
