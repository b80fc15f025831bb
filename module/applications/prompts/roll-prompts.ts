import type { CommandOf } from "../../engine/command";
import type { TermKey } from "../../engine/log";
import { derive } from "../../engine/derive";
import { candidates, targeted, withFacts } from "../../play/facts";
import { party } from "../../play/party";
import { activeRules } from "../../play/settings";
import { findActor, snapshot, tableFor } from "../../play/snapshot";
import { refuse, type Submission } from "../../play/submit";
import { say } from "../../play/words";
import { optionsOf } from "../forms";
import { act, bonusField, confirmSelfTarget, field, Prompt, type Field } from "./prompt";

type Aimless = Omit<CommandOf<"attack">, "to">;

function rollFields(actor: Actor.Implementation, helpable: boolean): (Field | false)[] {
  const advantage = activeRules().uses("advantage");
  const { max, creature } = derive(activeRules(), snapshot(actor));
  const friends = party().filter((friend) => friend !== actor && actor.type === "character");
  const helpers = Object.fromEntries(friends.map(({ uuid, name }) => [uuid, name]));
  return [
    advantage &&
      field("select", "edge", "Attack.edge", {
        options: optionsOf(["advantage", "disadvantage"], "Log"),
        blank: say("Attack.plain"),
      }),
    bonusField(),
    advantage &&
      helpable &&
      friends.length > 0 &&
      field("select", "helper", "Attack.helper", { options: helpers, blank: "–" }),
    !!max.inspiration && creature.state.inspiration > 0 && field("checkbox", "inspired", "Attack.inspired"),
  ];
}

function attackFields(actor: Actor.Implementation, attack: CommandOf<"attack">, to: Field): (Field | false)[] {
  const ruleset = activeRules();
  const [attacker] = tableFor(attack).creatures;
  const weapon = attacker?.weapons.find(({ id }) => id === attack.weapon);
  const types = weapon?.strikes.map(({ type }) => type) ?? [];
  const melee = !weapon?.ranged;
  const tick = (
    name: "twoHanded" | "thrown" | "charged" | "atNet" | "mounted" | "otherHarm" | "paired" | "offHand",
    value = attack[name],
  ): Field => field("checkbox", name, `Attack.${name}`, { value });
  return [
    to,
    types.length > 1 &&
      field("select", "type", "Attack.type", { options: optionsOf(types, "DamageType"), value: attack.type }),
    field("number", "distance", "Attack.distance", { blank: say("Attack.measured") }),
    field("select", "cover", "Attack.cover", {
      options: optionsOf(["half", "threeQuarters", "total"], "Cover"),
      blank: "–",
    }),
    field("text", "precision", "Attack.precision", { blank: "2d6" }),
    ...rollFields(actor, true),
    melee && !weapon?.properties.includes("light") && !weapon?.properties.includes("two-handed") && tick("twoHanded"),
    melee && !!weapon?.properties.includes("thrown") && tick("thrown"),
    ruleset.uses("nonlethal") && melee && tick("otherHarm"),
    ...(ruleset.uses("fullAttack") && !attack.full
      ? [
          field("select", "iteration", "Attack.iteration", { options: { 1: "−5", 2: "−10", 3: "−15" }, blank: "–" }),
          tick("paired"),
          tick("offHand"),
        ]
      : []),
    ruleset.uses("charge") && tick("mounted", !!attacker?.state.marks.mounted),
    ruleset.uses("charge") && melee && tick("charged"),
    Object.keys(to.options ?? {}).some((id) => findActor(id)?.statuses.has("netted")) &&
      types.includes("slashing") &&
      tick("atNet"),
  ];
}

/** With one target, a plain click rolls at once. Otherwise there is something to ask. */
export function attackFromClick(actor: Actor.Implementation, attack: Aimless, wantsOptions: boolean): void {
  const [target, another] = targeted();
  const weaponName = actor.items.get(attack.weapon)?.name ?? say("Sheet.unarmed");
  if (target && !another && !wantsOptions)
    return void confirmSelfTarget(actor, [target.uuid], weaponName).then(
      async (isConfirmed) => isConfirmed && act(withFacts({ ...attack, to: target.uuid })),
    );

  const others = Object.entries(candidates(actor.uuid)).filter(([id]) => id !== actor.uuid);
  if (!others.length) return void refuse({ key: "nobodyToAttack" });
  const to = field("select", "to", "Attack.target", { options: Object.fromEntries(others), wide: true });
  Prompt.open({
    title: say("Attack.title", { weapon: weaponName }),
    button: say("Attack.roll"),
    hint: say("Attack.hint"),
    fields: attackFields(actor, { ...attack, to: actor.uuid }, to),
    // An empty "thrown" box leaves it to the distance.
    send: ({ iteration, ...entered }) =>
      act(
        withFacts({
          ...attack,
          to: "",
          ...entered,
          iteration: Number(iteration) || undefined,
          thrown: entered.thrown === true || undefined,
        }),
      ),
  });
}

export function rollFromClick(
  actor: Actor.Implementation,
  roll: CommandOf<"check" | "deathSave">,
  title: string,
  wantsOptions: boolean,
  submission?: Submission,
): void {
  const impaired = actor.statuses.has("blinded") || actor.statuses.has("deafened");
  const turnsOnSense = impaired && roll.do === "check" && ["perception", "investigation"].includes(roll.test);
  if (!wantsOptions && !turnsOnSense) return void act(roll, submission);
  const isCheck = roll.do === "check";
  Prompt.open({
    title,
    button: say("Prompt.roll"),
    fields: [
      isCheck && field("number", "dc", "Prompt.dc"),
      isCheck &&
        impaired &&
        field("select", "sense", "Prompt.sense", { options: optionsOf(["sight", "hearing"], "Sense"), blank: "–" }),
      ...rollFields(actor, isCheck && activeRules().tests[roll.test as TermKey]?.kind !== "save"),
    ],
    send: (entered) => act({ ...roll, ...entered }, submission),
  });
}
