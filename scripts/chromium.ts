import which from "which";

/** The Chromium on PATH. Without one, Playwright uses its own download. */
export function chromiumOnPath(): string | undefined {
  return which.sync("chromium", { nothrow: true }) ?? which.sync("chromium-browser", { nothrow: true }) ?? undefined;
}
