import { matching, modifierOf } from "../../engine/modifiers";
import { inflict } from "../../engine/procedures/condition";
import { edgesFrom } from "../../engine/procedures/d20";
import { aimsAtThing } from "../../engine/procedures/attack";
import type { Behaviour } from "../../engine/ruleset";
import type { Attack } from "../../engine/stages";
import { DAMAGE_TYPES, type Condition } from "../../engine/vocabulary";
import { expandConditions, type ConditionTable } from "../condition-table";

const exposed = modifierOf("advantage", "attacked");
const hampered = modifierOf("disadvantage", "attack");
const rooted = modifierOf("speedLimit", "", "0");
const atMercy = modifierOf("critical", "attacked-near");
const helpless = [
  modifierOf("condition", "incapacitated"),
  rooted,
  exposed,
  modifierOf("fail", "str-save"),
  modifierOf("fail", "dex-save"),
];
const unsteady = [hampered, modifierOf("disadvantage", "check")];

const TABLE: ConditionTable = {
  blinded: [hampered, exposed],
  charmed: [],
  deafened: [],
  frightened: unsteady,
  grappled: [rooted],
  incapacitated: [],
  invisible: [modifierOf("advantage", "attack"), modifierOf("disadvantage", "attacked")],
  paralyzed: [...helpless, atMercy],
  petrified: [...helpless, modifierOf("immune", "poison"), ...DAMAGE_TYPES.map((type) => modifierOf("resist", type))],
  poisoned: unsteady,
  prone: [
    hampered,
    modifierOf("advantage", "attacked-near"),
    modifierOf("disadvantage", "attacked-far"),
    modifierOf("halfSpeed"),
  ],
  restrained: [rooted, hampered, exposed, modifierOf("disadvantage", "dex-save")],
  stunned: helpless,
  unconscious: [...helpless, atMercy, modifierOf("condition", "prone")],
  netted: [modifierOf("condition", "restrained")],
  mounted: [],
  supported: [],
};

const tagsAgainst = ({ distance }: Attack): string[] => ["attacked", distance <= 5 ? "attacked-near" : "attacked-far"];

export const conditions: Behaviour = {
  conditions: Object.keys(TABLE) as Condition[],
  reads: {
    modifiers(draft, reader) {
      const { status, marks } = draft.creature.state;
      // The winded are down but awake.
      const down =
        status === "stable" && marks.winded
          ? [modifierOf("condition", "prone"), modifierOf("speedLimit", "", "5")]
          : [modifierOf("condition", "unconscious")];
      if (status !== "up")
        draft.modifiers.push(...down.map((each) => ({ ...each, source: reader.source("down"), implied: true })));
      expandConditions(draft, reader, TABLE);
    },
  },
  on: {
    attackDeclared(attack, context) {
      const { attacker, target, test, command } = attack;
      if (attacker.state.marks.charmed?.about === target.id)
        context.limit("charmedBy", { name: attacker.name, target: target.name });
      const edges = aimsAtThing(command) ? [] : edgesFrom(context.figures(target).modifiers, tagsAgainst(attack));
      test.edges.push(...edges.map((edge) => ({ ...edge, theirs: true as const })));
    },
    attackImproved(attack, context) {
      const sources = matching(context.figures(attack.target).modifiers, "critical", tagsAgainst(attack)).map(
        ({ source }) => source,
      );
      if (attack.critical || aimsAtThing(attack.command) || !sources.length) return;
      attack.critical = true;
      context.note(attack.target, "helplessCritical", { sources, open: true });
    },
    woke({ creature, effortless }, context) {
      // Outside a fight, nobody counts the moment that it takes to stand.
      if (creature.turn && !effortless && !creature.state.marks.prone) inflict(context, creature, "prone");
    },
  },
};
