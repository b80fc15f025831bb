import { ABSTINENCE, periodOf } from "../engine/affliction";
import { derive } from "../engine/derive";
import type { Gear } from "../engine/items";
import { inTheWay } from "../engine/hands";
import { updateSystem } from "../play/foundry";
import { activeRules } from "../play/settings";
import { gearOf, snapshot } from "../play/snapshot";
import { PLAIN_PICTURES } from "./pictures";

/** The items that `actor` must unequip to equip `gear`. */
export function getDisplacedItems(actor: Actor.Implementation, gear: Gear): Gear[] {
  return inTheWay(gear, gearOf(actor), derive(activeRules(), snapshot(actor)).grip.hands);
}

export class HardtackItem<SubType extends Item.SubType = Item.SubType> extends Item<SubType> {
  static override getDefaultArtwork(data?: Item.CreateData): Item.GetDefaultArtworkReturn {
    return { img: PLAIN_PICTURES[data?.type ?? ""] ?? "icons/svg/item-bag.svg" };
  }

  /** The item as the engine reads it. Nothing for a type that a module has added. */
  get gear(): Gear | undefined {
    const { id, name, type, system } = this as Item.Implementation;
    return type in PLAIN_PICTURES ? ({ id: id ?? "", name, type, system } as Gear) : undefined;
  }

  /** Wields, wears or switches it on, putting away whatever is in the way; or the reverse. */
  async toggleEquipped(): Promise<void> {
    const { actor, gear } = this;
    if (!actor || !gear || !("equipped" in gear.system)) return;
    const equipped = !gear.system.equipped;
    await actor.updateEmbeddedDocuments("Item", [
      { _id: gear.id, system: { equipped } },
      ...(equipped ? getDisplacedItems(actor, gear) : []).map(({ id }) => ({ _id: id, system: { equipped: false } })),
    ]);
  }

  /** Starts or stops the clock of an affliction that was added or edited by hand. */
  async windClock(): Promise<void> {
    const { actor, gear } = this;
    if (!actor || gear?.type !== "affliction") return;
    const { system } = gear;
    const [now, period] = [game.time.worldTime, periodOf(system)];
    const nextTick = period && (system.nextTick ?? now + period);
    const abstaining = system.cure === "abstinence" ? now + ABSTINENCE : null;
    const nextRecovery = system.stage ? (system.nextRecovery ?? abstaining) : null;
    if (nextTick !== system.nextTick || nextRecovery !== system.nextRecovery)
      await updateSystem(this, { nextTick, nextRecovery });
  }
}
