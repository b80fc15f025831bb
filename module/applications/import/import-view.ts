import type { Imported } from "../../import/export-file";
import type { ImportedGear } from "../../import/gear-rows";
import { summaryOf } from "../../import/summary";
import { activeRules } from "../../play/settings";
import { challengeText, say, signed } from "../../play/words";

/** What the preview says of one document. */
export interface PreviewRow {
  name: string;
  kind: string;
  figures: string;
  attacks?: string;
  warning?: string;
  notImported?: string[];
}

function figuresOf(item: ImportedGear | Imported["items"][number]): string {
  if (item.type === "armour") return `${say("Sheet.ac")} ${item.system.ac}`;
  if (item.type === "spell") return `${say("Sheet.level")} ${item.system.level}`;
  const strikes = item.type === "weapon" ? (item.system.strikes ?? []) : [];
  return strikes.map(({ formula, type }) => `${formula} ${say(`DamageType.${type}`)}`).join(", ");
}

export const itemRow = (item: Parameters<typeof figuresOf>[0]): PreviewRow => ({
  name: item.name,
  kind: game.i18n.localize(`TYPES.Item.${item.type}`),
  figures: figuresOf(item),
});

/** A row for the actor, or for each item. */
export function rowsOf({ base, actor, items, notImported }: Imported): PreviewRow[] {
  const cautions = { notImported, warning: activeRules().has(base) ? "" : say("Import.otherGame", { rule: base }) };
  if (!actor) return items.map((item, index) => ({ ...itemRow(item), ...(!index && cautions) }));
  const { level, challenge, maxHp, ac, attacks } = summaryOf(base, actor);
  const rank =
    challenge === undefined
      ? `${say("Sheet.level")} ${level}`
      : `${say("Sheet.challenge")} ${challengeText(challenge)}`;
  return [
    {
      ...{ ...cautions, name: actor.name, kind: game.i18n.localize(`TYPES.Actor.${actor.type}`) },
      figures: say("Import.figures", { rank, maxHp, ac }),
      attacks: attacks.map(({ name, toHit, damage }) => `${name} ${signed(toHit)} (${damage})`).join(", "),
    },
  ];
}
