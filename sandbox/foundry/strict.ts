/** `await`, JSON and test runners probe these on any object. */
const PROBES = new Set(["then", "toJSON"]);

/** Reading or writing a member that the stand-in lacks is an error, rather than a quiet `undefined`. */
export function strict<T extends object>(name: string, members: T): T {
  const assertKnown = (key: string | symbol): void => {
    if (typeof key === "symbol" || key in members || PROBES.has(key)) return;
    throw new Error(`The practice table does not know ${name}.${key}.`);
  };
  return new Proxy(members, {
    get(target, key) {
      assertKnown(key);
      return Reflect.get(target, key);
    },
    set(target, key, value) {
      assertKnown(key);
      return Reflect.set(target, key, value);
    },
  });
}

/** Foundry logs a listener's error and carries on. Reporting it also lets a browser test see it. */
export function guarded<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    reportError(error);
    return undefined;
  }
}
