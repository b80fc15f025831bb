import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { cp, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "vite";
import { PLAIN_PICTURES, UNARMED_PICTURE } from "../module/documents/pictures";
import manifest from "../system.json";
import { drawPictures } from "./draw-pictures";
import { copyFonts } from "./fonts";
import { documentsOf, type PackDocument } from "./pack-documents";
import { addFolders } from "./pack-folders";

const COPIED = ["system.json", "lang", "styles", "templates", "LICENSE", "NOTICE.md", "OGL.txt"];

async function buildPack(path: string, documents: PackDocument[]): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), "hardtack-pack-"));
  // Foundry migrates a document with no core version, and rejects one newer than itself.
  const _stats = {
    coreVersion: manifest.compatibility.minimum,
    systemId: manifest.id,
    systemVersion: manifest.version,
  };
  const stamp = (_key: string, value: unknown): unknown =>
    typeof value === "object" && value && "_key" in value ? { ...value, _stats } : value;
  for (const document of documents)
    await writeFile(join(folder, `${document._id}.json`), JSON.stringify(document, stamp));
  await compilePack(folder, join("dist", path));
  await rm(folder, { recursive: true });
}

// Foundry keys sheets and render hooks on class names.
const keepNames = { class: true, function: false };

await build({
  configFile: false,
  logLevel: "warn",
  publicDir: false,
  build: {
    rolldownOptions: {
      // The importers must not import the entry, which would run again if Foundry had loaded it under another URL.
      preserveEntrySignatures: "strict",
      output: {
        minify: { mangle: { keepNames }, compress: { keepNames }, codegen: { removeWhitespace: true } },
        comments: { annotation: false },
        chunkFileNames: "scripts/[hash].mjs",
        // All that loads at the start is one chunk, which spares the long lists of names between two.
        codeSplitting: { groups: [{ name: "start", tags: ["$initial"] }] },
      },
    },
    sourcemap: true,
    lib: { entry: "module/hardtack.ts", formats: ["es"], fileName: () => "hardtack.mjs" },
  },
});
for (const name of COPIED) await cp(name, join("dist", name), { recursive: true });
await copyFonts("dist");
const packs = new Map(manifest.packs.map((pack) => [pack.path, addFolders(pack, documentsOf(pack))]));
for (const [path, documents] of packs) await buildPack(path, documents);
await drawPictures(
  "dist",
  JSON.stringify([...packs.values(), PLAIN_PICTURES, UNARMED_PICTURE]) + (await readFile("styles/rules.css", "utf8")),
);
