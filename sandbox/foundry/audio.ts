import { diagnostics } from "./diagnostics";

export const AudioHelper = {
  /** Records `src` and plays nothing. */
  play({ src }: { src?: unknown }, socketOptions: unknown = false): Promise<void> {
    if (typeof src !== "string" || !src) throw new Error("AudioHelper.play needs a non-empty src.");
    if (socketOptions) throw new Error("The practice table's AudioHelper.play does not broadcast: omit socketOptions.");
    diagnostics.playedSounds.push(src);
    return Promise.resolve();
  },
};
