import assert from "node:assert/strict";
import { test } from "node:test";
import { useSite, withDigit } from "../support/player.mjs";
import { EASY, EASY_SOLUTION } from "../support/puzzles.mjs";

const site = useSite();

/** A player who is 65 seconds into a game, on a clock that moves only when it is told to. */
async function start(t, puzzle = EASY) {
  const player = await site.player(t);
  await player.page.clock.install();
  await player.visit(`${site.url}#p=${puzzle}`);
  await player.page.clock.pauseAt(Date.now() + 65_000);
  await player.page.clock.runFor(1000);
  assert.ok((await player.seconds()) >= 65);
  return player;
}

/** How many seconds the timer gains in a minute. */
async function gain(player) {
  await player.page.clock.runFor(1000);
  const before = await player.seconds();
  await player.page.clock.runFor(60_000);
  return (await player.seconds()) - before;
}

test("pausing hides the board and stops the timer", async (t) => {
  const player = await start(t);
  await player.press("Pause");
  assert.deepEqual([await gain(player), await player.grid()], [0, ".".repeat(81)]);
  await player.press("Resume");
  assert.deepEqual([await gain(player), await player.grid()], [60, EASY]);
});

test("the timer stops while the page is hidden", async (t) => {
  const player = await start(t);
  const hide = (value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  };
  await player.page.evaluate(hide, true);
  assert.equal(await gain(player), 0);
  await player.page.evaluate(hide, false);
  assert.equal(await gain(player), 60);
});

test("the timer ignores changes of the system clock", async (t) => {
  const player = await start(t);
  const before = await player.seconds();
  for (const date of ["2040-01-01", "2001-01-01"]) {
    await player.page.clock.setSystemTime(date);
    await player.page.clock.runFor(1000);
  }
  assert.equal(await player.seconds(), before + 2);
});

test("the timer freezes on a win, and can be hidden", async (t) => {
  const player = await start(t, withDigit(EASY_SOLUTION, 0, "."));
  await player.enter(0, EASY_SOLUTION[0]);
  assert.equal(await gain(player), 0);
  await player.set("Timer", "Hidden");
  assert.equal(await player.page.getByRole("timer").count(), 0);
});
