import { readFileSync } from "node:fs";

export const scenarios = ["orion", "underdark", "albion"].flatMap((name) =>
  JSON.parse(readFileSync(new URL(`scenarios/${name}.json`, import.meta.url), "utf8")),
);
