import type { Happening } from "../engine/log";
import { mergeSteps, type Receipt } from "../engine/receipt";
import { computeAudience, listUserIds } from "./audience";
import { isHiddenIn, owns } from "./privacy";
import { findActor } from "./snapshot";

export interface HookDetails {
  /** Damage after mitigation, or healing as given. */
  amount: number | undefined;
  receipt: Receipt;
  /** The ids of the users who may be told of it, or none if everyone may. */
  whisper: string[];
}

const BEFORE = {
  damage: "hardtack.preDamage",
  critical: "hardtack.preCritical",
  heal: "hardtack.preHeal",
  down: "hardtack.preDown",
  rest: "hardtack.preRest",
} as const;

export type BeforeHook = (typeof BEFORE)[Happening["type"]];
export type AfterHook = `hardtack.${Happening["type"]}`;

function computeWhisper(receipt: Receipt, subject: string): string[] {
  const audience = computeAudience(receipt);
  if (!isHiddenIn(receipt, subject)) return audience;
  return listUserIds(
    (user) => user.isGM || (owns(user, subject) && (!audience.length || audience.includes(user.id ?? ""))),
  );
}

/** The hook calls for the latest step of `original`. */
function listCalls(original: Receipt): { happening: Happening; actor: Actor.Implementation; details: HookDetails }[] {
  // Listeners get a copy, so that they cannot make the card disagree with its log. Most never ask for it.
  let copy: Receipt | undefined;
  return original.happenings.flatMap((happening) => {
    const actor = findActor(happening.subject);
    const details = {
      amount: happening.amount,
      get receipt() {
        return (copy ??= structuredClone(mergeSteps(original)));
      },
      get whisper() {
        return computeWhisper(original, happening.subject);
      },
    };
    return actor ? { happening, actor, details } : [];
  });
}

/**
 * Runs on the committing client before anything is written, and returns the first happening that a listener cancels.
 * `allowed` collects those that passed, so that a step that is worked out again does not announce them twice.
 */
export function announceBefore(receipt: Receipt, allowed: Set<string>): Happening | undefined {
  const counts = new Map<string, number>();
  return listCalls(receipt).find(({ happening, actor, details }) => {
    const text = JSON.stringify(happening);
    counts.set(text, (counts.get(text) ?? 0) + 1);
    const key = `${text} ${counts.get(text) ?? 0}`;
    if (!allowed.has(key) && !Hooks.call(BEFORE[happening.type], actor, details)) return true;
    allowed.add(key);
    return false;
  })?.happening;
}

/** Runs on every client once the actors are written. */
export function announceAfter(receipt: Receipt): void {
  for (const { happening, actor, details } of listCalls(receipt))
    Hooks.callAll(`hardtack.${happening.type}`, actor, details);
}
