// Reads what a schema accepts for one field, so that a refusal can state it.

/** The members of Valibot's schemas and actions that are read here. */
interface SchemaNode {
  type: string;
  requirement?: unknown;
  options?: readonly unknown[];
  entries?: Record<string, SchemaNode>;
  wrapped?: SchemaNode;
  item?: SchemaNode;
  value?: SchemaNode;
  pipe?: readonly SchemaNode[];
}

/** `expected` names the kind of value, and `min` and `max` bound it or, for text and lists, its length. */
export type FieldConstraints =
  | { expected: "integer" | "number" | "positiveNumber" | "text" | "list"; min: number; max: number }
  | { expected: "choice"; choices: string };

function getChildSchema({ entries, item, value }: SchemaNode, key: string): SchemaNode | undefined {
  const child = entries && Object.hasOwn(entries, key) ? entries[key] : (item ?? value);
  return child?.wrapped ?? child;
}

const getActions = ({ pipe = [] }: SchemaNode): SchemaNode[] => pipe.flatMap((each) => [each, ...getActions(each)]);

/** The constraints of the field at `path` in the object schema `schema`, if it has a range or a list of choices. */
export function getFieldConstraints(schema: object, path: readonly string[]): FieldConstraints | undefined {
  const field = path.reduce<SchemaNode | undefined>(
    (node, key) => node && getChildSchema(node, key),
    schema as SchemaNode,
  );
  if (!field) return undefined;
  if (field.type === "picklist") return { expected: "choice", choices: field.options?.join(", ") ?? "" };
  const actions = new Map(getActions(field).map(({ type, requirement }) => [type, Number(requirement)]));
  const max = actions.get("max_value") ?? actions.get("max_length");
  if (max === undefined) return undefined;
  if (field.type !== "number") {
    const min = actions.get("min_length") ?? Number(actions.has("non_empty"));
    return { expected: field.type === "array" ? "list" : "text", min, max };
  }
  const expected = actions.has("integer") ? "integer" : actions.has("gt_value") ? "positiveNumber" : "number";
  return { expected, min: actions.get("min_value") ?? 0, max };
}
