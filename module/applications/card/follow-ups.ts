import type { Command } from "../../engine/command";
import { isReady, UNARMED } from "../../engine/hands";
import type { MarkId } from "../../engine/marks";
import type { Receipt } from "../../engine/receipt";
import { candidates, foesNear, tokenOf, withFacts } from "../../play/facts";
import { owns } from "../../play/privacy";
import { findActor, snapshot } from "../../play/snapshot";
import { preview } from "../../play/submit";
import { say } from "../../play/words";

const LONGEST_REACH = 10;

export interface FollowUp {
  label: string;
  command: Command;
}

/** Whether this card left the mark on the creature, and it is there still. */
function stillMarked({ creatures }: Receipt, id: string, mark: MarkId): boolean {
  const left = creatures.find(({ before }) => before.id === id)?.after.marks[mark];
  const now = left && findActor(id)?.system.marks.find((each) => each.id === mark);
  return !!now && now.time === left.time && now.about === left.about;
}

const isPossible = ({ command }: FollowUp): boolean => preview(command).result !== "refused";

/** For each enemy that could answer a fumble, the first weapon that it could do it with. */
function strikesBack(by: string, targetIds: readonly string[]): FollowUp[] {
  const token = tokenOf(by);
  const enemies = new Set([
    ...targetIds.map(findActor),
    ...(token ? foesNear(token, LONGEST_REACH).map(({ actor }) => actor) : []),
  ]);
  const names = candidates();
  return [...enemies].flatMap((enemy) => {
    if (!enemy?.isOwner || enemy.uuid === by) return [];
    const creature = snapshot(enemy, ({ type }) => type === "weapon");
    const weapons = [
      ...creature.weapons.filter((weapon) => isReady(creature, weapon)),
      { ...UNARMED, name: say("Sheet.unarmed") },
    ];
    const options = weapons.map(({ id, name }) => ({
      label: say("Card.strikeBack", { name: names[creature.id] ?? creature.name, weapon: name }),
      command: withFacts({ do: "attack", by: creature.id, to: by, weapon: id, reaction: "fumble", thrown: false }),
    }));
    return options.find(isPossible) ?? [];
  });
}

/** `about` is that of the attacker's mark: the weapon's id and the target's. */
function ensnarements(by: string, about: string): FollowUp[] {
  const [weapon = "", to = ""] = about.split(" ");
  const aims = owns(game.user, by) ? (["trip", "disarm", "pull"] as const) : [];
  return aims
    .map((aim): FollowUp => ({ label: say(`Card.${aim}`), command: { do: "ensnare", by, to, weapon, aim } }))
    .filter(isPossible);
}

function reversals(receipt: Receipt): FollowUp[] {
  return receipt.creatures
    .filter(
      ({ before, after }) =>
        after.marks.stung?.about === receipt.id &&
        owns(game.user, before.id) &&
        stillMarked(receipt, before.id, "stung"),
    )
    .map(({ before }): FollowUp => ({ label: say("Card.peripeteia"), command: { do: "peripeteia", who: before.id } }))
    .filter(isPossible);
}

/** What this user may do next because of a card. Unlike a question, it holds nothing up. */
export function followUpsOf(receipt: Receipt): FollowUp[] {
  const { log, creatures } = receipt;
  const hits = log.filter(({ key }) => key === "hit" || key === "criticalHit");
  const targetIds = log.flatMap(({ key, subject }) => (key === "miss" && subject) || []);
  const fumblerIds = new Set(log.flatMap(({ key, subject }) => (key === "offGuard" && subject) || []));
  const snares = creatures.flatMap(({ before: { id }, after: { marks } }) => {
    const about = marks.ensnaring?.about ?? "";
    const isFromHere = hits.some(({ subject = "" }) => about.endsWith(` ${subject}`));
    return isFromHere && stillMarked(receipt, id, "ensnaring") ? ensnarements(id, about) : [];
  });
  return [
    ...[...fumblerIds].flatMap((id) => (stillMarked(receipt, id, "offGuard") ? strikesBack(id, targetIds) : [])),
    ...snares,
    ...reversals(receipt),
  ];
}
