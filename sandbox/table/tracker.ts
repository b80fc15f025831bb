import { canvas } from "../foundry/canvas";
import { Combat, type Combatant } from "../foundry/combat";
import { CONFIG } from "../foundry/config";
import { button, element } from "../foundry/html";
import { currentUser } from "../foundry/users";
import { collections, watch } from "../foundry/world";

async function createCombat(): Promise<void> {
  const sceneId = canvas.scene?.id;
  const combat = (await Combat.create({ scene: sceneId, active: true })) as Combat | undefined;
  await combat?.activate();
  const combatants = canvas.tokens.placeables.map(({ id, document }) => ({
    sceneId,
    tokenId: id,
    actorId: document.actorId,
    hidden: document.hidden,
  }));
  await combat?.createEmbeddedDocuments("Combatant", combatants);
}

function row(combat: Combat, combatant: Combatant): HTMLElement {
  const { id, name, initiative, isDefeated } = combatant;
  const score = initiative?.toFixed(Number.isInteger(initiative) ? 0 : CONFIG.Combat.initiative.decimals) ?? "–";
  const entry = element(
    "li",
    { class: "combatant", "data-combatant-id": id },
    element("span", { class: "name" }, name),
    ...(combatant.actor?.effects.map((effect) =>
      element("img", { src: effect.img, alt: effect.name, title: effect.name, width: "18" }),
    ) ?? []),
    element("span", { class: "initiative" }, score),
  );
  entry.classList.toggle("active", combatant === combat.combatant);
  entry.classList.toggle("defeated", isDefeated);
  return entry;
}

export function tracker(): Node[] {
  const current = (): Combat | undefined => collections.Combat.viewed ?? undefined;
  const create = button("Add all tokens", createCombat);
  const roll = button("Roll initiative", () => current()?.rollAll());
  const begin = button("Begin combat", () => current()?.startCombat());
  const previous = button("Previous turn", () => current()?.previousTurn());
  const next = button("Next turn", () => current()?.nextTurn());
  const end = button("End combat", () => current()?.delete());
  const round = element("p", { class: "round" });
  const list = element("ol", { class: "combatants" });
  const picker = element("select", { "aria-label": "Encounter" });
  picker.addEventListener("change", () => void collections.Combat.get(picker.value)?.activate());
  const draw = (): void => {
    const combat = current();
    const { combats } = collections.Combat;
    picker.hidden = combats.length < 2;
    picker.replaceChildren(
      ...combats.map(({ id }, index) =>
        element("option", { value: id, selected: id === combat?.id }, `Encounter ${index + 1}`),
      ),
    );
    create.hidden = combat !== undefined;
    roll.hidden = end.hidden = !combat;
    begin.hidden = combat?.started !== false;
    previous.hidden = next.hidden = !combat?.started;
    round.textContent = !combat ? "No combat." : combat.started ? `Round ${combat.round}` : "Not begun";
    list.replaceChildren(
      ...(combat?.turns.filter(({ visible }) => visible).map((combatant) => row(combat, combatant)) ?? []),
    );
    list.querySelector(".active")?.scrollIntoView({ block: "nearest" });
  };
  watch(["Combat", "Actor", "Scene"], draw);
  draw();
  const controls = element("div", { class: "controls" }, create, roll, begin, previous, next, end);
  return currentUser.isGM ? [picker, controls, round, list] : [round, list];
}
