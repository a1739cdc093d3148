import js from "@eslint/js";
import globals from "globals";

/** Constants that the build supplies. */
const built = (...names) => Object.fromEntries(names.map((name) => [name, "readonly"]));

export default [
  { ignores: ["dist/", "target/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["src/app/**"], languageOptions: { globals: { ...globals.browser, ...built("FIRST_STYLE", "OWN_STYLE", "LANGUAGES", "FAILURE_TO_LOAD") } } },
  { files: ["src/offline/**"], languageOptions: { globals: { ...globals.serviceworker, ...built("RELEASE", "FILES") } } },
  { files: ["scripts/**"], languageOptions: { globals: globals.node } },
  { files: ["src/worker/**"], languageOptions: { globals: globals.worker } },
  // Tests run in Node, and hand functions to the page.
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
