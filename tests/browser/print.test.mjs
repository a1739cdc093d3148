import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { assertAccessible } from "../support/axe.mjs";
import { readPdf } from "../support/pdf.mjs";
import { DESKTOP, PHONE, useSite } from "../support/player.mjs";
import { EASY, EASY_SOLUTION } from "../support/puzzles.mjs";
import { scan } from "../support/qr.mjs";
import { solutions } from "../support/sudoku.mjs";

const site = useSite();
const MILLIMETRES = { A4: [210, 297], Letter: [216, 279] };

async function printScreen(t, device = DESKTOP) {
  const player = await site.visitor(t, { device, fragment: `#p=${EASY}` });
  await player.choose("Print");
  await ready(player, 1);
  return player;
}

const ready = ({ page }, pages) => page.getByText(pages === 1 ? "One page is ready." : `${pages} pages are ready.`).waitFor();

async function order(player, count, ...levels) {
  await player.press("A booklet");
  for (const level of levels) await player.press(level);
  await player.page.getByRole("spinbutton").fill(String(count));
}

/** Prints as the browser's own command does. */
const printed = async ({ page }) => readPdf(await page.pdf({ preferCSSPageSize: true, printBackground: true }));

async function assertPrints(player, pages, paper) {
  await ready(player, pages);
  const { sizes, colours, images } = await printed(player);
  assert.equal(sizes.length, pages);
  for (const size of sizes) assert.ok(size.every((side, axis) => Math.abs(side - MILLIMETRES[paper][axis]) < 1), `${size} is not ${paper}`);
  assert.deepEqual({ colours, images }, { colours: ["0 0 0", "1 1 1"], images: 0 });
}

/** Each grid's caption, and its digits as a line, read from where they are drawn. */
function entries({ page }) {
  return page.locator(".entry").evaluateAll((all) =>
    all.map((entry) => {
      const cells = Array(81).fill(".");
      for (const text of entry.querySelectorAll("text")) {
        const place = (axis, index) => Math.floor(text[axis].baseVal.getItem(index).value / 120);
        [...text.textContent].forEach((digit, index) => (cells[place("y", index) * 9 + place("x", index)] = digit));
      }
      const [name, level] = [...entry.querySelectorAll(".legend span")].map((span) => span.textContent);
      return { name, level, line: cells.join("") };
    }),
  );
}

test("the current puzzle prints black on white from a dark phone, on the region's paper", async (t) => {
  for (const [locale, paper] of [["en-GB", "A4"], ["en-CA", "Letter"]]) {
    const player = await printScreen(t, { ...PHONE, colorScheme: "dark", locale });
    await assertPrints(player, 1, paper);
    await player.press("Solutions");
    await assertPrints(player, 2, paper);
    assert.deepEqual((await entries(player)).map(({ line }) => line), [EASY, EASY_SOLUTION]);
  }
});

test("every format gives its pages and no more, of the same puzzles", async (t) => {
  const player = await printScreen(t);
  await order(player, 7);
  await player.press("Solutions");
  await ready(player, 3);
  const before = await entries(player);
  for (const paper of ["A4", "Letter"]) {
    await player.press(paper);
    for (const perPage of [1, 2, 4, 6]) {
      await player.press(String(perPage));
      await assertPrints(player, Math.ceil(7 / perPage) + 1, paper);
    }
  }
  assert.deepEqual(await entries(player), before);
  await assertAccessible(player.page, "print");
  await player.page.evaluate(() => void (window.print = () => (window.hasPrinted = true)));
  await player.press("Print");
  assert.ok(await player.page.evaluate(() => window.hasPrinted));
});

test("a booklet rises through its levels, with the right solutions, and codes that open its puzzles", async (t) => {
  const player = await printScreen(t, { ...DESKTOP, deviceScaleFactor: 2 });
  await order(player, 6, "Hard", "Beginner");
  await player.press("6");
  await player.press("Solutions");
  await ready(player, 2);
  const all = await entries(player);
  const puzzles = all.slice(0, 6);
  const levels = ["Beginner", "Beginner", "Easy", "Easy", "Hard", "Hard"];
  assert.deepEqual(puzzles.map(({ name, level }) => [name, level]), levels.map((level, index) => [`Puzzle ${index + 1}`, level]));
  assert.equal(new Set(puzzles.map(({ line }) => line)).size, 6);
  assert.deepEqual(all.slice(6).map(({ line }) => [line]), puzzles.map(({ line }) => solutions(line)));

  await player.page.emulateMedia({ media: "print" });
  const reader = await site.player(t);
  for (const index of [0, 5]) {
    await reader.visit(await scan(player.page.locator(".qr").nth(index)));
    await reader.gridBecomes(puzzles[index].line);
    await reader.page.getByRole("heading", { name: levels[index] }).waitFor();
  }
});

test("a count out of range is refused, and changing the choice or leaving stops the work", async (t) => {
  const player = await printScreen(t);
  const { page } = player;
  await order(player, 201, "Extreme", "Easy");
  await page.getByText("Enter a number of puzzles from 1 to 200.").waitFor();
  assert.ok(await player.button("Print").isDisabled());

  const begin = async () => {
    await page.getByRole("spinbutton").fill("200");
    await page.waitForFunction(() => document.querySelector("progress").value > 0);
  };
  await begin();
  await page.emulateMedia({ media: "print" });
  assert.match(await page.locator("body").innerText(), /^The puzzles are not ready yet\.[^\n]+$/);
  await page.emulateMedia({ media: "screen" });
  assert.ok(await player.button("Print").isDisabled());
  await page.getByRole("spinbutton").fill("2");
  await ready(player, 1);
  assert.equal((await entries(player)).length, 2);

  await begin();
  await player.press("Back to the game");
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    window.requests = 0;
    Worker.prototype.postMessage = function (...message) {
      window.requests += 1;
      post.apply(this, message);
    };
  });
  await setTimeout(500);
  // The game may ask for its own next puzzle.
  assert.ok((await page.evaluate(() => window.requests)) <= 1);
  await player.gridBecomes(EASY);
});

test("the game itself prints on one page, with no colour", async (t) => {
  const player = await site.visitor(t, { device: { ...DESKTOP, colorScheme: "dark" }, fragment: `#p=${EASY}` });
  await player.enter(0, EASY_SOLUTION[0]);
  await player.choose("Fill all notes");
  const { sizes, colours } = await printed(player);
  assert.equal(sizes.length, 1);
  assert.deepEqual(colours.filter((colour) => new Set(colour.split(" ")).size > 1), []);
});
