import { createHash } from "node:crypto";
import { test } from "@playwright/test";
import { seeded } from "../../module/odds/random";
import { startTable } from "../../sandbox/server";

const computeHash = (...parts) => createHash("sha256").update(JSON.stringify(parts)).digest();

/** Returns a function that counts its calls for each key, from 0. */
function createCounter() {
  const counts = new Map();
  return (key) => {
    const count = counts.get(key) ?? 0;
    counts.set(key, count + 1);
    return count;
  };
}

const getTableIndex = createCounter();

/** Runs in the page before `CONFIG` exists. Dice have their own sequence, so generating an id does not advance them. */
function installGenerators(diceGenerator, idGenerator) {
  Math.random = idGenerator;
  Object.defineProperty(globalThis, "CONFIG", {
    configurable: true,
    set(value) {
      value.Dice.randomUniform = diceGenerator;
      Object.defineProperty(globalThis, "CONFIG", { value, writable: true, enumerable: true });
    },
  });
}

/**
 * Starts a practice table for the running test. The server seeds every page that it serves, however the page is opened.
 * Dice depend only on the test's title and the seat. Ids also depend on the index of the table and of the page load,
 * so that they stay unique across tabs, reloads and a world that one table passes to the next.
 */
export function startSeededTable(options) {
  const { titlePath } = test.info();
  const tableIndex = getTableIndex(test.info());
  const [getIdIndex, getLoadIndex] = [createCounter(), createCounter()];
  const formatGenerator = (...parts) => `(${seeded})(${computeHash(titlePath, ...parts).readInt32BE()})`;
  return startTable({
    ...options,
    createId: (scope) =>
      computeHash(titlePath, tableIndex, scope, getIdIndex(scope)).toString("base64").replace(/\W/g, "").slice(0, 16),
    createInitScript: ({ seat }) =>
      `(${installGenerators})(${formatGenerator(seat)}, ${formatGenerator(seat, tableIndex, getLoadIndex(seat))})`,
  });
}
