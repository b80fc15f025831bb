import { UNARMED_PICTURE } from "../../documents/pictures";
import { stageOf } from "../../engine/affliction";
import { armourOf, weaponOf } from "../../engine/gear";
import type { GearOf } from "../../engine/items";
import { castingFromItem } from "../../engine/casting";
import { UNARMED } from "../../engine/hands";
import { EFFORTS } from "../../engine/modifiers";
import type { Ruleset } from "../../engine/ruleset";
import type { Figures } from "../../engine/stages";
import { AMMUNITION, isOneOf } from "../../engine/vocabulary";
import { knowsFate } from "../../play/privacy";
import { duration, say, signed } from "../../play/words";
import { effectTags, featureRow, ownerOf, spellRow, tagsOf } from "./power-view";
import { modifierTags } from "../modifier-view";
import { classRow } from "./pathfinder-view";
import { weaponRow } from "./weapon-view";

function armourRow(ruleset: Ruleset, item: GearOf<"armour">): object {
  const { category, ac, enhancement, resist, strength, noisy, maxDex, checkPenalty } = armourOf(item);
  const [demands, hinders] = [ruleset.uses("armourDemands"), ruleset.uses("armourCheck")];
  const tags = [
    say(`ArmourCategory.${category}`),
    ...resist.map((type) => say("Sheet.resists", { type })),
    demands && !!strength && say("Sheet.needsStrength", { strength }),
    demands && noisy && say("Gear.noisy"),
    hinders && maxDex !== null && `${say("Gear.maxDex")} ${signed(maxDex)}`,
    hinders && checkPenalty && `${say("Gear.checkPenalty")} ${signed(-checkPenalty)}`,
  ];
  return {
    ready: item.system.equipped,
    inUse: say(category === "shield" ? "Sheet.offHand" : "Sheet.worn"),
    ac: category === "shield" ? signed(ac + enhancement) : ac + enhancement,
    tags: tags.filter(Boolean).map((text) => ({ text })),
  };
}

function afflictionRow(ruleset: Ruleset, figures: Figures, { system }: GearOf<"affliction">): object {
  const { stage, cure, clock, toll, treated } = system;
  // The clocks of the dead stand still, which would show a secret fate.
  const { nextTick, nextRecovery } = knowsFate(figures) ? system : { nextTick: null, nextRecovery: null };
  const { modifiers = [], note = "" } = stageOf(system) ?? {};
  const timeTo = (time: number): string => duration(Math.max(0, time - game.time.worldTime));
  const tags = modifierTags(ruleset, modifiers);
  const efforts = modifiers.filter(
    ({ effect, on }) => effect === "harm" && isOneOf(EFFORTS, on) && !(treated && on === "overreach"),
  );
  if (note) tags.push({ text: note });
  if (stage && toll) tags.push({ text: say("Sheet.toll", { toll }) });
  if (stage && treated) tags.push({ text: say("Gear.treated") });
  const what = say(system.kind === "high" ? "Sheet.wearsOff" : `Clock.${clock.effect}`);
  if (stage && nextTick !== null) tags.push({ text: say("Sheet.nextTick", { what, when: timeTo(nextTick) }) });
  if (stage && nextRecovery !== null)
    tags.push({
      text: say(cure === "abstinence" ? "Sheet.nextSave" : "Sheet.mendsIn", { when: timeTo(nextRecovery) }),
    });
  else if (stage && cure !== "none") tags.push({ text: say(`Cure.${cure}`) });
  return {
    ready: stage > 0,
    fixed: true,
    locked: !game.user.isGM,
    efforts: ruleset.performer("strain") && efforts.map(({ on }) => on),
    stage: stage
      ? (stage > 1 || system.stages.length > 2) &&
        say(cure === "medicine" ? "Sheet.fractureType" : "Sheet.stage", { stage })
      : say(system.kind === "high" ? "Sheet.wornOff" : "Sheet.cured"),
    tags,
  };
}

/** The rows of each list on the sheet, by item type. `figures` must be of a creature with all its items. */
export function gearView(ruleset: Ruleset, figures: Figures, items: Item.Implementation[]): Record<string, object[]> {
  const rows: Record<string, object[]> = {
    weapon: [],
    armour: [],
    supply: [],
    feature: [],
    class: [],
    origin: [],
    spell: [],
    affliction: [],
  };
  const owner = ownerOf(
    figures,
    items.flatMap(({ gear }) => gear ?? []),
  );
  for (const { id, name, img, gear } of items.toSorted((a, b) => a.sort - b.sort)) {
    const add = (row: object): unknown =>
      rows[gear?.type ?? ""]?.push({
        id,
        name,
        img,
        isItem: true,
        described: !!gear && "description" in gear.system && !!gear.system.description,
        ...row,
      });
    if (gear?.type === "weapon")
      add({ ...weaponRow(ruleset, figures, weaponOf(gear)), quantity: gear.system.quantity });
    else if (gear?.type === "armour") add(armourRow(ruleset, gear));
    else if (gear?.type === "affliction") add(afflictionRow(ruleset, figures, gear));
    else if (gear?.type === "class") add(classRow(gear));
    else if (gear?.type === "spell") add(spellRow(ruleset, figures, gear, owner));
    else if (gear?.type === "feature") add(featureRow(ruleset, figures, gear, owner));
    else if (gear?.type === "origin") add({ fixed: true, tags: tagsOf(say(`OriginKind.${gear.system.kind}`)) });
    else if (gear) {
      const { use, quantity, formula, equipped, spell, casterLevel, weight } = gear.system;
      const held = spell.name
        ? effectTags(ruleset, castingFromItem(ruleset, figures, spell, casterLevel))
        : tagsOf(formula);
      const isAmmunition = AMMUNITION.some((kind) => kind === use);
      const pounds = weight && say("Sheet.pounds", { weight: Math.round(weight * quantity * 10) / 10 });
      const tags = [
        ...tagsOf(use !== "other" && say(`Use.${use}`) !== name && say(`Use.${use}`)),
        ...held,
        ...tagsOf(pounds || null),
      ];
      add({ quantity, tags, fixed: !isAmmunition, ready: equipped || !isAmmunition, inUse: say("Sheet.first") });
    }
  }
  const unarmed = { id: UNARMED.id, name: say("Sheet.unarmed"), img: UNARMED_PICTURE };
  rows.weapon?.push({ ...unarmed, ...weaponRow(ruleset, figures, UNARMED) });
  for (const list of [rows.feature, rows.spell] as { rank: number }[][]) list.sort((a, b) => a.rank - b.rank);
  return rows;
}
