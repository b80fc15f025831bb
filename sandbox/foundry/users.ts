import { HOTBAR_SLOTS, hotbarKey, settingOperation } from "../shared/protocol";
import { SEATS, type Seat } from "../shared/seats";
import { byId } from "../shared/world";
import type { Actor } from "./actor";
import type { Token } from "./canvas";
import { Collection } from "./collection";
import { requestWrite, session } from "./connection";
import type { Macro } from "./macro";
import { collections } from "./world";

export class User {
  readonly id: string;
  readonly name: string;
  readonly isGM: boolean;
  readonly targets = new Set<Token>();
  active: boolean;

  constructor({ id, name, isGM }: Seat) {
    this.id = id;
    this.name = name;
    this.isGM = isGM;
    this.active = session.activeUserIds.includes(id);
  }

  get isSelf(): boolean {
    return this.id === session.userId;
  }

  get isActiveGM(): boolean {
    return users.activeGM === this;
  }

  get character(): Actor | null {
    return collections.Actor.get(session.characters[this.id]) ?? null;
  }

  /** Macro ids by slot. */
  get hotbar(): Record<number, string> {
    const slots = HOTBAR_SLOTS.map((slot) => {
      const stored = byId(session.world.Setting, hotbarKey(this.id, slot));
      return [slot, stored && (JSON.parse(String(stored.value)) as string | null)] as const;
    });
    return Object.fromEntries(slots.flatMap(([slot, id]) => (id ? [[slot, id]] : [])));
  }

  async assignHotbarMacro(macro: Macro | null, slotNumber: number | string): Promise<this> {
    const slot = Number(slotNumber);
    if (macro !== null && !collections.Macro.has(macro.id ?? ""))
      throw new Error("A slot takes a stored macro or null.");
    if (!HOTBAR_SLOTS.includes(slot)) throw new Error("The practice table's hotbar has slots 1 to 10.");
    await requestWrite(settingOperation(hotbarKey(this.id, slot), macro?.id ?? null));
    return this;
  }
}

class Users extends Collection<User> {
  get activeGM(): User | null {
    return this.find((user) => user.active && user.isGM) ?? null;
  }
}

export const users = new Users();
for (const seat of SEATS) users.set(seat.id, new User(seat));

export const currentUser = users.get(session.userId) as User;
