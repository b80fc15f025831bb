import type { CommandOf } from "../../engine/command";
import type { Context } from "../../engine/context";
import { scoreModifier, type Creature } from "../../engine/creature";
import { sum, type Term } from "../../engine/log";
import { actor, spend } from "../../engine/procedures/actions";
import { rollCheck } from "../../engine/procedures/check";
import { diceOf, rollLine } from "../../engine/procedures/dice";
import { healOne } from "../../engine/procedures/heal";
import { isKnownDead, setStatus, settle } from "../../engine/procedures/status";
import { drawFrom, totalOf } from "../../engine/procedures/supplies";
import type { Rule } from "../../engine/ruleset";
import { DAY } from "../../engine/vocabulary";

type Treatment = CommandOf<"firstAid" | "treatWounds">;

function patientOf(context: Context, { to }: Treatment): Creature {
  const patient = context.creature(to);
  if (isKnownDead(context, patient)) context.refuse("nothingToTreat", { name: patient.name });
  return patient;
}

function openKit(context: Context, healer: Creature, uses: number): void {
  if (!healer.countsSupplies) return;
  if (totalOf(healer, "kit") < uses) context.limit("noKit", { name: healer.name, uses });
  drawFrom(context, healer, "kit", uses);
}

/** Spends the kit and makes the check. Gives what the healer adds, or nothing if they fail. */
function attempt(context: Context, command: Treatment, dc: number, uses: number): Term[] | undefined {
  const healer = actor(context, command.by);
  const skill = "heal" in context.ruleset.tests ? "heal" : "medicine";
  const trained = skill === "heal" ? healer.ranks.heal : healer.proficient.includes(skill);
  if (command.check === undefined && command.do === "firstAid" && !trained)
    context.limit("needsRank", { name: healer.name, label: skill });
  openKit(context, healer, uses);
  const total = command.check ?? rollCheck(context, healer, skill, dc, command);
  if (command.check !== undefined)
    context.note(healer, total >= dc ? "passed" : "failed", { values: { dc }, open: true });
  const wisdom = scoreModifier(context.figures(healer).scores.wis);
  return total < dc ? undefined : total >= dc + 5 && wisdom > 0 ? [context.term("wis", wisdom)] : [];
}

function steady(context: Context, patient: Creature): void {
  context.mark(patient, "bleeding", null, "conditionEnds", { label: "bleeding" });
  if (patient.state.status === "dying") setStatus(context, patient, "stable", "tended");
}

export const firstAid: Rule = {
  id: "first-aid",
  on: {
    rested({ creature, kind }, context) {
      if (kind !== "recovery") context.mark(creature, "aided", null);
    },
  },
  performs: {
    firstAid(context, command) {
      const patient = patientOf(context, command);
      const { marks, status } = patient.state;
      const isUrgent = !!marks.bleeding || status !== "up";
      const isHurt = patient.state.hp < context.max(patient, "hp") || patient.state.nonlethal > 0;
      if (!isHurt && !isUrgent) context.refuse("unhurt", { name: patient.name });
      if (marks.aided && !isUrgent) context.limit("alreadyAided", { name: patient.name });
      spend(context, context.creature(command.by), "action");
      const extra = attempt(context, command, 15, 1);
      if (!extra) return;
      if (isHurt && (!marks.aided || command.granted)) {
        const die = rollLine(context, patient, { ...context.source("dice"), formula: diceOf(1, 6) });
        const terms = [die, context.term("halfLevel", Math.floor(patient.level / 2)), ...extra];
        context.note(null, "healingGiven", {
          values: { total: sum(terms) },
          ...(patient.kind === "character" && { terms }),
        });
        context.mark(patient, "aided", {});
        healOne(context, patient, sum(terms), { mundane: true });
      }
      steady(context, patient);
    },
  },
};

const noteWound = (context: Context, creature: Creature): void =>
  context.set(creature, "lastWounded", context.time, "noted", { quiet: true });

export const treatWounds: Rule = {
  id: "treat-wounds",
  needs: ["wound-points"],
  on: {
    damageLanded({ target, direct, over }, context) {
      if (direct + over && context.hasPool(target, "woundPoints")) noteWound(context, target);
    },
    deathSave({ creature }, context) {
      if (context.ruleset.has("dying-check") && creature.state.status === "dying") noteWound(context, creature);
    },
    adjusted({ creature, pool, by }, context) {
      if (pool === "woundPoints" && by < 0) noteWound(context, creature);
    },
    rested({ creature, kind }, context) {
      if (kind === "long") context.mark(creature, "treated", null);
    },
  },
  performs: {
    treatWounds(context, command) {
      const patient = patientOf(context, command);
      const { name, state, level, turn } = patient;
      if (state.woundPoints >= context.max(patient, "woundPoints")) context.refuse("nothingToTreat", { name });
      if (turn) context.limit("inFight", { name });
      if (state.marks.treated) context.limit("alreadyTreated", { name });
      if (context.time - (state.lastWounded ?? context.time) > DAY) context.limit("woundsTooOld", { name });
      const extra = attempt(context, command, 20, 2);
      if (!extra || state.status === "dead") return;
      const terms = [context.term("level", 2 * Math.max(1, Math.floor(level / 2))), ...extra];
      context.note(null, "healingGiven", { values: { total: sum(terms) } });
      context.shift(patient, "woundPoints", sum(terms), "woundsTreated", { terms });
      context.mark(patient, "treated", {});
      settle(context, patient);
      steady(context, patient);
    },
  },
};
