import type { ApplicationV2 } from "./application";
import type { ClientDocument } from "./document";
import { strict } from "./strict";

interface SheetOptions {
  types?: string[];
  makeDefault?: boolean;
}

const registrations: (SheetOptions & { documentName: string; sheet: typeof ApplicationV2 })[] = [];

export const DocumentSheetConfig = strict("DocumentSheetConfig", {
  registerSheet(
    owner: typeof ClientDocument,
    _scope: string,
    sheet: typeof ApplicationV2,
    options?: SheetOptions,
  ): void {
    registrations.push({ ...options, documentName: owner.documentName, sheet });
  },
});

export function createSheet(document: ClientDocument): ApplicationV2 {
  const fitting = registrations.filter(
    ({ documentName, types }) => documentName === document.documentName && (types?.includes(document.type) ?? true),
  );
  const chosen = fitting.findLast(({ makeDefault }) => makeDefault) ?? fitting.at(-1);
  if (!chosen) throw new Error(`No sheet is registered for the ${document.documentName} type "${document.type}".`);
  return new chosen.sheet({ document });
}
