import { isPlainObject, messageOf, type Data } from "../sandbox/shared/objects";
import { embeddedIn, WORLD_DOCUMENTS, type World } from "../sandbox/shared/world";

/** The collections of format 1. Any that were added later default to empty. */
const REQUIRED_COLLECTIONS = ["Actor", "Item", "Scene", "Combat", "ChatMessage", "Macro", "Setting"];

/** Decodes UTF-8, or UTF-16 with a byte order mark, which Windows PowerShell writes. Strips the mark. */
function decodeText(bytes: Buffer): string {
  const encoding = { fffe: "utf-16le", feff: "utf-16be" }[bytes.toString("hex", 0, 2)] ?? "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch (cause) {
    throw new Error(`it is not valid ${encoding.toUpperCase()} text`, { cause });
  }
}

function parseJson(text: string, label: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    // The parser's message quotes the input, which may contain line breaks and control characters.
    throw new Error(`${label} is not valid JSON (${messageOf(cause).replace(/[\s\p{Cc}]+/gu, " ")})`, { cause });
  }
}

/** Checks that `value` is an array of documents, and recurses into their embedded collections. */
function validateDocuments(value: unknown, documentName: string, path: string): Data[] {
  if (!Array.isArray(value)) throw new Error(`${path} must be an array`);
  return value.map((document: unknown, index) => {
    if (!isPlainObject(document)) throw new Error(`${path}[${index}] must be an object`);
    for (const [key, childName] of embeddedIn(documentName)) {
      validateDocuments(document[key] ?? [], childName, `${path}[${index}].${key}`);
    }
    if (documentName === "Token") {
      const delta = document.delta ?? {};
      if (!isPlainObject(delta)) throw new Error(`${path}[${index}].delta must be an object`);
      for (const [key, childName] of embeddedIn("Actor")) {
        validateDocuments(delta[key] ?? [], childName, `${path}[${index}].delta.${key}`);
      }
    }
    return document;
  });
}

function validateCollection(value: unknown, documentName: string): void {
  for (const [index, document] of validateDocuments(value, documentName, documentName).entries()) {
    const path = `${documentName}[${index}]`;
    if (typeof document._id !== "string" || !document._id) throw new Error(`${path}._id must be a non-empty string`);
    if (documentName !== "Setting" || document.value === undefined) continue;
    if (typeof document.value !== "string") throw new Error(`${path}.value must be a string of JSON`);
    parseJson(document.value, `${path}.value`);
  }
}

/**
 * Parses a world file, or throws an error whose message is a clause that gives the cause. It checks only the structure
 * that the server depends on. The system validates and migrates each document in the browser.
 */
export function parseWorld(bytes: Buffer): World {
  const text = decodeText(bytes);
  if (!text.trim()) throw new Error("it is empty");
  const world = parseJson(text, "it");
  if (!isPlainObject(world)) throw new Error("it must contain a JSON object");
  const missingNames = REQUIRED_COLLECTIONS.filter((name) => !(name in world));
  if (missingNames.length > 0 && isPlainObject(world.world)) {
    throw new Error('the world is nested under the key "world", and the file must contain only the value of that key');
  }
  if (missingNames.length > 0) throw new Error(`it is not a world (missing keys: ${missingNames.join(", ")})`);
  for (const name of [...WORLD_DOCUMENTS, "Setting"]) {
    if (!(name in world)) world[name] = [];
    validateCollection(world[name], name);
  }
  return world as World;
}
