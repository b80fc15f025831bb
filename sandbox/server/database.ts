import { asData, getProperty, isValidId, mergeInto, randomID } from "../shared/objects";
import { declaredTypes, settingOperation, type Manifest } from "../shared/protocol";
import type { Seat } from "../shared/seats";
import { applyOperation, byId, siblings, type Operation, type Stored, type World } from "../shared/world";
import { mayWrite } from "./permissions";

export interface Write {
  userId: string;
  action: Operation["action"];
  documentName: string;
  /** Of the first document in the request. */
  uuid: string;
}

/** Generates a document id. `scope` names what it is for, so that a seeded generator can keep a sequence for each. */
export type IdGenerator = (scope: string) => string;

export const createRandomId: IdGenerator = () => randomID();

const WITHOUT_STATS = new Set(["Setting", "Token", "Combatant"]);

/** Like Foundry's server, this knows the manifest but not the system's data models: pages clean and validate. */
export class Database {
  readonly writes: Write[] = [];

  constructor(
    readonly world: World,
    private readonly manifest: Manifest,
    private readonly generation: number,
    private readonly createId: IdGenerator = createRandomId,
  ) {}

  /** Applies all of a request or none of it. Returns what to broadcast, the request itself first. */
  write(user: Seat, request: Operation): Operation[] {
    const { action, documentName, parentUuid, options } = request;
    const entries = request.entries.map((entry) =>
      action === "create" && !(options.keepId && entry._id)
        ? { ...entry, _id: this.createId(`${user.seat}.${documentName}`) }
        : entry,
    );
    const operation = { ...request, entries };
    for (const entry of entries) {
      this.#check(user, operation, entry);
      if (action !== "delete" && !WITHOUT_STATS.has(documentName)) this.#stamp(user, operation, entry);
    }
    applyOperation(this.world, operation);
    const uuid = [parentUuid, documentName, entries[0]?._id].filter(Boolean).join(".");
    this.writes.push({ userId: user.id, action, documentName, uuid });
    return [operation, ...this.#advanceClock(operation)];
  }

  #check(user: Seat, operation: Operation, entry: Stored): void {
    const { action, documentName, parentUuid } = operation;
    const label = `${documentName} [${entry._id}]`;
    const exists = byId(siblings(this.world, parentUuid, documentName), entry._id) !== undefined;
    if (action !== "create" && !exists && documentName !== "Setting") throw new Error(`${label} does not exist.`);
    if (!mayWrite(this.world, user, operation, entry)) {
      throw new Error(`${user.name} lacks permission to ${action} ${label}.`);
    }
    if (documentName === "Actor" && parentUuid && action !== "update") {
      throw new Error("A token's actor can only be updated.");
    }
    if (action !== "create") return;
    if (!isValidId(entry._id)) throw new Error(`${label} needs an id of 16 letters and digits.`);
    const repeated = byId(operation.entries, entry._id) !== entry;
    if (parentUuid && (exists || repeated)) throw new Error(`${label} already exists in ${parentUuid}.`);
    const type = entry.type ?? "base";
    if (!declaredTypes(this.manifest, documentName).some((declared) => declared === type)) {
      throw new Error(`${JSON.stringify(type)} is not a declared type of ${documentName}.`);
    }
  }

  #stamp(user: Seat, { action, documentName, parentUuid }: Operation, entry: Stored): void {
    const now = Date.now();
    entry._stats = { ...asData(entry._stats), modifiedTime: now, lastModifiedBy: user.id };
    if (action !== "create") return;
    const { id: systemId, version: systemVersion } = this.manifest;
    mergeInto(entry, { _stats: { createdTime: now, coreVersion: String(this.generation), systemId, systemVersion } });
    if (!parentUuid && "ownership" in entry) mergeInto(entry, { ownership: { [user.id]: 3 } });
    if (documentName === "ChatMessage") entry.timestamp = now;
  }

  /** A combat's update carries the time that its new round takes. */
  #advanceClock({ documentName, options }: Operation): Operation[] {
    const delta = getProperty(options, "worldTime.delta");
    if (documentName !== "Combat" || typeof delta !== "number" || delta === 0) return [];
    const now = Number(byId(this.world.Setting, "core.time")?.value ?? 0);
    const tick = settingOperation("core.time", now + delta);
    applyOperation(this.world, tick);
    return [tick];
  }
}
