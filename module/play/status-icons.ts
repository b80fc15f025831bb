import { derive } from "../engine/derive";
import { LASTING } from "../engine/marks";
import { matching } from "../engine/modifiers";
import { CONDITIONS, isOneOf, WORKED_OUT_CONDITIONS } from "../engine/vocabulary";
import { overrule, setEntry, setMark } from "./by-hand";
import { sleep } from "./handover";
import { activeRules } from "./settings";
import { snapshot } from "./snapshot";

const FATES = ["dying", "stable", "dead"] as const;
const OVERLAYS = [...FATES, "down"] as const;

/** The name of each status's picture among Foundry's own icons. */
const PICTURES = {
  dead: "skull",
  dying: "degen",
  stable: "regen",
  down: "down",
  bloodied: "blood",
  standing: "combat",
  exhaustion: "downgrade",
  blinded: "blind",
  charmed: "aura",
  deafened: "deaf",
  frightened: "terror",
  grappled: "anchor",
  incapacitated: "sleep",
  invisible: "invisible",
  paralyzed: "paralysis",
  petrified: "statue",
  poisoned: "poison",
  prone: "falling",
  restrained: "padlock",
  stunned: "daze",
  unconscious: "unconscious",
  bleeding: "acid",
  cowering: "mole",
  dazed: "hazard",
  dazzled: "light",
  entangled: "trap",
  exhausted: "light-off",
  fatigued: "mountain",
  helpless: "frozen",
  nauseated: "biohazard",
  panicked: "explosion",
  pinned: "obelisk",
  shaken: "silenced",
  sickened: "barrel",
  staggered: "wingfoot",
  "flat-footed": "eye",
  netted: "net",
  mounted: "pawprint",
  supported: "up",
} satisfies Record<(typeof CONDITIONS | typeof OVERLAYS)[number] | "exhaustion", string>;
type Icon = keyof typeof PICTURES;
const ICONS = Object.keys(PICTURES) as Icon[];

export const STATUS_EFFECTS = ICONS.map((id) => ({
  id,
  name: `HARDTACK.${isOneOf(OVERLAYS, id) ? "Status" : id === "exhaustion" ? "State" : "Term"}.${id}`,
  img: `icons/svg/${PICTURES[id]}.svg`,
  // The rules work these out, so they are not for toggling.
  hud: id !== "down" && !isOneOf(WORKED_OUT_CONDITIONS, id),
}));

function iconsDue(actor: Actor.Implementation): Set<string> {
  const { creature, modifiers, conditions, fateKnownTo, max } = derive(activeRules(), snapshot(actor));
  const { status, exhaustion } = creature.state;
  const icons = new Set(matching(modifiers, "condition").flatMap(({ on, implied }) => (implied ? [] : on)));
  for (const id of WORKED_OUT_CONDITIONS) if (conditions.has(id)) icons.add(id);
  // A wound tires only the living, so the icon would show that a downed character is alive.
  if (max.exhaustion && exhaustion && fateKnownTo === "all") icons.add("exhaustion");
  return icons.add(fateKnownTo === "all" ? status : "down");
}

const queues = new Map<string, Promise<void>>();
const ownToggles = new Set<string>();

/** One job at a time for each actor, or two would both add an icon, or one lose the other's mark. */
function inTurn({ uuid }: Actor.Implementation, job: () => Promise<void>): Promise<void> {
  const run: Promise<void> = (queues.get(uuid) ?? Promise.resolve())
    .then(job)
    .catch(console.error)
    .finally(() => {
      if (queues.get(uuid) === run) queues.delete(uuid);
    });
  queues.set(uuid, run);
  return run;
}

/** Makes the token's icons match the creature. */
export function syncStatusIcons(actor: Actor.Implementation): Promise<void> {
  return inTurn(actor, async () => {
    // The card that changed it is finished first.
    await sleep(0);
    const due = iconsDue(actor);
    for (const icon of ICONS.filter((id) => actor.statuses.has(id) !== due.has(id))) {
      const key = `${actor.uuid} ${icon}`;
      ownToggles.add(key);
      await actor
        .toggleStatusEffect(icon, { active: due.has(icon), overlay: isOneOf(OVERLAYS, icon) })
        .finally(() => ownToggles.delete(key));
    }
  });
}

/** Gives whether the committing tab has taken the matter over, and will see to the icons. */
async function follow(actor: Actor.Implementation, icon: string, on: boolean): Promise<boolean> {
  if (on === iconsDue(actor).has(icon)) return false;
  if (isOneOf(CONDITIONS, icon) && !isOneOf(WORKED_OUT_CONDITIONS, icon)) {
    await setEntry(actor, { field: "marks", key: icon, value: on ? { ...LASTING } : undefined });
    return true;
  }
  if (icon === "exhaustion") await overrule(actor, { exhaustion: Number(on) });
  else if (isOneOf(FATES, icon)) {
    await overrule(actor, { status: on ? icon : "up" });
    if (on && game.user.isGM) await setMark(actor, "fateRevealed", true);
  }
  return false;
}

/** Makes the creature match an effect that this user put on, took off or disabled, as far as the rules allow. */
export function followStatusIcons({ parent: actor, statuses }: ActiveEffect.Implementation): void {
  if (!(actor instanceof CONFIG.Actor.documentClass) || !actor.isCreature || actor.pack) return;
  const toggled = [...statuses].filter((icon) => !ownToggles.has(`${actor.uuid} ${icon}`));
  const wanted = toggled.map((icon) => [icon, actor.statuses.has(icon)] as const);
  if (!wanted.length) return;
  void inTurn(actor, async () => {
    const handedOver = [];
    for (const [icon, on] of wanted) handedOver.push(await follow(actor, icon, on));
    if (!handedOver.includes(true)) void syncStatusIcons(actor);
  });
}
