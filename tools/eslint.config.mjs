import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/testdata/", "dist/"] },
  js.configs.recommended,
  { files: ["**/*.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
  { files: ["**/*.cjs"], languageOptions: { globals: globals.node } },
];
