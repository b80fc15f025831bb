import { actionOf } from "../applications/creature/use-item";
import { findDocument } from "../play/foundry";

/**
 * A monster's item goes by its name, so that one macro serves every goblin. `event` is the browser's current one, unless
 * Foundry gives the macro its own.
 */
function commandFor({ id, name, type }: Item.Implementation, actor: Actor.Implementation): string {
  const quoted = JSON.stringify;
  return actor.type === "npc"
    ? `game.hardtack.use(${quoted(name)}, { type: ${quoted(type)}, event });`
    : `game.hardtack.use(${quoted(id)}, { by: ${quoted(actor.uuid)}, event });`;
}

async function assignMacro({ name, img }: Item.Implementation, command: string, slot: number): Promise<void> {
  const macro =
    game.macros.find((each) => each.isAuthor && each.name === name && each.command === command) ??
    (await Macro.create({ name, img, command, type: "script" }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}

const isItem = (document: unknown): document is Item.Implementation => document instanceof CONFIG.Item.documentClass;

/** False takes the drop from Foundry, whose own macro for an item only opens its sheet. Foundry 14 passes `slot` as a string. */
export function dropOnHotbar(_hotbar: unknown, data: object, slot: number | string): boolean {
  const item = "uuid" in data && typeof data.uuid === "string" && findDocument(data.uuid);
  if (!isItem(item) || !item.actor?.isCreature || !actionOf(item.gear)) return true;
  void assignMacro(item, commandFor(item, item.actor), Number(slot));
  return false;
}
