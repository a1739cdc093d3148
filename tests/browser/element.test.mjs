// The element's attributes, events and methods.

import assert from "node:assert/strict";
import { test } from "node:test";
import { SCRIPT, visitHost } from "../support/host.mjs";
import { DESKTOP, eventually, useSite, withDigit } from "../support/player.mjs";
import { EASY, EASY_SOLUTION, HARD } from "../support/puzzles.mjs";

const site = useSite();
const shows = (player, name) => player.root.getByRole("heading", { name, exact: true }).waitFor();
const set = (player, name, value) => player.root.evaluate((element, pair) => element.setAttribute(...pair), [name, value]);
const colour = (player) => player.root.locator(".nonet:not(.placeholder)").evaluate((app) => getComputedStyle(app).backgroundColor);

async function embedded(t, attributes, options) {
  const host = await visitHost(t, site, `${SCRIPT}<nonet-sudoku ${attributes}></nonet-sudoku>`, options);
  await host.board().ready();
  return host.board();
}

test("the attributes apply from the start", async (t) => {
  const player = await embedded(t, 'level=" Medium " lang="es-MX" theme="dark"');
  await shows(player, "Medio");
  assert.equal(await colour(player), "rgb(18, 21, 28)");
});

test("each attribute takes effect live", async (t) => {
  const player = await embedded(t, 'level="easy"');
  await set(player, "level", "expert");
  await shows(player, "Expert");
  await set(player, "puzzle", `A title\n${HARD.match(/.{9}/g).join("\n")}`);
  await player.gridBecomes(HARD);
  await set(player, "theme", "dark");
  await eventually(async () => assert.equal(await colour(player), "rgb(18, 21, 28)"));
  await set(player, "controls", "minimal");
  assert.deepEqual(await player.root.locator(".tool:visible, .bar:visible").allInnerTexts(), ["Undo", "Notes"]);
  await set(player, "lang", "zh");
  await player.button("撤销").waitFor();

  await player.cell(1).press("2");
  await set(player, "storage-key", "other");
  await player.gridBecomes(HARD);
  await player.root.evaluate((element) => element.removeAttribute("storage-key"));
  await player.gridBecomes(withDigit(HARD, 1, 2));
});

test("with no lang, the host page's language is used", async (t) => {
  await (await embedded(t, "", { lang: "es" })).button("Deshacer").waitFor();
});

test("a reload goes on with the game, unless the site has changed the level", async (t) => {
  const player = await embedded(t, 'level="beginner"');
  await player.enter((await player.grid()).indexOf("."), 5);
  const played = await player.grid();
  await player.reload();
  assert.equal(await player.grid(), played);
  await player.page.route(/host\.html/, (route) => route.fulfill({ contentType: "text/html", body: `${SCRIPT}<nonet-sudoku level="hard">` }));
  await player.reload();
  await shows(player, "Hard");
});

for (const [attribute, says] of [
  ['level="<b>tough"', /“<b>tough” is not a value for level\. Use beginner, easy.* or extreme/],
  ['theme="blue"', /“blue”.*theme.*system, light, dark or contrast/],
  ['controls="none"', /“none”.*full or minimal/],
  ['lang="tlh"', /“tlh”.*en, es or zh/],
  [`puzzle="${EASY.slice(1)}"`, /80 cells/],
  [`puzzle="${".".repeat(81)}"`, /more than one solution/],
]) {
  test(`${attribute.slice(0, 20)} gives a message, and a board to play`, async (t) => {
    const player = await embedded(t, attribute);
    assert.match(await player.alert(), says);
    assert.match(await player.grid(), /^(?=.*\.)(?=.*\d).{81}$/);
  });
}

test("events report ready, move and solved, and methods start games and read the state", async (t) => {
  const before = (page) =>
    page.addInitScript(() => {
      window.heard = [];
      for (const type of ["ready", "move", "solved"]) addEventListener(type, ({ detail }) => window.heard.push(`${type} ${detail.status}`));
    });
  const puzzle = `..${EASY_SOLUTION.slice(2)}`;
  const player = await embedded(t, `puzzle="${puzzle}"`, { before, device: DESKTOP });
  const state = () => player.root.evaluate((element) => element.getState());
  await shows(player, "Beginner");
  await player.enter(0, EASY_SOLUTION[1]);
  const { seconds, ...rest } = await state();
  assert.ok(seconds >= 0);
  assert.deepEqual(rest, { givens: puzzle, grid: withDigit(puzzle, 0, EASY_SOLUTION[1]), puzzle: `p=${puzzle.replaceAll(".", "0")}&v=1`, variant: "classic", level: "beginner", status: "playing", mistakes: 1, hints: 0 });
  for (const cell of [0, 1]) await player.enter(cell, EASY_SOLUTION[cell]);

  await player.root.evaluate((element) => element.newGame("hard"));
  await shows(player, "Hard");
  await player.root.evaluate((element, line) => element.openPuzzle(line), EASY);
  await player.gridBecomes(EASY);
  const heard = await player.page.evaluate(() => window.heard);
  assert.deepEqual(heard, ["ready fresh", "move playing", "move playing", "move solved", "solved solved", "ready fresh", "ready fresh"]);
});

test("a method called before the first game has loaded is obeyed", async (t) => {
  const early = `<script type="module">import "./embed.js"; document.querySelector("nonet-sudoku").openPuzzle("${EASY}");</script>`;
  const player = (await visitHost(t, site, `<nonet-sudoku level="hard"></nonet-sudoku>${early}`)).board();
  await player.fullHint();
  assert.equal(await player.grid(), EASY);
});

test("custom properties restyle it", async (t) => {
  const player = await embedded(t, 'style="--nonet-page: rgb(1, 2, 3); --nonet-accent: rgb(4, 5, 6)"');
  assert.equal(await colour(player), "rgb(1, 2, 3)");
  assert.equal(await player.root.locator(".face").first().evaluate((face) => getComputedStyle(face).color), "rgb(4, 5, 6)");
});

test("a download that fails gives a message in the element", async (t) => {
  const before = (page) => page.route(/\.(wasm|ftl)/, (route) => route.abort());
  const { board } = await visitHost(t, site, `${SCRIPT}<nonet-sudoku></nonet-sudoku>`, { before });
  assert.match(await board().alert(), /did not load/);
});

test("the Embed screen previews a board, and its snippet works on another page", async (t) => {
  const player = await site.visitor(t, { device: { ...DESKTOP, permissions: ["clipboard-read", "clipboard-write"] }, fragment: `#p=${EASY}` });
  await player.choose("Embed");
  for (const choice of ["The one I am playing", "Dark", "Minimal"]) await player.press(choice);
  const preview = player.page.locator("nonet-sudoku[theme=dark][controls=minimal]");
  await preview.getByRole("gridcell", { name: "Row 1, column 7: 7, given" }).waitFor();
  await player.press("Copy");
  await player.page.getByText("Copied.").waitFor();
  const snippet = await player.page.evaluate(() => navigator.clipboard.readText());
  await player.page.goBack();
  await player.button("Hint").waitFor();

  await player.page.route(/other\.html/, (route) => route.fulfill({ contentType: "text/html", body: snippet }));
  await player.visit(`${site.url}other.html`);
  assert.deepEqual([await player.grid(), await player.button("Menu").isVisible()], [EASY, false]);
});
