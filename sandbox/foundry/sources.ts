/** Cleaning and validating a document's source: core's fields first, then `system` by the subtype's model. */
import { asData, isValidId, randomID, type Data } from "../shared/objects";
import { declaredTypes } from "../shared/protocol";
import { embeddedIn, listAt, type DocumentName } from "../shared/world";
import { CONFIG } from "./config";
import { session } from "./connection";
import { assertValid, schemaOf, type TypeDataModel } from "./data";
import type { ClientDocument } from "./document";
import { ArrayField, ObjectField, StringField, type DataField, type Fields } from "./fields";

export function modelFor(documentName: DocumentName, type: unknown): typeof TypeDataModel | undefined {
  return CONFIG[documentName].dataModels[String(type)];
}

export function cleanSource(documentClass: typeof ClientDocument, data: Data): Data {
  const { documentName } = documentClass;
  const schema = schemaOf(documentClass);
  const source = schema.clean(data) as Data;
  const problems = schema.problems(source, "");
  const model = modelFor(documentName, source.type);
  if (model) {
    source.system = model.schema.clean(asData(source.system));
    problems.push(...model.schema.problems(source.system, "system"));
  }
  for (const [key] of embeddedIn(documentName)) for (const child of listAt(source, key)) child._id ||= randomID();
  assertValid(typeof source.name === "string" ? `${documentName} "${source.name}"` : documentName, problems);
  return source;
}

export function idField(initial: unknown = null): DataField {
  const validationError = "must be an id of 16 letters and digits";
  return new StringField({
    required: true,
    nullable: true,
    blank: false,
    initial,
    validate: isValidId,
    validationError,
  });
}

export function nameField(): DataField {
  return new StringField({ required: true, blank: false });
}

export function imageField(initial: unknown): DataField {
  const validate = (path: string): boolean =>
    /^data:image\/|\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)(\?.*)?$/i.test(path);
  const validationError = "must be the path of an image";
  return new StringField({ required: true, nullable: true, blank: false, initial, validate, validationError });
}

export function baseFields(documentName: DocumentName): Fields {
  const embedded = embeddedIn(documentName).map(([key]) => [key, new ArrayField(new ObjectField())] as const);
  return { _id: idField(), flags: new ObjectField(), ...Object.fromEntries(embedded) };
}

export function typedFields(documentName: DocumentName): Fields {
  const choices = declaredTypes(session.manifest, documentName);
  return {
    ...baseFields(documentName),
    type: new StringField({ required: true, choices, initial: choices.includes("base") ? "base" : undefined }),
    system: new ObjectField(),
    _stats: new ObjectField(),
  };
}
