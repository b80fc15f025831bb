import type { Gear } from "../../engine/items";
import type { TermKey } from "../../engine/log";
import { MARK_IDS, LASTING, SPENT, untilTurn } from "../../engine/marks";
import { EFFORTS } from "../../engine/modifiers";
import { BODY_SLOTS, DAMAGE_TYPES, isOneOf, REST_KINDS } from "../../engine/vocabulary";
import { setEntry, setMark } from "../../play/by-hand";
import { renderInFocusedWindow } from "../../play/detached-windows";
import { createItem, openSheet, updateSystem } from "../../play/foundry";
import { takeBackLevel } from "../../play/levels";
import { activeRules } from "../../play/settings";
import { fightOf } from "../../play/fight";
import { snapshot } from "../../play/snapshot";
import { refuse } from "../../play/submit";
import { say } from "../../play/words";
import { nettedNear, promptCondition, promptFall, promptFlashback, useFromClick } from "../prompts/action-prompts";
import { Browser } from "../browser/browser";
import { Builder } from "../builder/builder";
import { CampScreen } from "../party/camp-screen";
import { queueEdit } from "../edit-queue";
import { EFFECT_ACTIONS } from "./effects";
import { promptByAnyMeans, promptHonor, promptMend, promptMoment } from "../prompts/orion-prompts";
import { castFromClick } from "../prompts/cast-prompt";
import { promptBottle, promptComponent } from "../prompts/craft-prompts";
import { promptManoeuvre, treatFromClick } from "../prompts/skill-prompts";
import { PointBuy } from "./point-buy";
import { act, confirm } from "../prompts/prompt";
import { RestDialog } from "../rest-dialog";
import { attackFromClick, rollFromClick } from "../prompts/roll-prompts";

export const ITEM_TYPES = ["weapon", "armour", "supply", "feature", "class", "origin", "spell", "affliction"] as const;

export interface Click {
  actor: Actor.Implementation;
  data: DOMStringMap;
  itemId: string;
  item: Item.Implementation | undefined;
  shift: boolean;
}

function stepTraining(actor: Actor.Implementation, test: string): Promise<void> {
  const { proficient, expert } = actor.system._source;
  const twoSteps = activeRules().uses("proficiency") && !test.endsWith("-save");
  const rising = !expert.includes(test) && (twoSteps || !proficient.includes(test));
  const listed = (list: string[], on: boolean): string[] => [
    ...list.filter((id) => id !== test),
    ...(on ? [test] : []),
  ];
  return updateSystem(actor, {
    proficient: listed(proficient, rising),
    expert: listed(expert, rising && proficient.includes(test)),
  });
}

/** What each button of a creature's sheet does, by its `data-action`. */
export const CREATURE_ACTIONS: Record<string, (click: Click) => unknown> = {
  ...EFFECT_ACTIONS,
  attack({ actor, data, itemId, shift }) {
    const type = DAMAGE_TYPES.find((id) => id === data.type);
    const ways = (["twoHanded", "offHand", "full", "paired"] as const).filter((way) => way in data);
    const grip = Object.fromEntries(ways.map((way) => [way, true]));
    attackFromClick(actor, { do: "attack", by: actor.uuid, weapon: itemId, type, ...grip }, shift);
  },
  check({ actor, data: { test = "" }, shift }) {
    rollFromClick(actor, { do: "check", who: actor.uuid, test }, say(`Term.${test as TermKey}`), shift);
  },
  deathSave: ({ actor, shift }) =>
    rollFromClick(actor, { do: "deathSave", who: actor.uuid }, say("Term.deathSave"), shift),
  windUp: ({ actor, itemId }) => act({ do: "windUp", who: actor.uuid, weapon: itemId }),
  useItem: ({ actor, item, shift }) => item?.gear?.type === "supply" && useFromClick(actor, item.gear, shift),
  cast: ({ actor, item, data, shift }) => item?.gear && castFromClick(actor, item.gear, shift || "options" in data),
  release: ({ actor, data: { spell = "" } }) => act({ do: "release", who: actor.uuid, spell }),
  bottle: ({ actor, item }) => item?.gear?.type === "spell" && promptBottle(actor, item.gear),
  craft: ({ actor }) => promptComponent(actor),
  suppress: ({ actor, data: { spell = "", slot } }) =>
    isOneOf(BODY_SLOTS, slot) && act({ do: "suppress", who: actor.uuid, spell, slot }),
  endSpell: ({ actor, data: { spell = "" } }) => setEntry(actor, { field: "spells", key: spell }),
  manoeuvre: ({ actor }) => promptManoeuvre(actor),
  treat: ({ actor, data, shift }) => treatFromClick(actor, data.kind, shift),
  addCondition: ({ actor }) => promptCondition(actor),
  flashback: ({ actor }) => promptFlashback(actor),
  moment: ({ actor }) => promptMoment(actor),
  byAnyMeans: ({ actor }) => promptByAnyMeans(actor),
  surge: ({ actor }) => RestDialog.open(actor, "surge"),
  fall: ({ actor }) => promptFall(actor),
  mend: ({ actor }) => promptMend(actor),
  strain: ({ actor, itemId, data: { effort } }) =>
    isOneOf(EFFORTS, effort) && act({ do: "strain", who: actor.uuid, affliction: itemId, effort }),
  pointBuy: ({ actor }) => renderInFocusedWindow(new PointBuy(actor)),
  awardHonor: ({ actor }) => promptHonor([actor]),
  deleteAward: ({ actor, data }) =>
    updateSystem(actor, { honorAwards: actor.system._source.honorAwards.toSpliced(Number(data.index), 1) }),
  escape({ actor }) {
    const netted = nettedNear(actor);
    return netted ? act({ do: "escape", by: actor.uuid, to: netted.uuid }) : refuse({ key: "nobodyNetted" });
  },
  rest({ actor, data }) {
    if ("camp" in data) return CampScreen.open(actor);
    return isOneOf(REST_KINDS, data.kind) && RestDialog.open(actor, data.kind);
  },

  async toggleMark({ actor, data: { mark } }) {
    if (!isOneOf(MARK_IDS, mark)) return;
    const creature = { ...snapshot(actor), ...fightOf([actor.uuid]).standingOf(actor.uuid) };
    const lasts = isOneOf(SPENT, mark) ? untilTurn(game.time.worldTime, creature, "start") : {};
    // A fresh action brings fresh attacks with it.
    if (mark === "action") for (const id of ["attacks", "reloading"] as const) await setMark(actor, id, false);
    await setMark(actor, mark, !creature.state.marks[mark], { ...LASTING, ...lasts });
  },
  train: ({ actor, data: { test = "" } }) => queueEdit(actor, () => stepTraining(actor, test)),

  browse: ({ actor, data: { type } }) => isOneOf(ITEM_TYPES, type) && Browser.open(type, actor),
  build: ({ actor }) => Builder.open(actor),
  async takeBack({ actor }) {
    const ids = actor.system.levelUps.at(-1)?.items ?? [];
    const counted = ({ name, system }: Gear): string =>
      "quantity" in system && system.quantity > 1 ? `${name} ×${system.quantity}` : name;
    const names =
      ids
        .flatMap((id) => actor.items.get(id)?.gear ?? [])
        .map(counted)
        .join(", ") || "–";
    if (await confirm("Builder.takeBack", say("Builder.takeBackAsk", { names }))) await takeBackLevel(actor);
  },
  async addItem({ actor, data: { type } }) {
    if (isOneOf(ITEM_TYPES, type)) await openSheet(await createItem(actor, { type, name: say(`Sheet.new.${type}`) }));
  },
  equipItem: ({ actor, item }) => item && queueEdit(actor, () => item.toggleEquipped()),
  editItem: ({ item }) => openSheet(item),
  async deleteItem({ item }) {
    if (item && (await confirm("Sheet.delete", say("Sheet.deleteAsk", { name: item.name })))) await item.delete();
  },
};
