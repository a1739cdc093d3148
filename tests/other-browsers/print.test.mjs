import assert from "node:assert/strict";
import { test } from "node:test";
import { readPdf } from "../support/pdf.mjs";
import { eventually } from "../support/player.mjs";
import { EASY } from "../support/puzzles.mjs";
import { DIST, serve } from "../support/server.mjs";
import { BROWSERS, drive } from "./webdriver.mjs";

test("Firefox prints a puzzle on one page, with its givens", async (t) => {
  const [site, send] = [await serve(DIST, {}), await drive(t, BROWSERS.firefox)];
  t.after(() => site.close());
  for (const [fragment, selector] of [[`#p=${EASY}`, ".spoken"], ["#/print", ".entry"]]) {
    await send("/url", { url: site.url + fragment });
    await eventually(() => send("/element", { using: "css selector", value: selector }));
  }
  const { drawings } = await readPdf(await send("/print", {}));
  assert.equal(drawings.length, 1);
  // Firefox writes Latin text as plain strings, in parentheses.
  const text = [...drawings[0].matchAll(/\((.*?)\)/g)].map(([, run]) => run).join("");
  assert.ok(text.includes(EASY.replaceAll(".", "")), text);
});
