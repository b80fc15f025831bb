import { getProperty, setProperty } from "../shared/objects";
import { CONST } from "./config";
import { session } from "./connection";
import { ClientDocument } from "./document";
import { ArrayField, BooleanField, HTMLField, NumberField, SchemaField, StringField, type Fields } from "./fields";
import { imageField, nameField, typedFields } from "./sources";

/** A change as generation 14 stores it. */
export interface Change {
  key: string;
  value: string;
  type: "add" | "override";
  phase: "initial" | "final";
}

const { ADD, OVERRIDE } = CONST.ACTIVE_EFFECT_MODES;
const text = (options = {}): StringField => new StringField({ required: true, ...options });
const listOf = (fields: Fields): ArrayField =>
  new ArrayField(new SchemaField({ key: text(), value: text(), ...fields }));

export class ActiveEffect extends ClientDocument {
  static override readonly documentName = "ActiveEffect";
  declare readonly name: string;
  declare readonly img: string | null;
  declare readonly disabled: boolean;
  declare readonly changes: { key: string; value: string; mode: number }[];
  declare statuses: Set<string>;

  /** Generation 14 has its changes in `system`, and still takes the older form. */
  static override defineSchema(): Fields {
    const changes = listOf({
      type: text({ choices: ["add", "override"], initial: "add" }),
      phase: text({ choices: ["initial", "final"], initial: "initial" }),
    });
    return {
      ...typedFields("ActiveEffect"),
      ...(session.generation >= 14 && { system: new SchemaField({ changes }) }),
      name: nameField(),
      img: imageField(null),
      disabled: new BooleanField(),
      description: new HTMLField(),
      origin: text({ nullable: true, blank: false, initial: null }),
      changes: listOf({ mode: new NumberField({ required: true, initial: ADD, choices: [ADD, OVERRIDE] }) }),
      statuses: new ArrayField(text({ blank: false })),
    };
  }

  get target(): ClientDocument | null {
    return this.parent;
  }

  get isSuppressed(): boolean {
    return false;
  }

  get active(): boolean {
    return !this.disabled && !this.isSuppressed;
  }

  override prepareBaseData(): void {
    this.statuses = new Set(this.statuses);
  }
}

export function changesOf({ changes, system }: ActiveEffect): Change[] {
  const older = changes.map(({ key, value, mode }): Change => ({
    key,
    value,
    type: mode === ADD ? "add" : "override",
    phase: "initial",
  }));
  return session.generation >= 14 ? [...older, ...(system as { changes: Change[] }).changes] : older;
}

function changedValue(current: unknown, value: string, adding: boolean): unknown {
  if (typeof current === "boolean") return (adding && current) || value === "true";
  if (typeof current === "string") return adding ? current + value : value;
  return (adding ? Number(current ?? 0) : 0) + (Number(value) || 0);
}

/** Additions come before overrides. */
export function applyEffectChanges(target: object, changes: Change[]): void {
  for (const { key, value, type } of changes.toSorted((a, b) => a.type.localeCompare(b.type)))
    if (key) setProperty(target, key, changedValue(getProperty(target, key), value, type === "add"));
}
