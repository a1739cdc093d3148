import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist/", "target/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["src/app/**"], languageOptions: { globals: { ...globals.browser, FIRST_STYLE: "readonly", LANGUAGES: "readonly" } } },
  { files: ["scripts/**"], languageOptions: { globals: globals.node } },
  { files: ["src/worker/**"], languageOptions: { globals: globals.worker } },
  // Tests run in Node, and hand functions to the page.
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
