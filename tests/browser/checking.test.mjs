// The checking modes, and the ways back to an earlier board.

import assert from "node:assert/strict";
import { test } from "node:test";
import { useSite, withDigit } from "../support/player.mjs";
import { EASY, EASY_SOLUTION } from "../support/puzzles.mjs";
import { candidates } from "../support/sudoku.mjs";

const site = useSite();
const start = (t, puzzle = EASY) => site.visitor(t, { fragment: `#p=${puzzle}` });
const remark = (player) => player.page.locator(".remark .prose").innerText();
/** Wrong for the first cell, though it breaks no rule. */
const SUBTLE = candidates(EASY, 0).find((digit) => digit !== EASY_SOLUTION[0]);

for (const [mode, clashes] of [["Clashes only", [1, 6]], ["Off", []]]) {
  test(`with errors set to "${mode}", only Check gives a wrong digit away`, async (t) => {
    const player = await start(t);
    await player.set("Show errors", mode);
    await player.enter(0, SUBTLE);
    await player.enter(1, 7);
    assert.deepEqual(await player.cellsMatching("[aria-invalid=true]"), []);
    assert.deepEqual((await player.cellsMatching(".clash")).filter((cell) => cell < 9), clashes);
    await player.press("Erase");
    await player.press("Check");
    assert.match(await remark(player), /One digit is wrong/);
    assert.deepEqual(await player.cellsMatching("[aria-invalid=true]"), [0]);
    await player.enter(0, EASY_SOLUTION[0]);
    await player.press("Check");
    assert.match(await remark(player), /Every digit so far is right/);
  });
}

test("a full but wrong board says so, and any number of mistakes still ends in a win", async (t) => {
  const player = await start(t, withDigit(EASY_SOLUTION, 0, "."));
  await player.set("Show errors", "Off");
  for (const digit of [..."123456789"].filter((digit) => digit !== EASY_SOLUTION[0])) {
    await player.enter(0, digit);
    assert.match(await remark(player), /full, but something in it is wrong/);
  }
  await player.enter(0, EASY_SOLUTION[0]);
  assert.match(await player.page.locator(".ending").innerText(), /Solved![^]*\b8\s+Mistakes/);
});

test("rewinding goes to the board before the first mistake, and can be undone", async (t) => {
  const player = await start(t);
  await player.enter(1, EASY_SOLUTION[1]);
  const sound = await player.grid();
  await player.enter(0, SUBTLE);
  await player.enter(2, EASY_SOLUTION[2]);
  const played = await player.grid();
  await player.choose("Rewind to my first mistake");
  assert.equal(await player.grid(), sound);
  await player.press("Undo");
  assert.equal(await player.grid(), played);
});

test("a bookmark outlives a reload, and leads back to its board", async (t) => {
  const player = await start(t);
  await player.enter(0, SUBTLE);
  const marked = await player.grid();
  await player.choose("Bookmarks");
  await player.press("Bookmark this board");
  await player.closeSheet();
  await player.enter(1, 3);
  await player.reload();
  await player.choose("Bookmarks");
  await player.press(/^Go back to/);
  assert.equal(await player.grid(), marked);
});
