// Serialises this client's edits of a document. A document changes only when the server replies, so an edit that reads
// it while an earlier one is in flight would write the earlier value back.
const queues = new WeakMap<object, Promise<void>>();

/** Runs `edit` after the pending edits of `document`, or synchronously if there are none. */
export function queueEdit<Result>(document: object, edit: () => Promise<Result>): Promise<Result> {
  const result = queues.get(document)?.then(edit) ?? edit();
  const release = (): void => {
    if (queues.get(document) === tail) queues.delete(document);
  };
  const tail = result.then(release, release);
  queues.set(document, tail);
  return result;
}

/** Resolves when the edits queued so far have settled. Undefined if `document` has none pending. */
export const getPendingEdits = (document: object): Promise<void> | undefined => queues.get(document);
