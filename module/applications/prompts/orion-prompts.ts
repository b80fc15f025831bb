import { afflictionsOf } from "../../engine/affliction";
import { candidates, friendsTargeted, targeted } from "../../play/facts";
import { awardHonor } from "../../play/honor";
import { party } from "../../play/party";
import { activeRules } from "../../play/settings";
import { snapshot } from "../../play/snapshot";
import { refuse, submit } from "../../play/submit";
import { say } from "../../play/words";
import { FRACTURE_KINDS } from "../../rules/orion/fractures";
import { optionsOf } from "../forms";
import { act, field, Prompt, refuseInteger } from "./prompt";

const MOST_HONOR = 100;

export function promptMoment(actor: Actor.Implementation): void {
  const [friend] = friendsTargeted(actor);
  const options = {
    [actor.uuid]: actor.tableName,
    ...Object.fromEntries(party().map(({ uuid, name }) => [uuid, name])),
    ...candidates(),
  };
  Prompt.open({
    title: say("Rule.the-moment.name"),
    button: say("Prompt.spend", { cost: 1 }),
    hint: say("Rule.the-moment.hint"),
    fields: [field("select", "to", "Prompt.for", { options, value: friend?.uuid, wide: true })],
    send: ({ to }) => act({ do: "moment", by: actor.uuid, to: String(to) }),
  });
}

export function promptByAnyMeans(actor: Actor.Implementation): void {
  Prompt.open({
    title: say("Rule.by-any-means.name"),
    button: game.user.isGM ? say("Prompt.spend", { cost: 8 }) : say("Rest.ask"),
    hint: say("Prompt.byAnyMeansHint"),
    fields: [field("textarea", "text", "Prompt.byAnyMeans", { wide: true })],
    send: ({ text }) => submit({ do: "byAnyMeans", who: actor.uuid, text }, { onLimit: () => Promise.resolve(true) }),
  });
}

export function promptHonor(actors: Actor.Implementation[]): void {
  Prompt.open({
    title: say("Honor.award"),
    button: say("Honor.award"),
    fields: [
      field("number", "amount", "Honor.amount", { value: 1 }),
      field("text", "reason", "Honor.reason", { wide: true }),
    ],
    async send({ amount, reason = "" }) {
      const [points, why] = [Number(amount), String(reason).trim()];
      if (!Number.isInteger(points) || Math.abs(points) > MOST_HONOR)
        return refuseInteger("Honor.amount", amount, -MOST_HONOR, MOST_HONOR);
      if (!why) return refuse({ key: "needsReason" });
      for (const actor of actors) await awardHonor(actor, points, why);
      return undefined;
    },
  });
}

export function promptFracture(id: string): void {
  Prompt.open({
    title: say("Card.fracture"),
    button: say("Prompt.add"),
    fields: [field("select", "part", "Prompt.part", { options: optionsOf(FRACTURE_KINDS, "Term"), wide: true })],
    send: ({ part }) => act({ do: "fracture", to: [id], part: String(part) }),
  });
}

export function promptMend(healer: Actor.Implementation): void {
  const bones = [...new Set([healer, ...targeted(), ...party()])].flatMap((patient) =>
    afflictionsOf(activeRules(), snapshot(patient))
      .filter(({ cure }) => cure === "medicine")
      .map(({ id, name = "" }) => ({ to: patient.uuid, affliction: id, label: `${patient.tableName}: ${name}` })),
  );
  if (!bones.length) return void refuse({ key: "noFractures" });
  Prompt.open({
    title: say("Sheet.mend"),
    button: say("Sheet.mend"),
    hint: say("Prompt.mendHint"),
    fields: [
      field("select", "bone", "Card.fracture", {
        options: Object.fromEntries(bones.map(({ label }, index) => [index, label])),
        wide: true,
      }),
      field("checkbox", "magic", "Prompt.restoration"),
    ],
    send({ bone, magic }) {
      const { to = "", affliction = "" } = bones[Number(bone)] ?? {};
      return act({ do: "mend", by: healer.uuid, to, affliction, magic: !!magic });
    },
  });
}
