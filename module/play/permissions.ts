import { participants, principals, type Command } from "../engine/command";
import { parseFormula } from "../engine/formula";
import type { Reason } from "../engine/log";
import { BENEFIT_MARKS, SPENT } from "../engine/marks";
import { CONDITIONS, isOneOf } from "../engine/vocabulary";
import { owns } from "./privacy";
import type { Entry } from "./requests";
import { findActor } from "./snapshot";
import { newerDataIn } from "./stored-data";

/**
 * Who may give each command, so that a new one does not compile until that is decided. A `request`, such as a trap's
 * damage or a friend's healing, is a fair thing to ask the GM for on someone else's creature.
 */
const GIVEN_BY: Record<Command["do"], "gm" | "owner" | "request"> = {
  ...{ wait: "gm", camp: "gm", partyRest: "gm", turn: "gm", tick: "gm", endCombat: "gm", fracture: "gm" },
  leaveCombat: "gm",
  ...{ damage: "request", heal: "request", condition: "request", fall: "request" },
  ...{ attack: "owner", cast: "owner", use: "owner", manoeuvre: "owner", ensnare: "owner", escape: "owner" },
  ...{ stabilise: "owner", firstAid: "owner", treatWounds: "owner", mend: "owner", moment: "owner" },
  ...{ adjust: "owner", check: "owner", deathSave: "owner", rest: "owner", surge: "owner", strain: "owner" },
  ...{ release: "owner", suppress: "owner", windUp: "owner", glimmer: "owner" },
  ...{ peripeteia: "owner", byAnyMeans: "owner", flashback: "owner" },
};

const LARGEST_BONUS = 20;
/** A d6 for each level and one more, which is over twice a rogue's. */
const PRECISION_PER_LEVEL = 6;

function needsGm(command: Command): boolean {
  if (command.granted || GIVEN_BY[command.do] === "gm") return true;
  if (command.do === "rest") return !!command.moveClock;
  if (command.do === "attack" || command.do === "cast") {
    // A blow at a vial comes only of a potion's provoking it.
    const isAmendment = !!command.outcome || !!command.half || command.blow !== undefined || !!command.blows;
    return isAmendment || (command.do === "attack" && !!command.atVial);
  }
  if (command.do === "firstAid" || command.do === "treatWounds") return command.check !== undefined;
  if (command.do === "flashback") return command.test !== undefined;
  return command.do === "adjust" && command.pool === "inspiration" && command.by > 0;
}

function notTheirs(id: string, grantable: boolean): Reason {
  const actor = findActor(id);
  if (!actor) return { key: "creatureGone" };
  return { key: "notYours", values: { name: actor.tableName }, grantable: grantable || undefined };
}

/** The sidebar's copy of a monster. Harming it would harm every token that follows it. */
function isPattern(id: string): boolean {
  const actor = findActor(id);
  if (!actor || actor.token) return false;
  return game.scenes.some((scene) => scene.tokens.some((token) => token.actorId === actor.id && !token.actorLink));
}

/** The numbers that a player simply states are believed up to a point, and beyond it are put to the GM. */
function tallClaim(command: Command): Reason | undefined {
  const over = (text: string | number, min: number, max: number): Reason => ({
    key: "notInRange",
    values: { text, min, max },
    grantable: true,
  });
  if ("bonus" in command && command.bonus && Math.abs(command.bonus) > LARGEST_BONUS)
    return over(command.bonus, -LARGEST_BONUS, LARGEST_BONUS);
  if (command.do !== "attack" || !command.precision) return undefined;
  const { dice = [], flat = 0 } = parseFormula(command.precision) ?? {};
  const greatest = dice.reduce((total, { count, size, sign }) => total + (sign > 0 ? count * size : 0), flat);
  const most = PRECISION_PER_LEVEL * ((findActor(command.by)?.system.level ?? 0) + 1);
  return greatest > most ? over(command.precision, 0, most) : undefined;
}

/** A player may switch conditions and spent actions, and give up a benefit. Only a rest or the GM lifts a limit. */
export function isPlayerEntry({ field, key, value }: Entry): boolean {
  if (field === "spells") return value === undefined;
  if (field !== "marks" || isOneOf([...CONDITIONS, ...SPENT], key)) return true;
  return value === undefined && isOneOf([...BENEFIT_MARKS, "attacks", "reloading"], key);
}

/** Why this user may not give this command, if they may not. */
export function objection(user: User.Implementation, command: Command): Reason | undefined {
  const newer = newerDataIn(participants(command));
  if (newer || user.isGM) return newer;
  if (needsGm(command)) return { key: "gmOnly" };
  const stranger = principals(command).find((id) => !owns(user, id));
  if (stranger !== undefined) return notTheirs(stranger, GIVEN_BY[command.do] === "request");
  // Mending by magic takes no roll and spends nothing, so it is healing like any other.
  if (command.do === "mend" && command.magic && !owns(user, command.to)) return notTheirs(command.to, true);
  // Help costs the helper nothing, so the party's may be taken as given. A monster's is for the GM to give.
  const helper = "helper" in command ? command.helper : undefined;
  if (helper && !owns(user, helper) && findActor(helper)?.type !== "character") return notTheirs(helper, true);
  const pattern = participants(command).find((id) => !owns(user, id) && isPattern(id));
  return pattern ? notTheirs(pattern, true) : tallClaim(command);
}
