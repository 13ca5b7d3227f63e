// Run from the repository's root, by `npm run lint`.

import js from "@eslint/js";
import globals from "globals";

const MARKUP_SINKS = ["innerHTML", "outerHTML", "insertAdjacentHTML"];
const ADVICE = "Names are text: use a template, or the helpers in dom.js.";

export default [
  { ignores: ["**/vendor/", "**/node_modules/"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...MARKUP_SINKS.map((property) => ({ property, message: ADVICE })),
      ],
    },
  },
  { files: ["src/pages/**", "src/games/**"], languageOptions: { globals: globals.browser } },
  // A test also holds functions that run in the page.
  { files: ["tests/browser/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
