import { modifierOf, type Modifier } from "../../engine/modifiers";
import { landHit, plainBlow } from "../../engine/procedures/damage";
import type { Behaviour } from "../../engine/ruleset";
import type { Condition } from "../../engine/vocabulary";
import { expandConditions, type ConditionTable } from "../condition-table";

const ANY_SCORE = 1000;

const penalty = (by: number, ...on: string[]): Modifier[] => on.map((each) => modifierOf("bonus", each, `-${by}`));
const weakened = (by: number, ...on: string[]): Modifier[] => on.map((each) => modifierOf("score", each, `-${by}`));
const implies = (condition: Condition): Modifier => modifierOf("condition", condition);
const [offGuard, slowed, rooted] = [
  modifierOf("noDexterity"),
  modifierOf("halfSpeed"),
  modifierOf("speedLimit", "", "0"),
];
const idle = implies("incapacitated");

const TABLE: ConditionTable = {
  bleeding: [],
  blinded: [offGuard, slowed, ...penalty(2, "ac"), ...penalty(4, "str", "dex")],
  cowering: [idle, offGuard, ...penalty(2, "ac")],
  dazed: [idle],
  dazzled: penalty(1, "attack", "perception"),
  deafened: penalty(4, "initiative", "perception"),
  entangled: [slowed, ...penalty(2, "attack"), ...weakened(4, "dex")],
  exhausted: [slowed, ...weakened(4, "str", "dex"), implies("fatigued")],
  fatigued: weakened(2, "str", "dex"),
  "flat-footed": [offGuard],
  frightened: [implies("shaken")],
  grappled: [rooted, ...penalty(2, "attack"), ...weakened(4, "dex")],
  helpless: [idle, offGuard, rooted, ...weakened(ANY_SCORE, "dex")],
  invisible: [modifierOf("bonus", "attack", "2")],
  nauseated: [],
  panicked: [idle, implies("shaken")],
  paralyzed: [implies("helpless")],
  pinned: [offGuard, rooted, ...penalty(4, "ac")],
  prone: penalty(4, "melee"),
  shaken: penalty(2, "attack", "save", "check"),
  sickened: [...penalty(2, "attack", "save", "check"), modifierOf("damage", "attack", "-2")],
  staggered: [],
  stunned: [idle, offGuard, ...penalty(2, "ac")],
  unconscious: [implies("helpless")],
};

export const conditions: Behaviour = {
  conditions: Object.keys(TABLE) as Condition[],
  reads: {
    modifiers(draft, reader) {
      const { status, nonlethal, hp } = draft.creature.state;
      if (status !== "up")
        draft.modifiers.push({ ...implies("unconscious"), source: reader.source("down"), implied: true });
      else if (nonlethal && nonlethal >= hp)
        draft.modifiers.push({
          ...implies(nonlethal > hp ? "unconscious" : "staggered"),
          source: reader.source("nonlethal"),
        });
      expandConditions(draft, reader, TABLE);
    },
  },
  on: {
    turnStarted(creature, context) {
      const { bleeding } = creature.state.marks;
      if (!bleeding || creature.state.status === "dead") return;
      const amount = bleeding.value || 1;
      context.note(creature, "bleeds", { values: { amount }, open: true });
      landHit(context, creature, plainBlow(amount));
    },
    healingRouted({ target }, context) {
      context.mark(target, "bleeding", null, "conditionEnds", { label: "bleeding" });
    },
  },
};
