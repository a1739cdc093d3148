import assert from "node:assert/strict";
import { test } from "node:test";
import { Listener } from "../support/listener.mjs";
import { DESKTOP, useSite } from "../support/player.mjs";
import { EASY, MASTER } from "../support/puzzles.mjs";
import { emptyCells, solutions } from "../support/sudoku.mjs";

const site = useSite();

async function listen(t, puzzle, locale = "en") {
  const { page } = await site.visitor(t, { device: { ...DESKTOP, locale }, fragment: `#p=${puzzle}` });
  return Listener.on(page);
}

const isCell = ({ role }) => role === "gridcell";
const placeIn = (words) => words.match(/row (\d),? column (\d)/i).slice(1).map(Number);
const placeOf = (cell) => [Math.floor(cell / 9) + 1, (cell % 9) + 1];

/** The board as a line, from the names of its cells. */
async function readBoard(listener) {
  const names = (await listener.all("gridcell")).map(({ name }) => name);
  assert.deepEqual(names.map(placeIn), [...Array(81).keys()].map(placeOf));
  return names.map((name) => name.match(/: (\d)/)?.[1] ?? ".").join("");
}

/** Goes by the arrow keys from the cell in focus, and gives the name of the one reached. */
async function goTo(listener, [row, column]) {
  const [fromRow, fromColumn] = placeIn((await listener.focused()).name);
  const keys = (steps, back, on) => Array(Math.abs(steps)).fill(steps < 0 ? back : on);
  for (const key of [...keys(row - fromRow, "ArrowUp", "ArrowDown"), ...keys(column - fromColumn, "ArrowLeft", "ArrowRight")]) {
    await listener.keyboard.press(key);
  }
  const { name } = await listener.focused();
  assert.deepEqual(placeIn(name), [row, column]);
  return name;
}

test("a game is won by the keyboard and the accessibility tree alone", async (t) => {
  const listener = await listen(t, EASY);
  assert.deepEqual((await listener.all("grid")).map(({ name }) => name), ["Sudoku board"]);
  const givens = await readBoard(listener);
  assert.equal(givens, EASY);
  const [solution] = solutions(givens);

  assert.equal((await listener.tabTo(isCell)).name, "Row 1, column 1: empty");
  assert.equal(await goTo(listener, [2, 3]), "Row 2, column 3: 2, given");
  assert.equal(await listener.hear("5"), "No change. Row 2, column 3: 2, given.");
  assert.equal(await listener.hear("r"), "Row 2: blank, blank, 2, blank, 6, blank, 9, blank and 5. Missing: 1, 3, 4, 7 and 8.");
  assert.equal(await listener.hear("c"), "Column 3: blank, 2, 3, 4, 8, blank, blank, 5 and 6. Missing: 1, 7 and 9.");
  assert.equal(await listener.hear("b"), "Box 1: blank, blank, blank, blank, blank, 2, blank, 5 and 3. Missing: 1, 4, 6, 7, 8 and 9.");
  assert.match(await listener.hear("b"), /^Box 1/, "the same words are said again");

  await goTo(listener, [1, 1]);
  assert.equal(await listener.hear("n"), "Writing notes.");
  await listener.hear("4");
  assert.equal(await listener.hear("6"), "Marks changed. Row 1, column 1: notes 4 and 6.");
  assert.equal((await listener.focused()).name, "Row 1, column 1: notes 4 and 6");
  assert.equal(await listener.hear("n"), "Writing digits.");

  assert.equal(await listener.hear("7"), "Entered. Row 1, column 1: 7, wrong; clashes.");
  assert.equal((await listener.focused()).name, "Row 1, column 1: 7, wrong; clashes");
  assert.match(await listener.hear("h"), /^A wrong digit\..* 7 at row 1 column 1/);
  assert.match(await listener.hear("h"), /^Hint applied\. Row 1, column 1: notes 4 and 6/);

  assert.match(await listener.hear("h"), /^Look at the \S+ box/);
  assert.match(await listener.hear("h"), /^Hidden single\./);
  const [, digit, place] = (await listener.hear("h")).match(/Place (\d) at (.*)\.$/);
  assert.match(await goTo(listener, placeIn(place)), new RegExp(`the ${digit} goes here`));
  assert.match(await listener.hear(digit), new RegExp(`^Entered\\. Row \\d, column \\d: ${digit}\\.$`));

  const left = emptyCells(await readBoard(listener));
  assert.equal(left.length, emptyCells(givens).length - 1);
  for (const cell of left) {
    const [row, column] = placeOf(cell);
    await goTo(listener, [row, column]);
    const ending = cell === left.at(-1) ? " Solved!" : "";
    assert.equal(await listener.hear(solution[cell]), `Entered. Row ${row}, column ${column}: ${solution[cell]}.${ending}`);
  }
  assert.equal(await readBoard(listener), solution);
  await listener.tabTo(({ name }) => name === "Play another");
});

test("a chain is heard one inference at a time, and its cells say their part in it", async (t) => {
  const listener = await listen(t, MASTER);
  for (;;) {
    await listener.hear("h");
    const technique = await listener.hear("h");
    const why = await listener.hear("h");
    if (/chain/i.test(technique)) {
      const [, digit, place] = why.match(/Remove (\d) at (row \d column \d)/);
      await listener.tabTo(isCell);
      assert.match(await goTo(listener, placeIn(place)), new RegExp(`the hint removes ${digit}`));
      break;
    }
    await listener.keyboard.press("h");
    await listener.find(({ role, text }) => role === "status" && text.startsWith("Hint applied"));
  }
  const inferences = [await listener.hear("."), await listener.hear(".")];
  inferences.forEach((words) => assert.match(words, /\d at row \d column \d/));
  assert.notEqual(inferences[0], inferences[1]);
  assert.equal(await listener.hear(","), inferences[0]);
});

test("Select mode says when it starts and ends, and its cells say that they are selected", async (t) => {
  const listener = await listen(t, EASY);
  await listener.tabTo(isCell);
  assert.match(await listener.hear("s"), /^Select mode on\./);
  await goTo(listener, [1, 3]);
  assert.equal(await listener.hear("Space"), "2 cells selected.");
  const selected = (await listener.all("gridcell")).filter((cell) => cell.is("selected"));
  assert.deepEqual(selected.map(({ name }) => placeIn(name)), [[1, 1], [1, 3]]);
  assert.equal(await listener.hear("s"), "Select mode off.");
});

for (const [locale, ownWords] of [["es", /fila|caja/i], ["zh-CN", /[行宫]/]]) {
  test(`cells, moves, houses and hints are spoken in ${locale}`, async (t) => {
    const listener = await listen(t, EASY, locale);
    const heard = [(await listener.tabTo(isCell)).name];
    for (const key of ["7", "Backspace", "Alt+4", "r", "h", "h", "h", "h"]) heard.push(await listener.hear(key));
    for (const words of heard) {
      assert.match(words, ownWords);
      assert.doesNotMatch(words, /\b(row|column|box|the|said)\b/i);
    }
  });
}

test("each dialog takes the focus, keeps Tab inside, and gives the focus back on Escape", async (t) => {
  const listener = await listen(t, EASY);
  const isInDialog = ({ role, within }) => role === "dialog" || within.includes("dialog");
  const open = async (name) => {
    const isOpener = (node) => node.role === "button" && node.name === name;
    if (!isOpener(await listener.focused())) await listener.tabTo(isOpener);
    await listener.keyboard.press("Enter");
    await listener.find((node) => node.role === "dialog" && node.name === name && node.is("modal"));
    assert.ok(isInDialog(await listener.focused()), name);
  };
  const throughMenu = ["My games", "Settings", "Shortcuts", "Bookmarks", "Techniques needed"].map((name) => ["Menu", name]);
  for (const path of [["New game"], ["Menu"], ...throughMenu]) {
    for (const name of path) await open(name);
    assert.deepEqual(await listener.all("gridcell"), [], "the board is out of reach");
    const stops = (await listener.nodes()).filter((node) => node.is("focusable") && isInDialog(node)).length;
    for (const key of ["Shift+Tab", ...Array(stops + 1).fill("Tab"), "Shift+Tab", "Shift+Tab"]) {
      assert.ok(isInDialog(await listener.move(key)), `${key} in ${path}`);
    }
    assert.equal((await listener.move("Escape")).name, path[0]);
    assert.deepEqual(await listener.all("dialog"), []);
  }
});
