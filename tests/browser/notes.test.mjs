// Notes, corner marks and colours.

import assert from "node:assert/strict";
import { test } from "node:test";
import { useSite } from "../support/player.mjs";
import { EASY } from "../support/puzzles.mjs";
import { candidates, emptyCells } from "../support/sudoku.mjs";

const site = useSite();
const start = (t) => site.visitor(t, { fragment: `#p=${EASY}` });
const allNotes = (player) => player.page.$$eval("[role=gridcell]:not([data-digit])", (cells) => cells.map((cell) => cell.textContent));
const allCandidates = (grid) => emptyCells(grid).map((cell) => candidates(grid, cell).join(""));

test("filled notes are the candidates, and follow a digit that is entered, replaced or undone", async (t) => {
  const player = await start(t);
  await player.choose("Fill all notes");
  assert.deepEqual(await allNotes(player), allCandidates(EASY));
  for (const digit of candidates(EASY, 0)) {
    await player.enter(0, digit);
    assert.deepEqual(await allNotes(player), allCandidates(await player.grid()));
  }
  await player.press("Undo");
  assert.deepEqual(await allNotes(player), allCandidates(await player.grid()));
});

test("a note keeps its place whatever others the cell has", async (t) => {
  const player = await start(t);
  await player.press("Notes");
  const place = () => player.cell(0).getByText("9").boundingBox();
  await player.enter(0, 9);
  const alone = await place();
  await player.enter(0, 1);
  assert.deepEqual(await place(), alone);
});

test("automatic notes keep the player's own eliminations", async (t) => {
  const player = await start(t);
  await player.set("Notes", "Automatic");
  assert.deepEqual(await allNotes(player), allCandidates(EASY));
  const [struck, ...left] = candidates(EASY, 0);
  await player.press("Notes");
  await player.enter(0, struck);
  await player.press("Notes");
  await player.enter(1, struck);
  await player.press("Erase");
  await player.reload();
  assert.equal(await player.notes(0), left.join(""));
});

test("selecting a digit lights the notes that match it", async (t) => {
  const player = await start(t);
  await player.choose("Fill all notes");
  await player.touch(player.cell(EASY.indexOf("7")));
  const dots = (await player.page.locator(".matches path").getAttribute("d")).match(/M/g);
  assert.equal(dots.length, allCandidates(EASY).filter((digits) => digits.includes("7")).length);
});

test("corner marks are cleared and brought back as notes are", async (t) => {
  const player = await start(t);
  await player.set("Corner marks and colours", "On");
  await player.press("Corner");
  await player.enter(0, 4);
  await player.press("Corner");
  assert.match(await player.cell(0).ariaSnapshot(), /corner mark 4/);
  await player.enter(1, 4);
  assert.deepEqual(await player.cellsMatching(":has(.corners)"), []);
  await player.press("Undo");
  assert.deepEqual(await player.cellsMatching(":has(.corners)"), [0]);
});

test("each of the nine colours has a pattern of its own", async (t) => {
  const player = await start(t);
  await player.set("Corner marks and colours", "On");
  await player.press("Colour");
  for (let cell = 0; cell < 9; cell++) await player.enter(cell, cell + 1);
  const shapes = await player.page.$$eval("[role=gridcell].hue", (cells) =>
    cells.map((cell) => getComputedStyle(cell).backgroundImage.replace(/rgba?\(.*?\)/g, "")),
  );
  assert.equal(new Set(shapes).size, 9);
  assert.equal(await player.grid(), EASY);
});
