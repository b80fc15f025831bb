import { nextHitDie } from "../../engine/classes";
import type { Creature } from "../../engine/creature";
import { derive } from "../../engine/derive";
import { sum } from "../../engine/log";
import { checkProfile } from "../../engine/procedures/check";
import { canRest, isHitDieNeed } from "../../engine/procedures/rest";
import { totalOf } from "../../engine/procedures/supplies";
import { campCheck, campCommand, campers, HELPING, ownFactors, type CampPlan } from "../../play/camp";
import { diceRolledBy, getRestSeconds, party } from "../../play/party";
import { knowsFate } from "../../play/privacy";
import { activeRules } from "../../play/settings";
import { snapshot } from "../../play/snapshot";
import { preview } from "../../play/submit";
import { say, signed } from "../../play/words";
import {
  BANDS,
  campScore,
  ENVIRONMENT_DCS,
  FACTORS,
  OWN_FACTORS,
  PARTY_FACTORS,
  type Factor,
} from "../../rules/albion/camp-score";
import { changesOf } from "../changes-view";
import { sumText } from "../log-view";
import { listIdleWarnings, listRestWarnings } from "../rest-warnings";

function factorBox(id: Factor, ticked: readonly string[]): object {
  const worth = FACTORS[id] ? signed(FACTORS[id]) : "";
  return { id, label: say(`Term.${id}`), hint: say(`Camp.factors.${id}`), worth, ticked: ticked.includes(id) };
}

export function canHelp({ system }: Actor.Implementation): boolean {
  return system.status === "up" && [...system.proficient, ...system.expert].includes("survival");
}

function nightOf(plan: CampPlan, check: number, actor: Actor.Implementation, creature: Creature): object {
  const command = campCommand(plan, check, [actor]);
  const outcome = preview(command);
  const rolled = diceRolledBy(actor);
  const oneMore = preview({
    ...command,
    members: { [actor.uuid]: { ...command.members[actor.uuid], hitDice: rolled + 1 } },
  });
  return {
    changes:
      outcome.result === "done" ? outcome.receipt.creatures.flatMap((pair) => changesOf(outcome.receipt, pair)) : [],
    dice: {
      size: nextHitDie(creature, rolled),
      left: (actor.system.hitDice.value ?? 0) - rolled,
      rolled: actor.system.rolledHitDice,
    },
    canRoll: actor.isOwner && oneMore.result === "needs" && isHitDieNeed(oneMore.need),
  };
}

function camperView(plan: CampPlan, check: number | undefined, actor: Actor.Implementation): object {
  const figures = derive(
    activeRules(),
    snapshot(actor, ({ type }) => type === "supply"),
  );
  const { creature } = figures;
  const heading = { id: actor.uuid, key: actor.id, name: actor.name, img: actor.img, mine: actor.isOwner };
  if (!knowsFate(figures)) return { ...heading, down: say("Status.down") };
  // Until the check is rolled, the warnings assume that it just passes.
  const warnings = listRestWarnings(campCommand(plan, check ?? plan.dc, [actor]));
  if (!canRest(creature)) return { ...heading, warnings };

  const own = ownFactors(plan, actor);
  const { terms, band } = campScore({ ...plan, check }, own, figures, game.time.worldTime);
  const rations = totalOf(creature, "ration");
  const ownFood = creature.countsSupplies && !plan.factors.includes("provisions");
  const unavailable = {
    inspired: check === undefined || !creature.state.inspiration,
    satiated: ownFood && rations < 2,
    hungry: ownFood && rations < 1,
  };
  const applied = terms.map(({ label }) => label);
  return {
    ...heading,
    warnings,
    factors: (Object.keys(OWN_FACTORS) as Factor[]).map((id) => ({
      ...factorBox(id, applied),
      locked: !actor.isOwner || Reflect.get(unavailable, id) === true,
    })),
    larder: ownFood && say("Camp.rations", { count: rations }),
    mayRollCheck: check === undefined && actor.isOwner && creature.state.status === "up",
    survival: signed(sum(checkProfile(activeRules(), figures, "survival")?.bonus ?? [])),
    help: check === undefined && canHelp(actor) && { ticked: own.includes(HELPING) },
    score: signed(sum(terms)),
    sum: sumText(terms),
    bands: BANDS.map(([id]) => ({
      id,
      label: say(`Term.${id}`),
      range: say(`Camp.bands.${id}.range`),
      hint: say(`Camp.bands.${id}.gives`),
      on: id === band,
    })),
    night: check !== undefined && nightOf(plan, check, actor, creature),
  };
}

export function campView(plan: CampPlan): object {
  const check = campCheck(plan);
  const verdict =
    check === undefined
      ? undefined
      : check >= plan.dc + 10
        ? "great-success"
        : check >= plan.dc
          ? "pass-check"
          : "failed-camp";
  return {
    dc: plan.dc,
    environments: Object.fromEntries(ENVIRONMENT_DCS.map((dc) => [dc, say(`Camp.environments.dc${dc}`)])),
    factors: (Object.keys(PARTY_FACTORS) as Factor[]).map((id) => factorBox(id, plan.factors)),
    result: verdict && { total: check, verdict: say(`Term.${verdict}`) },
    campers: campers(plan)
      .toSorted((a, b) => Number(b.isOwner) - Number(a.isOwner))
      .map((actor) => camperView(plan, check, actor)),
    warnings: game.user.isGM ? listIdleWarnings(plan.members, getRestSeconds("short")) : [],
    roster: party().map(({ uuid, id, name }) => ({ id: uuid, key: id, name, ticked: plan.members.includes(uuid) })),
  };
}
