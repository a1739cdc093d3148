import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { PHONE, useSite } from "../support/player.mjs";

const site = useSite();

async function failureAfter(t, breakSomething, device = PHONE) {
  const player = await site.player(t, device, { mayThrow: true });
  await breakSomething(player.page);
  await player.page.goto(site.url);
  return player.alert();
}

test("a browser without SIMD, WebAssembly or JavaScript is told what Nonet needs", async (t) => {
  const [, expected] = /^failure-unsupported = (.+)/m.exec(readFileSync("locales/en.ftl", "utf8"));
  for (const script of ["WebAssembly.validate = () => false", "delete window.WebAssembly"]) {
    assert.equal(await failureAfter(t, (page) => page.addInitScript(script)), expected);
  }
  const { page } = await site.player(t, { javaScriptEnabled: false });
  await page.goto(site.url);
  assert.equal((await page.getByRole("alert").innerText()).replace(/\s+/g, " "), expected);
});

test("a download that fails gives a message", async (t) => {
  assert.match(await failureAfter(t, (page) => page.route(/\.wasm/, (route) => route.abort())), /did not load/);
});

test("a panic gives a message", async (t) => {
  const noEntropy = (page) => page.addInitScript("crypto.getRandomValues = () => { throw new Error('none'); }");
  assert.match(await failureAfter(t, noEntropy), /something went wrong/);
});

for (const [part, files] of [["worker", /worker/], ["later code", /split_later/], ["later text", /later\.ftl/]]) {
  test(`if the ${part} will not load, that is reported, and it is tried again`, async (t) => {
    const player = await site.player(t);
    const context = player.page.context();
    await context.route(files, (route) => route.abort());
    await player.page.goto(site.url);
    await player.press("Hint");
    assert.match(await player.alert(), /did not load/);
    await context.unrouteAll();
    await player.press("Hint");
    await player.page.getByText(/^Look at/).first().waitFor();
  });
}

test("hints and new games come from a worker, which is replaced when it dies", async (t) => {
  const player = await site.player(t);
  const started = player.page.waitForEvent("worker");
  await player.visit(site.url);
  const worker = await started;
  const replaced = player.page.waitForEvent("worker");
  await worker.evaluate(() => self.reportError(new Error("dead")));
  await player.newGame("Hard");
  await player.fullHint();
  await replaced;
  assert.equal(await player.page.getByRole("heading", { level: 1 }).textContent(), "Hard");
});

test("where no worker may start, the engine runs on the page", async (t) => {
  const player = await site.player(t);
  await player.page.addInitScript("window.Worker = function () { throw new Error('denied'); }");
  await player.visit(site.url);
  await player.newGame("Medium");
  await player.fullHint();
  assert.deepEqual(player.page.workers(), []);
});
