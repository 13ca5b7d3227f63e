// The vendored libraries are the npm releases that package.json names.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

/** For each package, its copies and the files that they came from. */
const COPIES = {
  uplot: {
    "uPlot.esm.js": "dist/uPlot.esm.js",
    "uPlot.min.css": "dist/uPlot.min.css",
    "uPlot.LICENSE": "LICENSE",
  },
  "lit-html": { "lit-html.js": "lit-html.js", "lit-html.LICENSE": "LICENSE" },
};

const read = (path) => readFileSync(new URL(path, import.meta.url));

for (const [name, files] of Object.entries(COPIES)) {
  test(`${name} is copied unchanged`, () => {
    for (const [copy, original] of Object.entries(files)) {
      const vendored = read(`../../src/pages/shared/vendor/${copy}`);
      assert.ok(vendored.equals(read(`node_modules/${name}/${original}`)), copy);
    }
  });
}
