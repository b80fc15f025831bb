import { castingOf } from "../../engine/casting";
import { derive } from "../../engine/derive";
import type { GearOf } from "../../engine/items";
import { levelsByClass, spellOf } from "../../engine/powers";
import { METAMAGIC, NO_POWER, type Metamagic } from "../../engine/spell";
import { createItem } from "../../play/foundry";
import { activeRules } from "../../play/settings";
import { snapshot } from "../../play/snapshot";
import { refuse } from "../../play/submit";
import { say } from "../../play/words";
import { brewingFault } from "../../rules/underdark/move-potions";
import { optionsOf } from "../forms";
import { field, Prompt, refuseInteger } from "./prompt";

const WAND = { charges: 50, highestLevel: 4 };

/** Makes a potion, an oil or a wand of a spell. The time and the gold are the table's. */
export function promptBottle(actor: Actor.Implementation, { name, system }: GearOf<"spell">): void {
  const figures = derive(activeRules(), snapshot(actor));
  const casterLevel = castingOf(activeRules(), figures, { ...NO_POWER, classes: [...levelsByClass(system).keys()] })
    .scope.level;
  Prompt.open({
    title: say("Magic.bottle"),
    button: say("Magic.make"),
    fields: [
      field("select", "use", "Gear.use", { options: optionsOf(["potion", "oil", "wand"], "Use") }),
      field("number", "level", "Gear.casterLevel", { value: casterLevel }),
    ],
    async send({ use = "potion", level = "" }) {
      const isWand = use === "wand";
      const key = isWand ? system.level > WAND.highestLevel && "wandLevel" : brewingFault(system);
      if (key) return refuse({ key, values: { item: name } });
      if (!Number.isInteger(level) || Number(level) < 1 || Number(level) > casterLevel)
        return refuseInteger("Gear.casterLevel", level, 1, casterLevel);
      const made = {
        use,
        casterLevel: level,
        spell: spellOf(name, system),
        magical: true,
        quantity: isWand ? WAND.charges : 1,
      };
      const title = say("Magic.of", { use: say(`Use.${use as "oil"}`), name });
      await createItem(actor, { type: "supply", name: title, system: made });
      return undefined;
    },
  });
}

export function promptComponent(actor: Actor.Implementation): void {
  Prompt.open({
    title: say("Magic.craft"),
    button: say("Magic.make"),
    fields: [field("select", "feat", "Gear.feat", { options: optionsOf(METAMAGIC, "Term"), wide: true })],
    async send(entered) {
      const feat = entered.feat as Metamagic;
      await createItem(actor, {
        type: "supply",
        name: say("Magic.component", { label: feat }),
        system: { use: "component", feat },
      });
      return undefined;
    },
  });
}
