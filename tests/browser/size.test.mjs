import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { launch } from "../support/browser.mjs";
import { DIST, serve } from "../support/server.mjs";

const BUDGET = 150_000;
const LATER_FILES = /worker\.(js|wasm)|(split|chunk)_\w+\.wasm|later\.(css|ftl)/;

test(`the first move needs at most ${BUDGET} gzipped bytes`, async (t) => {
  const site = await serve(DIST, { base: "/games/nonet/" });
  t.after(site.close);
  const browser = await launch();
  t.after(() => browser.close());
  const context = await browser.newContext({ viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true, serviceWorkers: "block" });
  // Blocking the worker and the later code, styles and words proves that the first move can do without their bytes.
  await context.route(LATER_FILES, (route) => route.abort());
  const page = await context.newPage();
  await page.goto(site.url, { waitUntil: "commit" });

  // A handle keeps to this cell once it is no longer empty, where a locator would move on to the next.
  const cell = await page.waitForSelector("[role=gridcell]:not([data-digit])");
  await cell.tap();
  await page.keyboard.press("5");
  await page.waitForFunction((element) => element.hasAttribute("data-digit"), cell);

  const files = site.served.map(({ name, body }) => ({ name, bytes: body.length, gzipped: gzipSync(body).length }));
  const sum = (column) => files.reduce((total, file) => total + file[column], 0);
  console.table([...files, { name: "total", bytes: sum("bytes"), gzipped: sum("gzipped") }]);

  assert.deepEqual(files.filter(({ name }) => LATER_FILES.test(name)), []);
  assert.ok(sum("gzipped") <= BUDGET, `${sum("gzipped")} gzipped bytes is over the budget of ${BUDGET}`);
});
