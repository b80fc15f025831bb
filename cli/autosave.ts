import { messageOf } from "../sandbox/shared/objects";

const MIN_DELAY_MS = 200;
const RETRY_DELAY_MS = 2000;
/** Each save writes the whole world, so the delay grows with its size and limits the output to 2 MB a second. */
const BYTES_PER_MS = 2000;

/** Batches changes into saves. Saving is synchronous, so no write can be acknowledged while a save is in progress. */
export class Autosave {
  #timer: NodeJS.Timeout | undefined;
  #delayMs = MIN_DELAY_MS;
  #lastError: string | undefined;

  /** `save` returns the number of bytes written. `report` receives each new failure, and the recovery from one. */
  constructor(
    private readonly save: () => number,
    private readonly report: (message: string) => void,
  ) {}

  /** Later calls do not postpone a save that is already scheduled. */
  scheduleSave(delayMs = this.#delayMs): void {
    this.#timer ??= setTimeout(() => this.#saveOrRetry(), delayMs);
  }

  /** Runs the scheduled save now, if there is one. Throws if it fails. */
  flushChanges(): void {
    if (!this.#timer) return;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#delayMs = Math.max(MIN_DELAY_MS, this.save() / BYTES_PER_MS);
  }

  #saveOrRetry(): void {
    try {
      this.flushChanges();
      if (this.#lastError !== undefined) this.report("Saving works again. The world file is up to date.");
      this.#lastError = undefined;
    } catch (error) {
      const message = messageOf(error);
      if (message !== this.#lastError) this.report(`${message} Retrying. Recent changes are only in memory.`);
      this.#lastError = message;
      this.scheduleSave(Math.max(RETRY_DELAY_MS, this.#delayMs));
    }
  }
}
