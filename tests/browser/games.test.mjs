// Whole games, by touch on a phone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { LEVELS, useSite } from "../support/player.mjs";
import { emptyCells, solutions } from "../support/sudoku.mjs";

const site = useSite();

async function start(t, level) {
  const player = await site.visitor(t);
  await player.newGame(level);
  assert.equal(await player.page.getByRole("heading", { level: 1 }).textContent(), level);
  const givens = await player.grid();
  const found = solutions(givens);
  assert.equal(found.length, 1, `${givens} must have one solution`);
  assert.deepEqual(emptyCells(givens), emptyCells([...givens].reverse()), `${givens} must be symmetric`);
  return { player, givens, solution: found[0] };
}

for (const level of LEVELS) {
  test(`${level}: typing wins, and another game follows`, async (t) => {
    const { player, givens, solution } = await start(t, level);
    for (const cell of emptyCells(givens)) await player.enter(cell, solution[cell]);
    assert.ok(await player.hasWon());

    await player.press("Play another");
    await player.button("Hint").waitFor();
    const next = await player.grid();
    assert.ok(next !== givens && next.includes("."));
    assert.equal(await player.page.getByRole("heading", { level: 1 }).textContent(), level);
  });

  test(`${level}: hints alone win`, async (t) => {
    const { player, givens, solution } = await start(t, level);
    for (let hints = 0; !(await player.hasWon()); hints++) {
      assert.ok(hints < 500, `hints go round in circles on ${givens}`);
      await player.fullHint();
      const words = await player.page.locator(".hint").innerText();
      assert.doesNotMatch(words, /[${}<>]|hint-|technique-/, givens);
      await player.applyHint();
    }
    assert.equal(await player.grid(), solution);
  });
}
