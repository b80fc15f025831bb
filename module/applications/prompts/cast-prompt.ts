import {
  castingFromItem,
  castingOf,
  classesFor,
  isLevelledSpell,
  mayCastRitual,
  slotsFor,
  slotsLeft,
  takesSlot,
} from "../../engine/casting";
import type { CommandOf } from "../../engine/command";
import { derive } from "../../engine/derive";
import type { Gear } from "../../engine/items";
import { totalOf } from "../../engine/procedures/supplies";
import { doesSomething, isHarmful, needsAttack, type Power } from "../../engine/spell";
import type { Casting } from "../../engine/stages";
import { candidates, factsAbout, friendsTargeted, targeted } from "../../play/facts";
import { activeRules } from "../../play/settings";
import { snapshot } from "../../play/snapshot";
import { say } from "../../play/words";
import { arcaneLevelOf, smidgensFor } from "../../rules/albion/glimmer";
import { optionsOf } from "../forms";
import { act, bonusField, confirmSelfTarget, field, Prompt, type Entered, type Field } from "./prompt";

type Cast = CommandOf<"cast">;

/** The box for directing healing to wound points. */
export function directField(): Field | false {
  const ruleset = activeRules();
  const options =
    "spellcraft" in ruleset.tests
      ? optionsOf(["spellcraft", "use-magic-device"], "Term")
      : { spellcraft: say("Term.arcana") };
  return (
    ruleset.uses("directedHealing") &&
    field("select", "direct", "Magic.direct", { options, blank: say("Magic.undirected"), wide: true })
  );
}

const byId = (items: { id: string; name: string }[]): Record<string, string> =>
  Object.fromEntries(items.map(({ id, name }) => [id, name]));

const rollsToHit = (spell: Power): boolean => needsAttack(spell) || spell.routine.length > 0;

/** Each way that a spell could be paid for now, as `how-level`. */
function paymentsFor(casting: Casting): Record<string, string> {
  const ruleset = activeRules();
  const { caster, figures, spell, of } = casting;
  if (!isLevelledSpell(spell)) return {};
  const ways = classesFor(caster, spell).map((each) => castingOf(ruleset, figures, spell, each));
  const pools = [casting, ...ways].flatMap((way) => slotsFor(ruleset, way));
  const glimmers = ruleset.performer("glimmer") && totalOf(caster, "glimmer") > 0 && (of?.arcane ?? true);
  const levels = Array.from({ length: glimmers ? arcaneLevelOf(caster) : 0 }, (_, index) => index + 1);
  const slots = pools.map((pool) => [
    `slot-${pool.level}`,
    say("Magic.paySlot", { level: pool.level, left: slotsLeft(caster, pool) }),
  ]);
  const doses = levels
    .filter((level) => level >= spell.level)
    .map((level) => [`glimmer-${level}`, say("Magic.payGlimmer", { level, owed: smidgensFor(level) })]);
  const ritual = mayCastRitual(casting) ? [["ritual", say("Magic.payRitual")]] : [];
  const all =
    spell.prepared || spell.source === "always" ? [...slots, ...doses, ...ritual] : [...ritual, ...slots, ...doses];
  return Object.fromEntries(all) as Record<string, string>;
}

/** Whether a plain click would stop at a limit that another way of paying gets round. */
function hasChoiceToMake(casting: Casting, payments: object): boolean {
  const { caster, spell } = casting;
  if (spell.charge?.cost === 0) return true;
  if (spell.again && Object.hasOwn(caster.state.held, spell.name)) return false;
  if (mayCastRitual(casting) && !spell.prepared && spell.source === "slot") return true;
  const usual = slotsFor(activeRules(), casting).some(({ level, per }) => level === spell.level || per === "short");
  return takesSlot(casting, activeRules()) && !usual && Object.keys(payments).length > 0;
}

function optionFields(casting: Casting, payments: Record<string, string>, isWand: boolean): (Field | false)[] {
  const { caster, spell } = casting;
  const ruleset = activeRules();
  const isSpell = !isWand && spell.source !== "feature";
  const classes = isSpell ? classesFor(caster, spell) : [];
  const components = caster.supplies.filter(({ id, use }) => use === "component" && caster.state.quantities[id]);
  const attacks = rollsToHit(spell);
  const edges = { options: optionsOf(["advantage", "disadvantage"], "Log"), blank: say("Attack.plain") };
  return [
    spell.effect === "heal" && directField(),
    Object.keys(payments).length > 0 && field("select", "payment", "Magic.pay", { options: payments, wide: true }),
    spell.charge?.cost === 0 && field("number", "points", "Magic.points", { value: 1 }),
    classes.length > 1 && field("select", "as", "Magic.as", { options: byId(classes), blank: "–" }),
    isSpell &&
      ruleset.uses("components") &&
      components.length > 0 &&
      field("select", "component", "Use.component", { options: byId(components), blank: "–", wide: true }),
    attacks && ruleset.uses("advantage") && field("select", "edge", "Attack.edge", edges),
    attacks && bonusField(),
  ];
}

function optionsIn({ payment, ...entered }: Entered): Partial<Cast> {
  const [how, level] = String(payment ?? "slot").split("-");
  return { ...entered, slot: Number(level) || undefined, pay: how === "glimmer" || how === "ritual" ? how : undefined };
}

/** A plain click casts at the targets, or something helpful at its user. Otherwise there is something to ask. */
export function castFromClick(actor: Actor.Implementation, item: Gear, wantsOptions: boolean): void {
  const ruleset = activeRules();
  const figures = derive(
    ruleset,
    snapshot(actor, ({ id, type }) => id === item.id || type === "supply"),
  );
  const [power] = figures.creature.spells;
  const isWand = item.type === "supply";
  const casting = isWand
    ? castingFromItem(ruleset, figures, item.system.spell, item.system.casterLevel)
    : power && castingOf(ruleset, figures, power);
  if (!casting) return;

  const { spell } = casting;
  const attacks = rollsToHit(spell);
  const harmful = isHarmful(spell) || spell.routine.length > 0;
  const isPersonal = spell.aim === "personal";
  const aimed = isPersonal ? [] : harmful ? targeted() : friendsTargeted(actor);
  const needsNobody = spell.aim === "area" && !attacks && !doesSomething(spell);
  const to = aimed.length || (harmful && !isPersonal) || needsNobody ? aimed.map(({ uuid }) => uuid) : [actor.uuid];
  const send = async (ids: string[], options?: Partial<Cast>): ReturnType<typeof act> => {
    if (harmful && !isPersonal && !(await confirmSelfTarget(actor, ids, item.name)))
      return { status: "refused", reason: "" };
    const facts = attacks ? Object.fromEntries(ids.map((id) => [id, factsAbout(actor.uuid, id)])) : undefined;
    return act({ do: "cast", by: actor.uuid, item: item.id, to: ids, facts, ...options });
  };
  const payments = paymentsFor(casting);
  const unclear = !aimed.length && !isPersonal && !needsNobody && (harmful || targeted().length > 0);
  if (!wantsOptions && !unclear && !hasChoiceToMake(casting, payments)) return void send(to);

  const options = { ...candidates(actor.uuid), [actor.uuid]: actor.tableName };
  const blank = (spell.aim === "area" && !attacks) || spell.again ? say("Magic.nobody") : undefined;
  Prompt.open({
    title: item.name,
    button: say(spell.source === "feature" ? "Prompt.use" : "Magic.cast"),
    hint: harmful && !to.length ? say("Magic.targetHint") : undefined,
    fields: [
      to.length < 2 &&
        !isPersonal &&
        field("select", "to", "Attack.target", { options, value: to[0], blank, wide: true }),
      ...optionFields(casting, payments, isWand),
    ],
    send: ({ to: one, ...entered }) =>
      send(one ? [String(one)] : to.length < 2 && !isPersonal ? [] : to, optionsIn(entered)),
  });
}
