import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, useSite, withDigit } from "../support/player.mjs";
import { EASY } from "../support/puzzles.mjs";

const site = useSite();
const atDesk = (t) => site.visitor(t, { device: DESKTOP, fragment: `#p=${EASY}` });

test("a run of steps by control, key and wheel is one move", async (t) => {
  const player = await atDesk(t);
  await player.set("Input", "Stepper");
  await player.cell(10).click();
  await player.press("Next digit");
  await player.page.keyboard.press("+");
  await player.page.mouse.wheel(0, -100);
  await player.gridBecomes(withDigit(EASY, 10, "3"));
  await player.press("Undo");
  await player.gridBecomes(EASY);
});

test("a drag selects several cells, and a held key notes them", async (t) => {
  const player = await atDesk(t);
  await player.cell(0).dragTo(player.cell(1));
  assert.deepEqual(await player.cellsMatching("[aria-selected=true]"), [0, 1]);
  await player.button(/^4,/).hover();
  await player.page.mouse.down();
  await player.cell(1).locator(".notes").waitFor();
  await player.page.mouse.up();
  assert.deepEqual(await player.cellsMatching(":has(.notes)"), [0, 1]);
});

test("Back closes a sheet, and then leaves in one step", async (t) => {
  const player = await atDesk(t);
  await player.choose("Settings");
  await player.page.goBack();
  await player.page.getByRole("dialog").waitFor({ state: "detached" });
  await player.page.goBack();
  assert.equal(player.page.url(), "about:blank");
});
