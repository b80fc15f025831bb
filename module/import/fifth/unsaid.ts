// What dnd5e has no field for, and leaves to its users and the description.
import { modifierOf } from "../../engine/modifiers";
import { needsAttack, type SpellTerms } from "../../engine/spell";
import { entryOf, type Field } from "../field";
import { nameOf } from "../prose";
import { identifierOf, type Owner } from "./owner";

const REVIVES = /^(revivify|raise-dead|reincarnate|(true-)?resurrection)$/;
/** Their save is for an attacker or the unwilling, and not for the friend that they are cast on. */
const BOONS = /^(sanctuary|holy-aura|enlarge-reduce|levitate|seeming)$/;
const KNOWN: Record<string, Partial<SpellTerms>> = {
  "spare-the-dying": { effect: "stabilise", formula: "", modifiers: [] },
  goodberry: { effect: "none", formula: "" },
  "action-surge": { effect: "action", aim: "personal" },
  "uncanny-dodge": { casting: "reaction", aim: "personal", modifiers: [modifierOf("halveHit", "attack")] },
};

/** Gives the first sentence that fits every pattern. */
type Finder = (...patterns: RegExp[]) => string | undefined;

function againOf(terms: SpellTerms, find: Finder, isOnSelf: boolean): SpellTerms["again"] {
  if (find(/\benters (the|it|that)|(starts|ends) its turn (there|in the|inside|within)/)) return "free";
  if (isOnSelf && needsAttack(terms)) return "standard";
  const repeat = find(/you can/, /\baction/, /again\b|repeat|a new|another creature/);
  if (repeat) return repeat.includes("bonus action") ? "bonus" : "standard";
  return terms.aim === "area" && terms.effect === "damage" && terms.concentration ? "free" : null;
}

export function addUnsaid({ into }: Owner, item: Field, terms: SpellTerms, isOnSelf: boolean): void {
  const id = identifierOf(item);
  const text = item.text("system.description.value").slice(0, 5000).toLowerCase();
  const sentences = text
    .replace(/<[^<>]*>/g, " ")
    .replaceAll("[[/save", "save")
    .split(/\.\s/);
  const find: Finder = (...patterns) => sentences.find((each) => patterns.every((pattern) => pattern.test(each)));
  const byHand = (): void => into.leave("byHand", nameOf(item));
  const isSpell = item.text("type") === "spell";

  Object.assign(terms, structuredClone(entryOf(KNOWN, id)));
  if (isSpell && REVIVES.test(id)) {
    // Ours gives back 1 hit point, and the greater spells do more.
    if (terms.effect !== "heal") byHand();
    Object.assign(terms, { effect: "revive", formula: "", modifiers: [] });
  }
  if (isSpell && BOONS.test(id)) {
    byHand();
    Object.assign(terms, { save: null, harmful: false });
  }
  terms.livingOnly = /no effect on (undead|constructs)/.test(text);
  if (find(/once before the spell ends|the next (weapon )?attack roll/)) {
    if (terms.modifiers.length) terms.once = true;
    else byHand();
  }

  const isLasting = /minute|hour|day|permanent/.test(terms.lasts) || (terms.count ?? 0) > 1;
  const repeat = terms.save && find(/\bsav/, /end of (each|its turn|its next turn.*repeat)/);
  // A save to end what the file does not lay on, or one that is repeated only once.
  if (repeat && (!isLasting || repeat.includes("next turn"))) byHand();
  if (!isLasting) return;
  terms.repeatSave = !!repeat;
  if (isSpell && terms.harmful) terms.again = againOf(terms, find, isOnSelf);
  if (isSpell && terms.effect === "damage" && !terms.again) byHand();
}
