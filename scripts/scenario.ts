import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { readScenario } from "./scenario/format";
import { differences, playScenario } from "./scenario/play";

function complain(message: string): void {
  console.error(message);
  process.exitCode = 1;
}

/** A scenario that cannot be played is reported, and the others still run. */
function run(input: unknown, index: number): object {
  const name = (input as { name?: string } | null)?.name ?? `scenario ${index}`;
  try {
    const scenario = readScenario(input);
    const { creatures } = playScenario(scenario);
    for (const difference of differences(scenario, creatures)) complain(`${name}: ${difference}`);
    return { name, creatures };
  } catch (error) {
    const { message } = error as Error;
    complain(`${name}: ${message}`);
    return { name, creatures: {}, error: message };
  }
}

const [file] = process.argv.slice(2);
try {
  if (!file) throw new Error("give it a JSON file of scenarios");
  // npm runs scripts from the project's root, wherever it was called from.
  const bytes = readFileSync(resolve(process.env.INIT_CWD ?? ".", file));
  const scenarios: unknown = JSON.parse(new TextDecoder().decode(bytes));
  if (!Array.isArray(scenarios)) throw new Error("the file must hold an array of scenarios");
  console.log(JSON.stringify(scenarios.map(run), null, 2));
} catch (error) {
  complain(`${file ?? "npm run scenario"}: ${(error as Error).message}`);
}
