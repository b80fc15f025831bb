import { deepClone, isPlainObject, messageOf, type Data } from "../shared/objects";

type Choices = readonly unknown[] | Data;

export interface FieldOptions {
  required?: boolean;
  nullable?: boolean;
  initial?: unknown;
  integer?: boolean;
  min?: number;
  max?: number;
  blank?: boolean;
  trim?: boolean;
  choices?: Choices | (() => Choices);
  validate?: (value: never) => unknown;
  validationError?: string;
  label?: string;
  hint?: string;
}

const KNOWN_OPTIONS = new Set(
  "required nullable initial integer min max blank trim choices validate validationError label hint".split(" "),
);

export class DataField {
  readonly options: FieldOptions;
  /** The schema or array that holds this field. */
  parent: DataField | undefined;

  constructor(options: FieldOptions = {}) {
    const unknown = Object.keys(options).find((key) => !KNOWN_OPTIONS.has(key));
    if (unknown) throw new Error(`The practice table does not know the field option "${unknown}".`);
    this.options = options;
  }

  getInitialValue(source?: Data): unknown {
    const { initial, required, nullable } = this.options;
    if (typeof initial === "function") return (initial as (source?: Data) => unknown)(source);
    if (initial !== undefined) return deepClone(initial);
    return required ? this.emptyValue(nullable ? null : undefined) : undefined;
  }

  /** Coerces quietly. Only what cannot be coerced is left for validation to refuse. */
  clean(value: unknown, source?: Data): unknown {
    if (value === null && this.options.nullable) return null;
    return value === undefined || value === null ? this.getInitialValue(source) : this.cast(value);
  }

  /** Everything wrong with a cleaned value, each as "path: reason". */
  problems(value: unknown, path: string): string[] {
    const { required, nullable, choices, validate, validationError = "is not a valid value" } = this.options;
    if (value === undefined) return required ? [`${path}: may not be undefined`] : [];
    if (value === null) return nullable ? [] : [`${path}: may not be null`];
    if (value === "" && this.options.blank) return [];
    if (choices && !isChoice(typeof choices === "function" ? choices() : choices, value)) {
      return [`${path}: ${JSON.stringify(value)} is not a valid choice`];
    }
    const problems = this.typeProblems(value, path);
    if (problems.length > 0) return problems;
    try {
      return validate?.(value as never) === false ? [`${path}: ${validationError}`] : [];
    } catch (error) {
      return [`${path}: ${messageOf(error)}`];
    }
  }

  /** The prepared value: a copy, so that preparing data never touches the source. */
  initialize(value: unknown): unknown {
    return deepClone(value);
  }

  protected emptyValue(fallback: null | undefined): unknown {
    return fallback;
  }

  protected cast(value: unknown): unknown {
    return value;
  }

  protected typeProblems(value: unknown, path: string): string[] {
    return typeof value === "function" ? [`${path}: cannot be stored`] : [];
  }

  protected hold(field: DataField): void {
    if (!(field instanceof DataField)) throw new Error("A schema may hold only data fields.");
    if (field.parent) throw new Error("A field belongs to one schema and cannot be reused.");
    field.parent = this;
  }
}

function isChoice(choices: Choices, value: unknown): boolean {
  return Array.isArray(choices) ? choices.includes(value) : Object.hasOwn(choices, String(value));
}

export class NumberField extends DataField {
  constructor(options: FieldOptions = {}) {
    super({ nullable: !options.choices, ...options });
  }

  protected override cast(value: unknown): unknown {
    const { integer, nullable, min = -Infinity, max = Infinity } = this.options;
    if (value === "" && nullable) return null;
    return Math.min(max, Math.max(min, integer ? Math.round(Number(value)) : Number(value)));
  }

  protected override typeProblems(value: unknown, path: string): string[] {
    const { integer, min = -Infinity, max = Infinity } = this.options;
    if (typeof value !== "number" || !Number.isFinite(value)) return [`${path}: must be a finite number`];
    if (integer && !Number.isInteger(value)) return [`${path}: must be an integer`];
    return value < min || value > max ? [`${path}: must be from ${min} to ${max}`] : [];
  }
}

export class StringField extends DataField {
  constructor(options: FieldOptions = {}) {
    super({ blank: !options.choices, trim: true, ...options });
  }

  protected override emptyValue(fallback: null | undefined): unknown {
    return this.options.blank ? "" : fallback;
  }

  protected override cast(value: unknown): unknown {
    const text = this.options.trim ? String(value).trim() : String(value);
    return text === "" && !this.options.blank ? this.getInitialValue() : text;
  }

  protected override typeProblems(value: unknown, path: string): string[] {
    if (typeof value !== "string") return [`${path}: must be a string`];
    return value === "" ? [`${path}: may not be a blank string`] : [];
  }
}

export class HTMLField extends StringField {
  constructor(options: FieldOptions = {}) {
    super({ required: true, ...options });
  }
}

export class BooleanField extends DataField {
  constructor(options: FieldOptions = {}) {
    super({ required: true, initial: false, ...options });
  }

  protected override cast(value: unknown): unknown {
    return typeof value === "string" ? value === "true" : typeof value !== "object" && Boolean(value);
  }
}

export class ArrayField extends DataField {
  constructor(
    readonly element: DataField,
    options: FieldOptions = {},
  ) {
    super({ required: true, ...options });
    this.hold(element);
  }

  override initialize(value: unknown): unknown {
    return Array.isArray(value) ? value.map((entry) => this.element.initialize(entry)) : value;
  }

  protected override emptyValue(): unknown {
    return [];
  }

  /** A form's `list.0.x` arrives as an object with numeric keys, and becomes the whole array. */
  protected override cast(value: unknown): unknown {
    let entries: unknown[] = [];
    if (Array.isArray(value) || value instanceof Set) entries = [...(value as Iterable<unknown>)];
    else if (!isPlainObject(value)) entries = [value];
    else for (const [key, entry] of Object.entries(value)) if (/^\d+$/.test(key)) entries[Number(key)] = entry;
    return Array.from(entries, (entry) => this.element.clean(entry));
  }

  protected override typeProblems(value: unknown, path: string): string[] {
    const { min = 0, max = Infinity } = this.options;
    if (!Array.isArray(value)) return [`${path}: must be an array`];
    if (value.length < min || value.length > max) return [`${path}: must have from ${min} to ${max} entries`];
    return value.flatMap((entry, index) => this.element.problems(entry, `${path}.${index}`));
  }
}

export type Fields = Record<string, DataField>;

export class SchemaField extends DataField {
  constructor(
    readonly fields: Fields,
    options: FieldOptions = {},
  ) {
    super({ required: true, ...options });
    for (const field of Object.values(fields)) this.hold(field);
  }

  getField(path: string): DataField | undefined {
    const [name = "", ...rest] = path.split(".");
    const field = this.fields[name];
    if (rest.length === 0) return field;
    return field instanceof SchemaField ? field.getField(rest.join(".")) : undefined;
  }

  override initialize(value: unknown): unknown {
    return isPlainObject(value) ? this.#mapFields((field, name) => field.initialize(value[name])) : value;
  }

  protected override emptyValue(): unknown {
    return this.cast({});
  }

  protected override cast(value: unknown): unknown {
    const data = (typeof value === "object" ? value : {}) as Data;
    return this.#mapFields((field, name) => field.clean(data[name], data));
  }

  protected override typeProblems(value: unknown, path: string): string[] {
    if (!isPlainObject(value)) return [`${path}: must be an object`];
    return Object.entries(this.fields).flatMap(([name, field]) =>
      field.problems(value[name], path ? `${path}.${name}` : name),
    );
  }

  #mapFields(convert: (field: DataField, name: string) => unknown): Data {
    return Object.fromEntries(Object.entries(this.fields).map(([name, field]) => [name, convert(field, name)]));
  }
}

/** For core documents' free-form data. Not offered to the system. */
export class ObjectField extends DataField {
  constructor(options: FieldOptions = {}) {
    super({ required: true, ...options });
  }

  protected override emptyValue(): unknown {
    return {};
  }

  protected override cast(value: unknown): unknown {
    if (isPlainObject(value)) return deepClone(value);
    const { toObject } = value as { toObject?: () => unknown };
    return toObject?.call(value) ?? {};
  }
}
