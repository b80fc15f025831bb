import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import ts from "typescript-eslint";

/** Imports point one way: applications and hooks -> play -> rules -> engine. */
const mayNotImport = (folder, forbidden) => ({
  files: [`${folder}/**/*.ts`],
  rules: { "no-restricted-imports": ["error", { patterns: [...forbidden, "sandbox"].map((name) => `**/${name}/**`) }] },
});

export default defineConfig(
  { ignores: ["dist", "lib", "release", "test-results"] },
  js.configs.recommended,
  {
    files: ["cli/**/*.ts", "module/**/*.ts", "sandbox/**/*.ts", "scripts/**/*.ts"],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/explicit-module-boundary-types": "error",
      "@typescript-eslint/no-namespace": ["error", { allowDeclarations: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "@typescript-eslint/only-throw-error": ["error", { allow: [{ from: "file", name: "Halt" }] }],
      // Rules leave early with `return note(...)`, which reads better than a block.
      "@typescript-eslint/no-confusing-void-expression": "off",
      // Foundry's types describe a stored document as a mapped type, which this rule takes for a plain object.
      "@typescript-eslint/no-unsafe-class-instance-assignment": "off",
    },
  },
  { files: ["test/**/*.ts", "*.ts"], extends: [ts.configs.strict] },
  {
    files: ["test/browser/**/*.ts"],
    ignores: ["test/browser/seeded-table.ts"],
    rules: {
      "no-restricted-imports": [
        "error",
        {
          patterns: [
            { regex: "sandbox/server(/index|/serve)?$", message: "Use startSeededTable, which seeds dice and ids." },
          ],
        },
      ],
    },
  },
  mayNotImport("module", []),
  mayNotImport("module/engine", ["rules", "play", "data", "documents", "hooks", "applications"]),
  mayNotImport("module/rules", ["play", "data", "documents", "hooks", "applications"]),
  mayNotImport("module/build", ["play", "data", "documents", "hooks", "applications"]),
  mayNotImport("module/odds", ["play", "data", "documents", "hooks", "applications"]),
  mayNotImport("module/play", ["hooks", "applications"]),
);
