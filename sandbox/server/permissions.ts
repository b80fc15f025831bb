import { asData, type Data } from "../shared/objects";
import { HOTBAR_SLOTS, hotbarKey } from "../shared/protocol";
import type { Seat } from "../shared/seats";
import { byId, locate, siblings, type Operation, type Stored, type World } from "../shared/world";

export const OWNER = 3;

function owns(user: Seat, document: Data | undefined): boolean {
  const ownership = asData(document?.ownership);
  return (ownership[user.id] ?? ownership.default) === OWNER;
}

export function mayWrite(world: World, user: Seat, operation: Operation, entry: Stored): boolean {
  if (user.isGM) return true;
  const { action, documentName, parentUuid } = operation;
  const existing = byId(siblings(world, parentUuid, documentName), entry._id);
  if (documentName === "Setting") return HOTBAR_SLOTS.some((slot) => entry._id === hotbarKey(user.id, slot));
  if (documentName === "ChatMessage" || documentName === "Macro") {
    if (existing && existing.author !== user.id && !owns(user, existing)) return false;
    return entry.author === user.id || (action !== "create" && !("author" in entry));
  }
  if (parentUuid?.split(".").at(-2) === "Actor") return owns(user, locate(world, parentUuid));
  if (action !== "update" || "ownership" in entry) return false;
  if (documentName === "Token") return owns(user, byId(world.Actor, existing?.actorId));
  return (documentName === "Actor" || documentName === "Item") && owns(user, existing);
}
