import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, useSite, withDigit } from "../support/player.mjs";
import { EASY, EASY_SOLUTION } from "../support/puzzles.mjs";
import { candidates, emptyCells, peersOf } from "../support/sudoku.mjs";

const site = useSite();
const fragment = `#p=${EASY}`;
const cellsWith = (line, digit) => [...line].flatMap((symbol, cell) => (symbol === digit ? [cell] : []));

test("a first visit opens on a fresh board, and two taps place a digit", async (t) => {
  const [player, other] = [await site.visitor(t), await site.visitor(t)];
  const givens = await player.grid();
  assert.notEqual(givens, await other.grid());
  assert.equal(await player.page.getByRole("dialog").count(), 0);
  assert.equal(await player.page.getByRole("grid").getByRole("row").count(), 9);
  assert.deepEqual(await player.cellsMatching(":not([aria-readonly=true])"), emptyCells(givens));
  await player.enter(givens.indexOf("."), 5);
  assert.equal(await player.grid(), givens.replace(".", "5"));
});

test("a given is read-only, and selecting it lights its peers and equals", async (t) => {
  const player = await site.visitor(t, { fragment });
  await player.enter(6, 1);
  await player.press("Erase");
  assert.equal(await player.grid(), EASY);
  assert.deepEqual(await player.cellsMatching("[aria-selected=true]"), [6]);
  assert.deepEqual(await player.cellsMatching(".peer"), peersOf(6));
  assert.deepEqual(await player.cellsMatching(".same"), cellsWith(EASY, "7").slice(1));
});

test("a wrong digit is marked at once, and a clash marks both digits", async (t) => {
  const player = await site.visitor(t, { fragment });
  await player.enter(0, candidates(EASY, 0).find((digit) => digit !== EASY_SOLUTION[0]));
  assert.deepEqual(await player.cellsMatching("[aria-invalid=true]"), [0]);
  assert.deepEqual(await player.cellsMatching(".clash"), []);
  await player.enter(0, 7);
  assert.deepEqual(await player.cellsMatching(".clash"), [0, 6]);
  await player.enter(0, EASY_SOLUTION[0]);
  assert.deepEqual(await player.cellsMatching(".clash, [aria-invalid=true]"), []);
});

test("keys count what remains", async (t) => {
  const player = await site.visitor(t, { fragment });
  const digit = EASY_SOLUTION[0];
  const left = 9 - cellsWith(EASY, digit).length;
  await player.touch(player.cell(0));
  await player.press(`${digit}, ${left} left`);
  assert.equal(await player.button(`${digit}, ${left - 1} left`).locator(".remaining").innerText(), `${left - 1}`);
});

test("notes, erase, undo and redo", async (t) => {
  const player = await site.visitor(t, { fragment });
  await player.press("Notes");
  await player.enter(0, 9);
  await player.enter(0, 4);
  await player.press("Notes");
  assert.equal(await player.notes(0), "49");
  await player.enter(1, 4);
  assert.equal(await player.notes(0), "9");
  await player.press("Erase");
  assert.equal(await player.notes(0), "49");
  for (let moves = 0; moves < 4; moves++) await player.press("Undo");
  assert.equal(await player.notes(0), "");
  assert.ok(await player.button("Undo").isDisabled());
  for (let moves = 0; moves < 3; moves++) await player.press("Redo");
  assert.equal(await player.grid(), withDigit(EASY, 1, "4"));
});

test("the keyboard plays from the start, through hints and sheets, with no click", async (t) => {
  const player = await site.visitor(t, { device: DESKTOP, fragment });
  const type = async (...keys) => {
    for (const key of keys) await player.page.keyboard.press(key);
  };
  await type("ArrowDown", "ArrowDown", "ArrowRight", "8", "Home", "Shift+Digit4");
  assert.equal(await player.grid(), withDigit(EASY, 10, "8"));
  assert.equal(await player.notes(9), "4");
  assert.deepEqual(await player.cellsMatching(":focus"), [9]);
  await type("Control+z", "Control+z", "Control+Shift+z", "Backspace");
  assert.equal(await player.grid(), EASY);

  await type("h");
  await player.button("More").waitFor();
  await type("h", "h", "h");
  assert.equal(emptyCells(await player.grid()).length, emptyCells(EASY).length - 1);

  await player.button("Menu").press("Enter");
  await player.page.locator("[role=dialog]:focus-within").waitFor();
  await type("Delete", "Escape");
  assert.equal(await player.page.locator(":focus").getAttribute("aria-label"), "Menu");
  await type("Control+z");
  assert.equal(await player.grid(), EASY);
});

test("keys still work after the button that was clicked has gone", async (t) => {
  const player = await site.visitor(t, { device: DESKTOP, fragment });
  await player.fullHint();
  await player.applyHint();
  await player.page.keyboard.press("Control+z");
  assert.equal(await player.grid(), EASY);
});

test("reveal, show the solution and restart can each be undone", async (t) => {
  const player = await site.visitor(t, { fragment });
  await player.touch(player.cell(0));
  await player.choose("Reveal");
  const revealed = withDigit(EASY, 0, EASY_SOLUTION[0]);
  assert.equal(await player.grid(), revealed);
  for (const [item, result] of [["Show the solution", EASY_SOLUTION], ["Restart", EASY]]) {
    await player.choose(item);
    assert.equal(await player.grid(), result);
    assert.equal(await player.hasWon(), false);
    await player.press("Undo");
    assert.equal(await player.grid(), revealed);
  }
});

/** Two taps on one spot, which wait for nothing. */
async function doubleTap(player, name) {
  const { x, y, width, height } = await player.button(name).boundingBox();
  for (let taps = 0; taps < 2; taps++) await player.page.touchscreen.tap(x + width / 2, y + height / 2);
}

test("a double tap does not go through to the buttons that appear under it", async (t) => {
  const player = await site.visitor(t, { fragment: `#p=${EASY_SOLUTION.replace("9", ".").replace("1", ".")}` });
  // Stopping the clock of animations keeps the test from racing the guard.
  const devtools = await player.page.context().newCDPSession(player.page);
  await player.fullHint();
  await devtools.send("Animation.setPlaybackRate", { playbackRate: 0 });
  await doubleTap(player, /^Place/);
  assert.deepEqual(await player.cellsMatching("[aria-invalid=true]"), []);

  await devtools.send("Animation.setPlaybackRate", { playbackRate: 1 });
  await player.enter((await player.grid()).indexOf("."), 5);
  await devtools.send("Animation.setPlaybackRate", { playbackRate: 0 });
  const [last] = await player.cellsMatching("[aria-invalid=true]");
  await doubleTap(player, new RegExp(`^${EASY_SOLUTION[last]},`));
  await doubleTap(player, "Play another");
  assert.ok(await player.hasWon());
});
