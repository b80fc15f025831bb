/** Who sees a message: roll modes in generation 13, message modes in 14. */
import type { Data } from "../shared/objects";
import { session } from "./connection";
import { readSetting, registeredSettings } from "./settings";
import { currentUser, users } from "./users";

const isGeneration14 = session.generation >= 14;

/** The name of both the core setting and the option of `create` and `toMessage`. */
export const MODE_KEY = isGeneration14 ? "messageMode" : "rollMode";
export const MODE_SETTING = `core.${MODE_KEY}`;
export const PRIVATE_MODE = isGeneration14 ? "gm" : "gmroll";

export const MODE_LABELS: Record<string, string> = isGeneration14
  ? { public: "Public", gm: "Private", blind: "Blind", self: "Self", ic: "In character" }
  : { publicroll: "Public", gmroll: "Private", blindroll: "Blind", selfroll: "Self" };

export function registerModeSetting(): void {
  registeredSettings.set(MODE_SETTING, { scope: "client", type: String, default: Object.keys(MODE_LABELS)[0] });
}

export function getCurrentMode(): string {
  return String(readSetting(MODE_SETTING));
}

/** Returns the mode in `options`, if any. Throws if `options` uses the other generation's key. */
export function getModeOption(options: Data): string | undefined {
  const otherKey = isGeneration14 ? "rollMode" : "messageMode";
  if (options[otherKey] !== undefined)
    throw new Error(`Generation ${session.generation} takes the option ${MODE_KEY}, not ${otherKey}.`);
  return options[MODE_KEY] as string | undefined;
}

/** Sets `whisper` and `blind` on `data`, and returns it. Private and Blind keep a non-empty `whisper`. */
export function applyMessageMode(data: Data, requestedMode?: string): Data {
  const useCurrent = requestedMode === (isGeneration14 ? undefined : "roll");
  const mode = useCurrent ? getCurrentMode() : String(requestedMode);
  if (!Object.hasOwn(MODE_LABELS, mode))
    throw new Error(`"${mode}" is not a ${MODE_KEY} in generation ${session.generation}.`);
  const visibility = mode.replace(/roll$/, "");
  if (visibility === "self") data.whisper = [currentUser.id];
  else if (visibility !== "gm" && visibility !== "blind") data.whisper = [];
  else if (!Array.isArray(data.whisper) || data.whisper.length === 0)
    data.whisper = users.filter(({ isGM }) => isGM).map(({ id }) => id);
  data.blind = visibility === "blind";
  return data;
}
