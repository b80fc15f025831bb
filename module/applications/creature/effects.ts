// The Effects tab: Foundry's Active Effects on an actor, and those that its items transfer to it.
import { openSheet } from "../../play/foundry";
import { STATUS_EFFECTS } from "../../play/status-icons";
import { say } from "../../play/words";
import { queueEdit } from "../edit-queue";
import { confirm } from "../prompts/prompt";
import type { Click } from "./creature-actions";

const DEFAULT_ICON = "icons/svg/aura.svg";

/** Foundry 14 stores an effect's changes under `system`. */
function getChanges(effect: ActiveEffect.Implementation): { key: string }[] {
  const holder: object = game.release.generation < 14 ? effect : effect.system;
  return (holder as { changes?: { key: string }[] }).changes ?? [];
}

/** A token's status icon. The sheet shows it as a condition, and the rules would restore it if it were disabled. */
const isStatusIcon = (effect: ActiveEffect.Implementation): boolean =>
  effect.statuses.size === 1 &&
  !getChanges(effect).length &&
  STATUS_EFFECTS.some(({ id, img }) => effect.statuses.has(id) && effect.img === img);

export function prepareEffectRows(actor: Actor.Implementation): object[] {
  return [...actor.allApplicableEffects()]
    .filter((effect) => !isStatusIcon(effect))
    .map((effect) => {
      const { id, uuid, name, img, disabled, active, parent } = effect;
      const isOwn = parent?.uuid === actor.uuid;
      const keys = getChanges(effect).map(({ key }) => key.replace(/^system\./, ""));
      const tags = [!isOwn && say("Sheet.effectSource", { name: parent?.name ?? "" }), ...keys];
      return {
        ...{ id, uuid, name, isOwn, active, enabled: !disabled, img: img || DEFAULT_ICON },
        // Two copies of an item have effects with the same id.
        rowId: `${parent?.id ?? ""}-${id ?? ""}`,
        tags: tags.filter(Boolean).map((text) => ({ text })),
      };
    });
}

const findEffect = ({ actor, data }: Click): ActiveEffect.Implementation | undefined =>
  [...actor.allApplicableEffects()].find(({ uuid }) => uuid === data.effect);

export const EFFECT_ACTIONS: Record<string, (click: Click) => unknown> = {
  async addEffect({ actor }) {
    const data = { name: say("Sheet.new.effect"), img: DEFAULT_ICON, origin: actor.uuid };
    const [effect] = await actor.createEmbeddedDocuments("ActiveEffect", [data]);
    await openSheet(effect);
  },
  editEffect: (click) => openSheet(findEffect(click)),
  toggleEffect: (click) =>
    queueEdit(click.actor, async () => {
      const effect = findEffect(click);
      await effect?.update({ disabled: !effect.disabled });
    }),
  async deleteEffect(click) {
    const effect = findEffect(click);
    if (effect && (await confirm("Sheet.delete", say("Sheet.deleteAsk", { name: effect.name }))))
      await findEffect(click)?.delete();
  },
};
