import type { CommandOf } from "../engine/command";
import { api } from "../play/api";
import { damageTypeNamed } from "../play/by-hand";
import { targeted } from "../play/facts";
import { menuEntry } from "../play/foundry";
import { activeRules } from "../play/settings";
import { refuse } from "../play/submit";
import { say, type Phrase } from "../play/words";

type Parts = CommandOf<"damage">["parts"];

const wholeAmount = (total: number): number => Math.max(0, Math.floor(total));

/** Splits a roll by its labels, as in `1d8[slashing] + 3 + 2d6[fire]`. A term with no type takes the one before it. */
function partsOf(roll: Roll): Parts {
  const { OperatorTerm } = foundry.dice.terms;
  const labels = roll.terms.map((term) => term.flavor.toLowerCase().split(/[\s,]+/));
  const typeAt = (index: number) => labels[index]?.map(damageTypeNamed).find(Boolean);
  let type = labels.map((_, index) => typeAt(index)).find(Boolean);
  const isSum = roll.terms.every((term) => !(term instanceof OperatorTerm) || "+-".includes(term.operator));
  if (!isSum) return [{ amount: wholeAmount(roll.total ?? 0), type }];

  const parts: (Parts[number] & { amount: number })[] = [];
  let sign = 1;
  for (const [index, term] of roll.terms.entries()) {
    if (term instanceof OperatorTerm) {
      if (term.operator === "-") sign = -sign;
      continue;
    }
    type = typeAt(index) ?? type;
    const precision = !!labels[index]?.includes("precision");
    const amount = sign * Number(term.total);
    const same = parts.find((part) => part.type === type && part.precision === precision);
    if (same) same.amount += amount;
    else parts.push({ amount, type, precision });
    sign = 1;
  }
  // A penalty larger than its own part comes off the others, so the parts never add up to more than the roll.
  let left = wholeAmount(roll.total ?? 0);
  return parts.map((part) => {
    const amount = Math.min(left, wholeAmount(part.amount));
    left -= amount;
    return { ...part, amount };
  });
}

const totalOf = (rolls: readonly Roll[]): number => wholeAmount(rolls.reduce((sum, { total = 0 }) => sum + total, 0));

const WAYS = {
  damage: { icon: "fa-droplet", apply: (to, rolls) => api.damage(to, rolls.flatMap(partsOf)) },
  critical: { icon: "fa-burst", apply: (to, rolls) => api.damage(to, rolls.flatMap(partsOf), { critical: true }) },
  half: { icon: "fa-shield-halved", apply: (to, rolls) => api.damage(to, rolls.flatMap(partsOf), { half: true }) },
  healing: { icon: "fa-heart", apply: (to, rolls) => api.heal(to, totalOf(rolls)) },
  directed: { icon: "fa-kit-medical", apply: (to, rolls) => api.heal(to, totalOf(rolls), { directed: true }) },
} satisfies Record<string, { icon: string; apply: (to: Actor.Implementation[], rolls: readonly Roll[]) => unknown }>;

function selected(): Actor.Implementation[] {
  const actors = canvas.tokens?.controlled.flatMap(({ actor }) => actor ?? []) ?? [];
  return actors.length || !game.user.character ? actors : [game.user.character];
}

function rollsIn({ dataset }: HTMLElement): readonly Roll[] {
  const message = game.messages.get(dataset.messageId ?? "");
  return message?.isContentVisible ? message.rolls : [];
}

/** Adds "apply as ..." to the menu of any roll in chat: for the selected tokens, and for the targeted ones. */
export function addApplyEntries(_app: unknown, entries: object[]): void {
  for (const [group, recipients] of Object.entries({ selected, targeted })) {
    for (const [way, { icon, apply }] of Object.entries(WAYS)) {
      const offered = (): boolean =>
        (way !== "directed" || activeRules().uses("directedHealing")) &&
        (group === "selected" || targeted().length > 0);
      entries.push(
        menuEntry({
          label: say(`Apply.${group}.${way}` as Phrase),
          icon,
          group: `hardtack-${group}`,
          visible: (element) => rollsIn(element).length > 0 && offered(),
          onClick(element) {
            if (recipients().length) void apply(recipients(), rollsIn(element));
            else refuse({ key: "nobodySelected" });
          },
        }),
      );
    }
  }
}
