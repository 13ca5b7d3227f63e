// The vendored chart library is the npm release that package.json names.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

const COPIES = { "uPlot.esm.js": "dist/uPlot.esm.js", "uPlot.min.css": "dist/uPlot.min.css", "uPlot.LICENSE": "LICENSE" };

const read = (path) => readFileSync(new URL(path, import.meta.url));

test("uPlot is copied unchanged", () => {
  for (const [copy, original] of Object.entries(COPIES)) {
    assert.ok(read(`../../src/pages/shared/vendor/${copy}`).equals(read(`node_modules/uplot/${original}`)), copy);
  }
});
