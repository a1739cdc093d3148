// The input styles, gestures and keyboard layouts.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, useSite, withDigit } from "../support/player.mjs";
import { EASY, EASY_SOLUTION } from "../support/puzzles.mjs";
import { candidates, emptyCells } from "../support/sudoku.mjs";

const site = useSite();
const onPhone = (t) => site.visitor(t, { fragment: `#p=${EASY}` });
const atDesk = (t) => site.visitor(t, { device: DESKTOP, fragment: `#p=${EASY}` });
const selected = (player) => player.cellsMatching("[aria-selected=true]");

test("digit first writes the held digit in each cell tapped, and a second tap takes it out", async (t) => {
  const player = await onPhone(t);
  await player.set("Input", "Digit first");
  await player.press(/^4,/);
  for (const cell of [0, 12, 0]) await player.touch(player.cell(cell));
  assert.equal(await player.grid(), withDigit(EASY, 12, "4"));
  await player.press("Erase");
  await player.touch(player.cell(12));
  assert.equal(await player.grid(), EASY);
});

test("a run of steps by control, key and wheel is one move", async (t) => {
  const player = await atDesk(t);
  await player.set("Input", "Stepper");
  await player.cell(10).click();
  await player.press("Next digit");
  for (const key of ["+", "+", "-"]) await player.page.keyboard.press(key);
  await player.page.mouse.wheel(0, -100);
  await player.gridBecomes(withDigit(EASY, 10, "3"));
  assert.deepEqual(await player.cellsMatching("[aria-invalid=true], .clash"), []);
  await player.press("Undo");
  await player.gridBecomes(EASY);
  assert.ok(await player.button("Undo").isDisabled());
});

test("the digits that the stepper passes are not counted as mistakes", async (t) => {
  const cell = EASY_SOLUTION.lastIndexOf("5");
  const player = await site.visitor(t, { fragment: `#p=${withDigit(EASY_SOLUTION, cell, ".")}` });
  await player.set("Input", "Stepper");
  await player.touch(player.cell(cell));
  for (let steps = 0; steps < 5; steps++) await player.press("Next digit");
  assert.match(await player.page.locator(".figures").innerText(), /\b0\s+Mistakes/);
});

test("a drag selects several cells, and a held key notes them", async (t) => {
  const player = await atDesk(t);
  await player.cell(0).dragTo(player.cell(1));
  assert.deepEqual(await selected(player), [0, 1]);
  await player.button(/^4,/).hover();
  await player.page.mouse.down();
  await player.cell(1).locator(".notes").waitFor();
  await player.page.mouse.up();
  assert.deepEqual(await player.cellsMatching(":has(.notes)"), [0, 1]);
});

test("a finger drags a selection, and a long press enters a note", async (t) => {
  const player = await onPhone(t);
  await player.swipe([0, 1, 10].map((cell) => player.cell(cell)));
  assert.deepEqual(await selected(player), [0, 1, 10]);
  await player.touch(player.cell(0));
  await player.swipe([player.button(/^9,/)], () => player.cell(0).locator(".notes").waitFor());
  assert.deepEqual([await player.grid(), await player.notes(0)], [EASY, "9"]);
});

test("Shift and Ctrl select several cells, and Shift on a key enters a note", async (t) => {
  const player = await atDesk(t);
  await player.cell(0).click();
  await player.cell(2).click({ modifiers: ["Shift"] });
  await player.cell(4).click({ modifiers: ["ControlOrMeta"] });
  await player.page.keyboard.press("Shift+ArrowRight");
  assert.deepEqual(await selected(player), [0, 2, 4, 5]);
  await player.cell(1).click();
  await player.button(/^8,/).click({ modifiers: ["Shift"] });
  assert.deepEqual([await player.grid(), await player.notes(1)], [EASY, "8"]);
});

test("a double tap fills a cell's last candidate, and no other cell", async (t) => {
  const player = await atDesk(t);
  const withCandidates = (isWanted) => emptyCells(EASY).find((cell) => isWanted(candidates(EASY, cell).length));
  const [open, last] = [withCandidates((count) => count > 2), withCandidates((count) => count === 1)];
  for (const cell of [open, last]) await player.cell(cell).dblclick();
  assert.equal(await player.grid(), withDigit(EASY, last, EASY_SOLUTION[last]));
});

const SHIFT = 8;
const CONTROL = 2;
const ALT = 1;
const LAYOUTS = {
  QWERTY: { digit: ["4", "Digit4"], note: ["$", "Digit4", SHIFT], undo: ["z", "KeyZ", CONTROL], help: ["?", "Slash", SHIFT] },
  QWERTZ: { digit: ["4", "Digit4"], note: ["$", "Digit4", SHIFT], undo: ["z", "KeyY", CONTROL], help: ["?", "Minus", SHIFT] },
  AZERTY: { digit: ["4", "Digit4", SHIFT], note: ["'", "Digit4", ALT], undo: ["z", "KeyW", CONTROL], help: ["?", "KeyM", SHIFT] },
  "the Windows number pad": { digit: ["4", "Numpad4"], note: ["ArrowLeft", "Numpad4"], undo: ["z", "KeyZ", CONTROL], help: ["?", "Slash", SHIFT] },
};

for (const [layout, keys] of Object.entries(LAYOUTS)) {
  test(`digits, notes, undo and the list of shortcuts work on ${layout}`, async (t) => {
    const player = await atDesk(t);
    const devtools = await player.page.context().newCDPSession(player.page);
    const type = ([key, code, modifiers]) => devtools.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key, code, modifiers });
    await player.cell(1).click();
    await type(keys.note);
    await type(keys.digit);
    await player.gridBecomes(withDigit(EASY, 1, "4"));
    await type(keys.undo);
    await player.gridBecomes(EASY);
    assert.equal(await player.notes(1), "4");
    await type(keys.help);
    assert.match(await player.page.getByRole("dialog", { name: "Shortcuts" }).innerText(), /Fill all notes\s+F/);
  });
}

test("Back closes a sheet, and then leaves in one step", async (t) => {
  const player = await atDesk(t);
  await player.choose("Settings");
  await player.page.goBack();
  await player.page.getByRole("dialog").waitFor({ state: "detached" });
  await player.page.goBack();
  assert.equal(player.page.url(), "about:blank");
});
