import { execSync } from "node:child_process";
import which from "which";
import { chromiumOnPath } from "./chromium";

if (!chromiumOnPath()) {
  const canUseApt = process.getuid?.() === 0 && which.sync("apt-get", { nothrow: true });
  const install = canUseApt ? "apt-get update && apt-get install -y chromium" : "npx playwright install chromium";
  console.log(`No Chromium on PATH. Running: ${install}`);
  execSync(install, { stdio: "inherit", env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } });
}
