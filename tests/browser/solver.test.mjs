import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assertAccessible } from "../support/axe.mjs";
import { downloaded } from "../support/backups.mjs";
import { DESKTOP, PHONE, useSite, withDigit } from "../support/player.mjs";
import { EASY, EASY_SOLUTION, HARD, MASTER } from "../support/puzzles.mjs";
import { candidates, solutions } from "../support/sudoku.mjs";

const site = useSite();
const STARS = readFileSync("tests/fixtures/formats/stars.txt", "utf8");
const start = async (t, device = PHONE) => (await site.player(t, device)).open(`${site.url}#/solver`);
const says = (solver, name) => solver.root.getByRole("heading", { name, exact: true }).waitFor();
const field = (solver) => solver.root.getByRole("textbox", { name: "Paste a puzzle or a link" });
const choose = (solver, text) => solver.root.locator("[type=file]").setInputFiles({ name: "puzzles.txt", mimeType: "text/plain", buffer: Buffer.from(text) });

/** Runs in the page: sends a paste of text, or a drop of a file, to the body. */
function transfer([type, text]) {
  const data = new DataTransfer();
  if (type === "paste") data.setData("text/plain", text);
  else data.items.add(new File([text], "puzzle.sdk"));
  const options = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
  document.body.dispatchEvent(type === "paste" ? new ClipboardEvent(type, options) : new DragEvent(type, options));
}

test("a typed puzzle is judged as it grows, then rated and played, and the old game is kept", async (t) => {
  const player = await site.visitor(t, { device: DESKTOP, fragment: `#p=${EASY}` });
  await player.enter(0, 1);
  await player.choose("Solver");
  const solver = await player.studio();
  await player.page.keyboard.type("88");
  await says(solver, "No solution");
  await player.page.keyboard.press("Backspace");
  await says(solver, "More than 100,000 solutions");
  await player.page.keyboard.type(HARD.slice(1));
  await says(solver, "One solution");
  await solver.root.getByText(/^Hard, rated \d\.\d/).waitFor();
  assert.match(await solver.root.locator(".needs").innerText(), /Hidden single/);
  await assertAccessible(player.page, "one solution");
  await solver.press("Show solution");
  await solver.gridBecomes(solutions(HARD)[0]);

  await player.page.reload();
  await solver.gridBecomes(HARD);
  await solver.press("Play");
  await player.gridBecomes(HARD);
  await player.choose("My games");
  await player.press(/cells to go/);
  await player.gridBecomes(withDigit(EASY, 0, 1));
});

test("the keypad types, skips, erases and undoes", async (t) => {
  const solver = await start(t);
  for (const key of ["4", "Blank", "7", "8", "Erase"]) await solver.press(key);
  await solver.touch(solver.cell(80));
  for (const key of ["2", "Clear", "Undo"]) await solver.press(key);
  await solver.gridBecomes(`${"4.7".padEnd(80, ".")}2`);
});

test("a mistyped given is among those circled, and a correction mends it", async (t) => {
  const solver = await start(t);
  const mistyped = withDigit(EASY, 0, candidates(EASY, 0).find((digit) => digit !== EASY_SOLUTION[0]));
  await field(solver).fill(mistyped);
  await says(solver, "No solution");
  assert.ok((await solver.cellsMatching(".ring")).includes(0));
  await assertAccessible(solver.page, "no solution");
  await solver.press("Row 1, column 1: erase it");
  await says(solver, "One solution");
  assert.equal(await solver.grid(), EASY);
  await solver.page.locator(".studio:focus-within").waitFor();
});

test("several solutions are counted, shown, and made one", async (t) => {
  const solver = await start(t);
  await solver.page.evaluate(transfer, ["paste", STARS]);
  await says(solver, "2,358 solutions");
  const givens = await solver.grid();
  await solver.press("Show the first solution");
  const first = "126734598378592614495168237739425186861379425254816379547281963613957842982643751";
  await solver.gridBecomes(first);
  await solver.press("Add givens to make it unique");
  await says(solver, "One solution");
  const [completed, added] = [await solver.grid(), await solver.cellsMatching(".ring")];
  assert.deepEqual(solutions(completed), [first]);
  assert.equal(added.reduce((grid, cell) => withDigit(grid, cell, "."), completed), givens);
});

test("an error names its place and keeps the text, from a dropped file too", async (t) => {
  const solver = await start(t);
  const rows = EASY.match(/.{9}/g);
  const short = rows.with(3, rows[3].slice(1)).join("\n");
  await solver.page.evaluate(transfer, ["drop", short]);
  await solver.root.getByRole("alert").getByText(/row 4 has 8 cells/i).waitFor();
  assert.equal(await field(solver).inputValue(), short);
  await field(solver).fill(rows.join("\n"));
  await solver.gridBecomes(EASY);
  assert.equal(await solver.alert(), "");
});

test("a file of many opens as a list whose titles stay text, up to the limits", async (t) => {
  const solver = await start(t);
  await choose(solver, `${EASY} # <img src=x> & more\n${`${HARD}\n`.repeat(99_998)}${MASTER}\n`);
  await solver.root.getByText("100,000 puzzles").waitFor();
  await solver.button(/<img src=x> & more/).waitFor();
  await assertAccessible(solver.page, "a list");
  await solver.root.getByRole("spinbutton").fill("100000");
  await solver.page.keyboard.press("Enter");
  await solver.press(/^Puzzle 100,000/);
  await solver.gridBecomes(MASTER);
  for (const [text, limit] of [[`${HARD}\n`.repeat(100_001), /100,?000/], [" ".repeat(11e6), /10 MB/]]) {
    await choose(solver, text);
    await solver.root.getByRole("alert").getByText(limit).waitFor();
  }
  assert.equal(await solver.grid(), MASTER);
});

test("an exported candidate grid reads back, in UTF-16 too, and is played with its notes", async (t) => {
  const solver = await start(t);
  await field(solver).fill(MASTER);
  await says(solver, "One solution");
  await solver.press("Candidates");
  const text = await downloaded(solver, "Save as a file");
  await solver.press("Clear");
  await choose(solver, Buffer.from(`\ufeff${text}`, "utf16le"));
  await solver.press("Play");
  await solver.root.waitFor({ state: "detached" });
  assert.equal(await solver.page.getByRole("gridcell").first().textContent(), candidates(MASTER, 0).join(""));
});

test("a walk goes forward and back to the solution, and lists all the steps of a position", async (t) => {
  const solver = await start(t);
  await field(solver).fill(HARD);
  await solver.press("Walk through");
  await solver.root.getByText(/^Step 1 of \d+$/).waitFor();
  await solver.root.locator(".answer").waitFor();
  const [cell] = await solver.cellsMatching(":has(.answer)");
  await solver.press("Next step");
  await solver.gridBecomes(withDigit(HARD, cell, solutions(HARD)[0][cell]));
  await solver.press("Previous step");
  await solver.gridBecomes(HARD);

  await solver.press("All steps here");
  await solver.press(/^Claiming/);
  await solver.touch(solver.button(/≠/).first());
  await says(solver, "Claiming");
  await solver.root.locator(".notes .remove").first().waitFor();
  await assertAccessible(solver.page, "all steps");
  await solver.root.getByRole("slider").press("End");
  await solver.gridBecomes(solutions(HARD)[0]);
  await solver.page.goBack();
  await says(solver, "One solution");
});
