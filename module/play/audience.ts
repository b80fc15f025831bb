// Whom a card is whispered to. An empty list means everyone.
import { participants, principals, type Command } from "../engine/command";
import { derive } from "../engine/derive";
import { everyoneAsked, type Decision } from "../engine/questions";
import { isReceipt, mergeSteps, type Order, type Receipt, type RollMode } from "../engine/receipt";
import { sameState } from "../engine/state";
import { isOneOf } from "../engine/vocabulary";
import { isHiddenIn, knowsFate, mayInspect, maySeeSave, owns } from "./privacy";
import { activeRules } from "./settings";
import { castOf, findActor, snapshot } from "./snapshot";

const AUTOMATIC_COMMANDS = ["turn", "tick", "endCombat", "leaveCombat"] as const;
/** What these do to NPCs alone is not for players to see. */
const GM_PRIVATE_COMMANDS = [...AUTOMATIC_COMMANDS, "check", "deathSave", "adjust", "rest"] as const;

/** Whether the tracker or the clock gives `command`, and not a user. */
export const isAutomatic = (command: Command): boolean => isOneOf(AUTOMATIC_COMMANDS, command.do);

/** `order` as rolled by `user` in `mode`, which is undefined for a public roll. */
export function applyRollMode(order: Order, user: User.Implementation, mode: RollMode | undefined): Order {
  return mode ? { ...order, privacy: { ...order.privacy, roller: { mode, userId: user.id ?? "" } } } : order;
}

export const listUserIds = (test: (user: User.Implementation) => boolean): string[] =>
  game.users.filter(test).map(({ id }) => id);

/** A turn or a tick names everyone with something to end, so it goes by those that it has a line about. */
function computeAutomaticAudience(receipt: Receipt): string[] {
  const lines = receipt.log.filter(({ quiet }) => !quiet);
  const subjects = receipt.creatures.flatMap(({ before }) => {
    const own = lines.filter(({ subject }) => subject === before.id);
    return own.length ? { figures: derive(activeRules(), before), isOpen: own.some(({ open }) => open) } : [];
  });
  const isVisibleTo = (user: User.Implementation): boolean =>
    user.isGM ||
    subjects.some(({ figures, isOpen }) => {
      const { creature } = figures;
      if (isHiddenIn(receipt, creature.id) && !owns(user, creature.id)) return false;
      // Nothing falls due for the dead, so the card alone would show that someone lives.
      return knowsFate(figures, user) && (isOpen || mayInspect(creature, user));
    });
  const isPublic = subjects.some(
    ({ figures: { creature, fateKnownTo }, isOpen }) =>
      !isHiddenIn(receipt, creature.id) && fateKnownTo === "all" && (isOpen || creature.kind === "character"),
  );
  return isPublic ? [] : listUserIds(isVisibleTo);
}

/** The audience that the rules and the tokens allow, whatever the roll mode. */
function computeRuleAudience(order: Order): string[] {
  const ids = participants(order.command);
  if (isReceipt(order) && isAutomatic(order.command)) return computeAutomaticAudience(mergeSteps(order));
  // An offer that has not been accepted concerns only the creature that it is made to.
  const concerned =
    !isReceipt(order) && "offered" in order.command && order.command.offered ? principals(order.command) : ids;
  if (concerned.length && concerned.every((id) => isHiddenIn(order, id)))
    return listUserIds((user) => concerned.some((id) => owns(user, id)));
  if (!isOneOf(GM_PRIVATE_COMMANDS, order.command.do)) return [];
  const cast = castOf(order).filter(({ id }) => ids.includes(id));
  const [first] = cast;
  // An amendment can leave a save with nobody dying.
  const secretSave =
    order.command.do === "deathSave" &&
    first &&
    (first.state.status === "up" || derive(activeRules(), first).fateKnownTo !== "all");
  if (secretSave) return listUserIds((user) => owns(user, first.id));
  if (cast.some(({ kind }) => kind === "character")) return [];
  return listUserIds((user) => user.isGM || cast.some((creature) => mayInspect(creature, user)));
}

const changesCreatures = (order: Order): boolean =>
  isReceipt(order) && mergeSteps(order).creatures.some(({ before, after }) => !sameState(before.state, after));

/** The ids of the users who may see what `order` rolls and does. */
export function computeAudience(order: Order): string[] {
  const allowed = computeRuleAudience(order);
  const { roller } = order.privacy ?? {};
  if (!roller) return allowed;
  const isRoller = ({ id }: User.Implementation): boolean =>
    id === roller.userId && roller.mode !== "blind" && (!allowed.length || allowed.includes(id));
  const rollers = game.users.filter(isRoller);
  // A GM must be able to undo whatever a player's roll changes.
  const isForRollerAlone = roller.mode === "self" && rollers.some(({ isGM }) => isGM || !changesCreatures(order));
  return listUserIds((user) => isRoller(user) || (user.isGM && !isForRollerAlone));
}

/** A card's recipients: its audience, and while it waits on `decision` everyone who may answer. */
export function computeRecipients(order: Order, decision?: Decision): string[] {
  const audience = computeAudience(order);
  const askedIds = decision ? everyoneAsked(decision).map(({ subject }) => subject) : [];
  if (!audience.length || !askedIds.length) return audience;
  return listUserIds((user) => audience.includes(user.id ?? "") || askedIds.some((id) => owns(user, id)));
}

/** The users who may watch the 3D dice of the creatures `subjectIds`, which their card may leave out. */
export function computeDiceAudience(order: Order, subjectIds: readonly string[]): string[] {
  const audience = computeAudience(order);
  const tests = subjectIds.flatMap((id): ((user: User.Implementation) => boolean)[] => {
    const actor = findActor(id);
    if (order.privacy?.saveRollers?.[id]) return [(user) => maySeeSave(order, id, user)];
    if (isHiddenIn(order, id) || (isAutomatic(order.command) && actor?.type === "npc"))
      return [(user) => owns(user, id)];
    const figures = actor && actor.system.status !== "up" && derive(activeRules(), snapshot(actor));
    return figures && figures.fateKnownTo !== "all" ? [(user) => knowsFate(figures, user)] : [];
  });
  if (!tests.length) return audience;
  const viewers = listUserIds((user) => tests.every((test) => test(user)));
  const shared = viewers.filter((id) => !audience.length || audience.includes(id));
  return shared.length ? shared : viewers;
}
