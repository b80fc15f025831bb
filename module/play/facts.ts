import type { CommandOf } from "../engine/command";
import type { Creature, Weapon } from "../engine/creature";
import { derive } from "../engine/derive";
import { isReady, reachOf, UNARMED } from "../engine/hands";
import { routineOf } from "../engine/powers";
import { reachWith } from "../rules/pathfinder/size";
import { ADJACENT_FEET } from "./distance";
import { fightOf } from "./fight";
import { activeRules } from "./settings";
import { findActor, gearOf, snapshot } from "./snapshot";
import { feetBetween, measureReachDistance } from "./token-distance";
import { say } from "./words";

export { feetBetween };

const LONGEST_REACH = 40;
/** A card stores every creature that a sweep might reach, or that a potion might provoke. */
const MOST_BYSTANDERS = 4;

export const targeted = (): Actor.Implementation[] => [...game.user.targets].flatMap(({ actor }) => actor ?? []);

const visibleTokens = (): TokenDocument.Implementation[] =>
  canvas.tokens?.placeables
    .filter(({ visible, actor }) => visible && actor?.isCreature)
    .map(({ document }) => document) ?? [];

/** A linked actor may have several tokens. The one that this user has picked out is the one they mean. */
export function tokenOf(id: string): TokenDocument.Implementation | undefined {
  const tokens = [...game.user.targets, ...(canvas.tokens?.controlled ?? []), ...(canvas.tokens?.placeables ?? [])];
  return tokens.find(({ actor }) => actor?.uuid === id)?.document;
}

const feetApart = (a: TokenDocument.Implementation, b: TokenDocument.Implementation): number | undefined =>
  feetBetween(a.parent, a, b);

/** True for a friendly and a hostile token. A secret token is treated as a neutral one, so nothing tells them apart. */
export function areFoes(a: TokenDocument.Implementation, b: TokenDocument.Implementation): boolean {
  const dispositions = [a.disposition, b.disposition];
  const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
  return dispositions.includes(FRIENDLY) && dispositions.includes(HOSTILE);
}

const getWeaponReach = (creature: Creature, weapon: Weapon): number =>
  activeRules().has("pathfinder") ? reachWith(creature, weapon) : reachOf(weapon);

/** Those targeted that are not on the other side. A player often leaves an enemy targeted between blows. */
export function friendsTargeted({ uuid }: Actor.Implementation): Actor.Implementation[] {
  const own = tokenOf(uuid);
  return [...game.user.targets].flatMap(({ actor, document }) =>
    actor && !(own && areFoes(own, document)) ? actor : [],
  );
}

/** The enemies of a token that are within so many feet of it and able to fight. */
export function foesNear(token: TokenDocument.Implementation, feet: number): TokenDocument.Implementation[] {
  return visibleTokens().filter((other) => {
    if (!other.actor || !areFoes(token, other) || (measureReachDistance(token, other) ?? Infinity) > feet) return false;
    const { creature, conditions } = derive(activeRules(), snapshot(other.actor));
    return creature.state.status === "up" && !conditions.has("incapacitated");
  });
}

/** The foes that an attack on `targetId` could sweep into, if one of `weaponIds` is a sweeping weapon. */
export function findSweepTargets(
  attackerId: string,
  weaponIds: readonly string[],
  targetId: string,
): CommandOf<"attack">["sweep"] {
  const weapons = weaponIds
    .map((id) => findActor(attackerId)?.items.get(id)?.gear)
    .filter((gear) => gear?.type === "weapon");
  const weapon = weapons.find(({ system }) => system.properties.includes("sweeping"));
  const [by, to] = weapon ? [tokenOf(attackerId), tokenOf(targetId)] : [];
  if (!weapon || !by || !to) return undefined;
  const others = foesNear(by, reachOf(weapon.system))
    .filter((token) => token !== to)
    .sort((a, b) => (feetApart(to, a) ?? 0) - (feetApart(to, b) ?? 0))
    .slice(0, MOST_BYSTANDERS);
  const idOf = ({ actor }: TokenDocument.Implementation): string => actor?.uuid ?? "";
  const beside = (token: TokenDocument.Implementation): string[] =>
    [to, ...others]
      .filter((other) => other !== token && (feetApart(token, other) ?? Infinity) <= ADJACENT_FEET)
      .map(idOf);
  return others.map((token) => ({ id: idOf(token), beside: beside(token) }));
}

/** What the tokens show of an attacker and its target, with `distance` measured as for reach. With no tokens, nothing. */
export function factsAbout(attacker: string, target: string): NonNullable<CommandOf<"cast">["facts"]>[string] {
  const [by, to] = [tokenOf(attacker), tokenOf(target)];
  const distance = by && to && measureReachDistance(by, to);
  if (!by || !to || distance === undefined) return {};
  const allyNear = foesNear(to, ADJACENT_FEET).some((token) => token !== by);
  return { distance, threatened: foesNear(by, ADJACENT_FEET).length > 0, allyNear };
}

/** True if `command` is a melee attack with a weapon whose reach is at least `feet`. */
function isWithinReach({ by, weapon: weaponId, thrown }: CommandOf<"attack">, feet: number): boolean {
  const actor = findActor(by);
  if (!actor) return false;
  const creature = snapshot(actor, ({ type }) => type === "weapon");
  const weapon = creature.weapons.find(({ id }) => id === weaponId) ?? UNARMED;
  const isThrown = weapon.properties.includes("thrown") && (thrown ?? feet > reachOf(weapon));
  return !weapon.ranged && !isThrown && feet <= getWeaponReach(creature, weapon);
}

/** Fills in what the tokens show. What the user has said stands, and with no tokens the engine assumes the best. */
export function withFacts(command: CommandOf<"attack">): CommandOf<"attack"> {
  const [by, to] = [tokenOf(command.by), tokenOf(command.to)];
  const facts = factsAbout(command.by, command.to);
  if (!by || !to || facts.distance === undefined) return command;
  const given = Object.entries(command).filter(([, value]) => (value as unknown) !== undefined);
  const range = feetApart(by, to);
  return {
    ...facts,
    distance: range === facts.distance || isWithinReach(command, facts.distance) ? facts.distance : range,
    sweep: findSweepTargets(command.by, [command.weapon], command.to),
    ...(Object.fromEntries(given) as typeof command),
  };
}

/** Adds to a Multiattack the foes that its attacks on each target could sweep into. */
export function withSweepTargets(command: CommandOf<"cast">): CommandOf<"cast"> {
  const actor = findActor(command.by);
  const feature = actor?.items.get(command.item)?.gear;
  if (!actor || feature?.type !== "feature") return command;
  const weaponIds = routineOf(feature, gearOf(actor));
  const swept = command.to.flatMap((id) => {
    const sweep = findSweepTargets(command.by, weaponIds, id);
    return sweep?.length ? [[id, { sweep, ...command.facts?.[id] }] as const] : [];
  });
  return swept.length ? { ...command, facts: { ...command.facts, ...Object.fromEntries(swept) } } : command;
}

/** In a fight, the enemies that have a creature within reach of a weapon that they hold. */
export function threatsTo(id: string): CommandOf<"use">["threats"] {
  const token = tokenOf(id);
  if (!token || !fightOf([id]).moment) return undefined;
  const threats = foesNear(token, LONGEST_REACH).flatMap((other) => {
    const foe = other.actor && snapshot(other.actor, ({ type }) => type === "weapon");
    const feet = measureReachDistance(other, token) ?? 0;
    const weapon = foe?.weapons.find((each) => !each.ranged && isReady(foe, each) && feet <= getWeaponReach(foe, each));
    return foe && weapon ? { id: foe.id, weapon: weapon.id, sweep: findSweepTargets(foe.id, [weapon.id], id) } : [];
  });
  return threats.slice(0, MOST_BYSTANDERS);
}

/** A character's death may be a secret. */
const isCorpse = (actor: Actor.Implementation | null): boolean =>
  actor?.type === "npc" && actor.system.status === "dead";

/** Whom this user could mean, by id: their targets, then tokens, nearest foes first, or with no scene actors. */
export function candidates(from?: string): Record<string, string> {
  const origin = from === undefined ? undefined : tokenOf(from);
  const rank = (token: TokenDocument.Implementation): number =>
    origin && areFoes(origin, token) ? (feetApart(origin, token) ?? 0) : Number.MAX_SAFE_INTEGER;
  const tokens = visibleTokens()
    .map((token) => ({ actor: token.actor, order: rank(token) }))
    .sort((a, b) => Number(isCorpse(a.actor)) - Number(isCorpse(b.actor)) || a.order - b.order)
    .flatMap(({ actor }) => actor ?? []);
  const actors = new Set([...targeted(), ...(tokens.length ? tokens : game.actors.filter(({ visible }) => visible))]);
  const counts = new Map<string, number>();
  const entries = [...actors]
    .filter(({ isCreature }) => isCreature)
    .map((actor) => {
      const { uuid } = actor;
      const name = actor.tableName + (isCorpse(actor) ? ` (${say("Status.dead")})` : "");
      const token = tokenOf(uuid);
      const feet = origin && token && feetApart(origin, token);
      const label = feet ? say("Attack.away", { name, feet }) : name;
      const count = (counts.get(label) ?? 0) + 1;
      counts.set(label, count);
      // A card numbers namesakes in its own order, so here they are told apart by distance where that will do.
      return [uuid, count > 1 ? `${label} #${count}` : label] as const;
    });
  return Object.fromEntries(entries);
}
