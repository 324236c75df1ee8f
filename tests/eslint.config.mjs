// Run from the repository's root.
import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["src/web/start/start-page.js"], languageOptions: { globals: globals.browser } },
  {
    files: ["src/web/start/start-worker.js"],
    languageOptions: { sourceType: "script", globals: globals.worker },
  },
  { files: ["src/web/start/offline.js"], languageOptions: { sourceType: "script", globals: globals.serviceworker } },
  // Tests run in Node.js and send functions to the browser.
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
