/** What a test can read as `globalThis.practiceTable`. Foundry has no such global, so a system must not use it. */
export const diagnostics = {
  /** The `src` of each sound that this page played, oldest first. */
  playedSounds: [] as string[],
  /** How many actors of unlinked tokens this page has constructed. */
  syntheticActorCount: 0,
};
