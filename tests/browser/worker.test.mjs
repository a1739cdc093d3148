import assert from "node:assert/strict";
import { test } from "node:test";
import { LEVELS, useSite } from "../support/player.mjs";
import { EXTREME } from "../support/puzzles.mjs";
import { generateInWorker, recordRequests, workerBytes } from "../support/worker-memory.mjs";

const site = useSite();

test("the next game at any level is ready before it is asked for", async (t) => {
  const player = await site.player(t);
  await player.page.addInitScript(() => {
    window.replies = 0;
    window.Worker = class extends Worker {
      constructor(...options) {
        super(...options);
        this.addEventListener("message", () => window.replies++);
      }
    };
  });
  await player.visit(site.url);
  await player.page.waitForFunction(() => window.replies === 1);
  await player.press("New game");
  await player.page.waitForFunction((levels) => window.replies === levels, LEVELS.length);
  await player.press("Close");
  await player.page.workers()[0].evaluate(() => void (self.onmessage = null));
  for (const level of LEVELS) {
    await player.newGame(level);
    assert.equal(await player.page.getByRole("heading", { level: 1 }).textContent(), level);
  }
});

test("the worker's memory stays small, and the same work again adds nothing", async (t) => {
  const player = await site.player(t);
  await player.page.addInitScript(recordRequests);
  await player.visit(`${site.url}#p=${EXTREME}`);
  await player.choose("Techniques needed");
  await player.page.getByText(/^Rated/).waitFor();
  await player.press("Close");
  // Whether it is this game's or the next one's, the last request is now for a puzzle.
  const before = await player.page.evaluate(() => `${window.lastRequest}`);
  await player.newGame("Master");
  await player.page.waitForFunction((request) => `${window.lastRequest}` !== request, before);

  await generateInWorker(player.page, 0, 70);
  const bytes = await workerBytes(player.page);
  await generateInWorker(player.page, 0, 70);
  assert.ok(bytes < 32e6, `${bytes} bytes`);
  assert.equal(await workerBytes(player.page), bytes);
});
