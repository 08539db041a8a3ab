import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default [
  { ignores: ["**/testdata/", "dist/"] },
  js.configs.recommended,
  ...typescript.configs.recommended.map((config) => ({ ...config, files: ["**/*.ts"] })),
  { files: ["**/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["**/*.cjs", "web/test/*.js"], languageOptions: { globals: globals.node } },
  // The judge calls it.
  { files: ["examples/**"], rules: { "no-unused-vars": ["error", { varsIgnorePattern: "^solution$" }] } },
  // Imports run one way: from the site and the languages down to internal/browser.
  { files: ["internal/**"], rules: { "no-restricted-imports": ["error", { patterns: ["**/web/**"] }] } },
  { files: ["web/src/**"], rules: { "no-restricted-imports": ["error", { patterns: ["**/internal/*", "!**/internal/browser"] }] } },
];
