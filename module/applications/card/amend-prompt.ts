import { isLevelledSpell } from "../../engine/casting";
import { amountsOf, type Command, type CommandOf } from "../../engine/command";
import type { QuestionKey, TermKey } from "../../engine/log";
import { rulingOn } from "../../engine/procedures/blows";
import { OCCURRENCES_PER_BLOW, type Answers } from "../../engine/questions";
import type { Receipt } from "../../engine/receipt";
import { isOneOf } from "../../engine/vocabulary";
import { candidates, withFacts } from "../../play/facts";
import { activeRules } from "../../play/settings";
import { actOnCard } from "../../play/submit";
import { numberNamesakes } from "../../play/visible-log";
import { say } from "../../play/words";
import { OWN_FACTORS, PARTY_FACTORS, type Factor } from "../../rules/albion/camp-score";
import { field, Prompt, type Entered, type Field } from "../prompts/prompt";

const MULTI_TARGET_COMMANDS = ["cast", "damage", "heal", "condition"] as const;

function campFields({ check, dc, factors, members }: CommandOf<"camp">, names: Record<string, string>): Field[] {
  const boxes = (all: object, owner: number, ticked: readonly string[] = [], prefix = ""): Field[] =>
    (Object.keys(all) as Factor[]).map((id) => ({
      type: "checkbox",
      name: `${id}_${owner}`,
      label: prefix + say(`Term.${id}`),
      value: ticked.includes(id),
    }));
  return [
    field("number", "check", "Camp.total", { value: check }),
    field("number", "dc", "Prompt.dc", { value: dc }),
    ...boxes(PARTY_FACTORS, 0, factors),
    ...Object.entries(members).flatMap(([id, own], index) =>
      boxes(OWN_FACTORS, index + 1, own.factors, `${names[id]}: `),
    ),
  ];
}

function campFactors({ members }: CommandOf<"camp">, entered: Entered): object {
  const ticked = (all: object, owner: number): string[] => Object.keys(all).filter((id) => entered[`${id}_${owner}`]);
  const own = Object.entries(members).map(
    ([id, member], index) => [id, { ...member, factors: ticked(OWN_FACTORS, index + 1) }] as const,
  );
  return { factors: ticked(PARTY_FACTORS, 0), members: Object.fromEntries(own) };
}

function rulingFields(command: Command, log: Receipt["log"]): Field[] {
  if (command.do !== "attack" && command.do !== "cast") return [];
  const options = { miss: say("Log.miss"), hit: say("Log.hit"), critical: say("Log.criticalHit") };
  const rolls = log.filter(({ key, values }) => key === "roll" && values?.label === "attack");
  const length = Math.max(rolls.length, command.blows?.length ?? 0);
  return Array.from({ length }, (_, index): Field[] => {
    const { outcome, half } = rulingOn(command, index);
    const label = length > 1 ? say("Amend.blow", { count: index + 1 }) : say("Amend.outcome");
    return [
      { type: "select", name: `outcome${index}`, label, options, value: outcome, blank: say("Amend.asRolled") },
      field("checkbox", `half${index}`, "Amend.half", { value: half, beside: true }),
    ];
  }).flat();
}

function rulingsIn(entered: Entered): object {
  const rulings = [];
  for (let index = 0; `half${index}` in entered; index++) {
    const outcome = entered[`outcome${index}`];
    rulings.push({ ...(outcome && { outcome }), half: entered[`half${index}`] });
  }
  const none = { outcome: undefined, half: undefined, blow: undefined, blows: undefined };
  return rulings.length ? { ...none, ...(rulings.length > 1 ? { blows: rulings } : rulings[0]) } : {};
}

function commandFields({ command, creatures, log }: Receipt): (Field | false)[] {
  const to = "to" in command ? command.to : undefined;
  const [target, another] = [to ?? []].flat();
  const known = Object.fromEntries(numberNamesakes(creatures.map(({ before }) => before)));
  const others = Object.entries(candidates()).filter(([id]) => !(id in known));
  const targetIds = [to ?? []].flat();
  const addable = [...Object.entries(known).filter(([id]) => !targetIds.includes(id)), ...others];
  const movable =
    ["attack", "damage", "heal", "use", "condition", "cast", "firstAid", "treatWounds", "manoeuvre"].includes(
      command.do,
    ) && !another;
  const amounts = amountsOf(command);
  const cast = command.do === "cast" && creatures.find(({ before }) => before.id === command.by)?.before.spells[0];
  return [
    ...rulingFields(command, log),
    movable &&
      field("select", "to", "Attack.target", { options: { ...known, ...Object.fromEntries(others) }, value: target }),
    ...(another && Array.isArray(to) ? to : []).map((id, index): Field => ({
      type: "checkbox",
      name: `target${index}`,
      value: true,
      label: known[id] ?? "",
    })),
    isOneOf(MULTI_TARGET_COMMANDS, command.do) &&
      field("select", "addedTarget", "Amend.addTarget", {
        options: Object.fromEntries(addable),
        blank: say("Amend.nobody"),
      }),
    command.do === "cast" &&
      !!cast &&
      isLevelledSpell(cast) &&
      activeRules().uses("upcasting") &&
      field("number", "slot", "Prompt.level", { value: command.slot }),
    ...amounts.map(({ amount }, index) => field("text", `amount${index}`, "Amend.amount", { value: amount })),
    ["check", "attack", "deathSave", "firstAid", "treatWounds", "manoeuvre"].includes(command.do) &&
      field("number", "bonus", "Attack.bonus", { value: "bonus" in command ? command.bonus : undefined, blank: "0" }),
    ...(command.do === "camp" ? campFields(command, known) : []),
    command.do === "fall" && field("number", "feet", "Attack.distance", { value: command.feet }),
    "text" in command && field("textarea", "text", "Prompt.byAnyMeans", { value: command.text, wide: true }),
    command.do === "wait" && field("number", "hours", "Lasts.hours", { value: command.hours }),
    command.do === "adjust" && field("number", "by", "Amend.amount", { value: command.by }),
    command.do === "damage" && field("checkbox", "critical", "Amend.critical", { value: command.critical }),
    command.do === "damage" && field("checkbox", "half", "Amend.half", { value: command.half }),
  ];
}

function answerField(
  [key, answer]: [string, Answers[string]],
  index: number,
  names: ReadonlyMap<string, string>,
): Field {
  const [, asked = "", subject = "", size = "", occurrence] = key.split("|");
  const who = names.get(subject) ?? "";
  const blow = Math.floor(Number(occurrence) / OCCURRENCES_PER_BLOW);
  const name = blow ? say("Amend.inBlow", { name: who, count: blow + 1 }) : who;
  if (!Array.isArray(answer))
    return {
      type: "checkbox",
      name: `answer${index}`,
      value: answer,
      label: `${name}: ${say(`Question.${asked as QuestionKey}.name`)}`,
    };
  return {
    type: "text",
    name: `answer${index}`,
    value: answer.join(", "),
    label: say("Amend.dice", { name, label: asked as TermKey, size }),
  };
}

function addTarget(command: object, id: Entered[string]): object {
  const { to } = command as { to?: unknown };
  return id && Array.isArray(to) ? { ...command, to: [...(to as string[]), id] } : command;
}

function amended(command: Command, { to, ...entered }: Entered): object {
  const options = Object.fromEntries(Object.entries(entered).filter(([name]) => !/\d$/.test(name)));
  const amountAt = (index: number): unknown => entered[`amount${index}`] ?? "";
  const next = {
    ...command,
    ...rulingsIn(entered),
    bonus: command.do === "cast" ? command.bonus : undefined,
    slot: command.do === "suppress" ? command.slot : undefined,
    ...options,
  };
  if (command.do === "camp") Object.assign(next, campFactors(command, entered));
  if (command.do === "heal") Object.assign(next, { amount: amountAt(0) });
  if (command.do === "damage")
    Object.assign(next, { parts: command.parts.map((part, index) => ({ ...part, amount: amountAt(index) })) });
  if ("target0" in entered && "to" in command)
    Object.assign(next, { to: [command.to].flat().filter((_, index) => entered[`target${index}`]) });
  if (to === undefined || !("to" in command) || [command.to].flat().includes(String(to))) return next;
  if (command.do !== "attack") return { ...next, to: Array.isArray(command.to) ? [to] : to };
  const facts = { distance: undefined, allyNear: undefined, sweep: undefined, cover: undefined };
  return withFacts({ ...(next as typeof command), ...facts, to: String(to), granted: true });
}

/** Lets the GM change what was asked, what was rolled and what was answered. The card is then played again. */
export function promptAmend(receipt: Receipt): void {
  const answers = Object.entries(receipt.answers);
  const names = numberNamesakes(receipt.creatures.map(({ before }) => before));
  Prompt.open({
    title: say("Card.amend"),
    button: say("Card.amend"),
    hint: say("Amend.hint"),
    fields: [...commandFields(receipt), ...answers.map((answer, index) => answerField(answer, index, names))],
    send({ addedTarget, ...entered }) {
      const given = answers.map(([key, old], index): [string, Answers[string]] => {
        const value = entered[`answer${index}`] ?? "";
        return [
          key,
          Array.isArray(old) ? (String(value).match(/[^\s,]+/g) ?? []).map((face) => Number(face) || 0) : !!value,
        ];
      });
      const command = Object.entries(addTarget(amended(receipt.command, entered), addedTarget)).filter(
        ([, value]) => value !== undefined,
      );
      return actOnCard({
        kind: "amend",
        card: receipt.id,
        command: Object.fromEntries(command),
        answers: Object.fromEntries(given),
      });
    },
  });
}
