/** The data layer. It needs no DOM, so Node can validate documents with it. */
/* eslint @typescript-eslint/no-unused-vars: ["error", { "args": "none" }] -- base methods name what overrides receive */
import { deepClone, type Data } from "../shared/objects";
import { ArrayField, BooleanField, HTMLField, NumberField, SchemaField, StringField, type Fields } from "./fields";

export { ArrayField, BooleanField, HTMLField, NumberField, SchemaField, StringField };
export const fields = { ArrayField, BooleanField, HTMLField, NumberField, SchemaField, StringField };

const schemas = new WeakMap<object, SchemaField>();

export function schemaOf(owner: { defineSchema(): Fields }): SchemaField {
  const schema = schemas.get(owner) ?? new SchemaField(owner.defineSchema());
  schemas.set(owner, schema);
  return schema;
}

export function assertValid(label: string, problems: string[]): void {
  if (problems.length > 0) throw new Error(`${label} validation errors: ${problems.join("; ")}`);
}

export class TypeDataModel {
  declare readonly _source: Data;
  declare readonly parent: object | null;

  constructor(data: Data = {}, { parent = null, strict = true }: { parent?: object | null; strict?: boolean } = {}) {
    const { schema } = new.target;
    const source = schema.clean(new.target.migrateData(deepClone(data))) as Data;
    if (strict) assertValid(new.target.name, schema.problems(source, ""));
    Object.defineProperties(this, { _source: { value: source, configurable: true }, parent: { value: parent } });
    Object.assign(this, schema.initialize(source));
  }

  static defineSchema(): Fields {
    throw new Error(`${this.name} must define its schema.`);
  }

  static get schema(): SchemaField {
    return schemaOf(this);
  }

  static migrateData(source: Data): Data {
    return source;
  }

  get schema(): SchemaField {
    return (this.constructor as typeof TypeDataModel).schema;
  }

  toObject(source = true): Data {
    if (!source) throw new Error("The practice table's toObject gives source data only.");
    return deepClone(this._source);
  }

  toJSON(): Data {
    return this.toObject();
  }

  prepareBaseData(): void {}
  prepareDerivedData(): void {}

  _preCreate(data: Data, options: Data, user: object): Promise<unknown> {
    return Promise.resolve();
  }

  _preUpdate(changes: Data, options: Data, user: object): Promise<unknown> {
    return Promise.resolve();
  }

  _preDelete(options: Data, user: object): Promise<unknown> {
    return Promise.resolve();
  }

  _onCreate(data: Data, options: Data, userId: string): void {}
  _onUpdate(changed: Data, options: Data, userId: string): void {}
  _onDelete(options: Data, userId: string): void {}
}
