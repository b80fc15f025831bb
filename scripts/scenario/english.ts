import lang from "../../lang/en.json" with { type: "json" };
import type { Reason } from "../../module/engine/log";

export function english({ key, values = {} }: Reason): string {
  return lang.HARDTACK.Refusal[key].replace(/{(\w+)}/g, (_, name: string) => String(values[name]));
}
