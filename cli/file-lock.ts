// The lock is a listening local socket. Unlike a lock file, it is released however its process ends.
import { createHash } from "node:crypto";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";

const IS_WINDOWS = process.platform === "win32";

async function isListening(address: string): Promise<boolean> {
  const socket = connect(address);
  try {
    await once(socket, "connect");
    return true;
  } catch {
    return false;
  } finally {
    socket.destroy();
  }
}

/** Takes an advisory lock on `path` until this process ends. Returns false if another process holds it. */
export async function acquireLock(path: string): Promise<boolean> {
  const name = `hardtack-${createHash("sha256").update(path).digest("hex").slice(0, 16)}`;
  const address = join(IS_WINDOWS ? "\\\\.\\pipe" : tmpdir(), name);
  if (await isListening(address)) return false;
  const removeSocketFile = (): void => (IS_WINDOWS ? undefined : rmSync(address, { force: true }));
  try {
    removeSocketFile();
    const server = createServer((socket) => socket.destroy()).unref();
    await once(server.listen(address), "listening");
    process.on("exit", removeSocketFile);
    return true;
  } catch (error) {
    // On a system that allows no local socket, play continues without the lock.
    return (error as NodeJS.ErrnoException).code !== "EADDRINUSE";
  }
}
