import type { ActorDraft, DraftOf, ItemDraft } from "../engine/drafts";
import { PLAIN_TRAITS } from "../engine/creature";
import type { LevelUp } from "../engine/level-up";
import { ABILITIES } from "../engine/vocabulary";

export type { LevelUp };

export interface Gain extends Omit<LevelUp, "of" | "items"> {
  /** The class with its new level. */
  class: DraftOf<"class">;
  items: ItemDraft[];
}

type System = ActorDraft["system"];
type Changed = Required<Pick<System, "scores" | "proficient" | "expert" | "training" | "ranks" | "coins" | "unbought">>;

/** A character's own fields with a level's changes made, or with `sign` -1 taken back. */
export function changedBy(system: System, change: Omit<LevelUp, "of" | "items">, sign: 1 | -1): Changed {
  const scores = { ...PLAIN_TRAITS.scores, ...system.scores };
  const ranks = { ...system.ranks };
  const coins = { cp: 0, sp: 0, gp: 0, pp: 0, ...system.coins };
  for (const { id, by } of change.scores) scores[id] = Math.max(1, scores[id] + sign * by);
  for (const id of change.ranks) ranks[id] = Math.max(0, (ranks[id] ?? 0) + sign);
  coins.gp = Math.max(0, coins.gp + sign * change.gold);
  const list = (name: "proficient" | "expert" | "training"): string[] => [
    ...(system[name] ?? []).filter((id) => !change[name].includes(id)),
    ...(sign > 0 ? change[name] : []),
  ];
  const unbought = ABILITIES.map(
    (id, index) => (system.unbought?.[index] ?? 0) + scores[id] - (system.scores ?? PLAIN_TRAITS.scores)[id],
  );
  return {
    scores,
    unbought,
    ranks,
    coins,
    proficient: list("proficient"),
    expert: list("expert"),
    training: list("training"),
  };
}

export function recordOf({ class: { _id: of = "" }, items, ...change }: Gain): LevelUp {
  return { ...change, of, items: items.map(({ _id = "" }) => _id) };
}

export function withGain(character: ActorDraft, gain: Gain): ActorDraft {
  const { system, items } = character;
  const ancestry = gain.items.find((item) => item.type === "origin" && item.system.kind === "ancestry");
  const { size, speed, darkvision } = ancestry?.type === "origin" ? ancestry.system : system;
  const kept = items.map((item) => (item._id === gain.class._id ? gain.class : item));
  return {
    ...character,
    system: { ...system, ...changedBy(system, gain, 1), ...(ancestry && { size, speed, darkvision }) },
    items: [...kept, ...(kept.includes(gain.class) ? [] : [gain.class]), ...gain.items],
  };
}
