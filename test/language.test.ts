import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import lang from "../lang/en.json";

const read = (folder, ending) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith(ending))
    .map((name) => [name, readFileSync(`${folder}/${name}`, "utf8")]);
const templates = read("templates", ".hbs");

test("every key that a template or the code spells out has wording", () => {
  const keys = [...templates, ...read("module", ".ts")].flatMap(
    ([, text]) => text.match(/HARDTACK(\.[\w-]+)+(?=["'])/g) ?? [],
  );
  expect(keys.length).toBeGreaterThan(50);
  expect(keys.filter((key) => key.split(".").reduce((tree, part) => tree?.[part], lang) === undefined)).toEqual([]);
});

test.each(templates)("%s has no words of its own", (_name, text) => {
  expect(text.replace(/{{[^]*?}}}?/g, "").replace(/<[^]*?>/g, "")).not.toMatch(/\p{L}/u);
});
