import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible } from "../support/axe.mjs";
import { cutOff } from "../support/cut-off.mjs";
import { SCRIPT, visitHost } from "../support/host.mjs";
import { PHONE, Player, useSite } from "../support/player.mjs";

const site = useSite();
const SMALL = { ...PHONE, viewport: { width: 320, height: 568 } };
const named = (player, name) => player.root.getByRole("heading", { name, exact: true }).waitFor();
const VARIANTS = [
  ["4×4", "Beginner", 16, /: (empty|\d, given)"/],
  ["6×6", "Easy", 36, /: (empty|\d, given)"/],
  ["Diagonal", "Medium", 81, /on a diagonal/],
  ["Jigsaw", "Medium", 81, /region \d/],
  ["Killer", "Medium", 81, /\d-cell cage of \d+/],
];

async function start(t, variant, level, device) {
  const player = await site.visitor(t, { device });
  for (const button of ["New game", variant, new RegExp(`^${level}`)]) await player.press(button);
  await named(player, `${variant} · ${level}`);
  await player.settled();
  return player;
}

for (const [variant, level, cells, heard] of VARIANTS) {
  test(`${variant}: a game is saved, shared, printed, won by hints and counted`, async (t) => {
    const player = await start(t, variant, level, SMALL);
    const described = (one) => one.root.getByRole("grid").ariaSnapshot();
    assert.equal((await player.grid()).length, cells);
    assert.equal(await player.root.locator(".key").count(), Math.sqrt(cells) + 1);
    assert.match(await player.cell(0).ariaSnapshot(), heard);
    const fresh = await described(player);
    await player.page.reload();
    await named(player, `${variant} · ${level}`);
    assert.equal(await described(player), fresh);

    await player.choose("Share");
    const link = await (await player.studio()).root.getByRole("textbox").first().inputValue();
    const friend = await site.player(t);
    await friend.page.goto(link);
    await named(friend, `${variant} · ${level}`);
    assert.equal(await described(friend), fresh);
    const sums = await friend.root.locator(".sum").allTextContents();
    const print = await friend.open(`${site.url}#/print`);
    await print.root.getByText(`${variant} · ${level}`).waitFor();
    assert.deepEqual(await print.root.locator(".sum").allTextContents(), sums);

    await player.press("Back to the game");
    await player.cell(0).press("f");
    assert.deepEqual(await player.page.evaluate(cutOff), []);
    await assertAccessible(player.page, variant);
    for (let hints = 0; !(await player.hasWon()); hints++) {
      assert.ok(hints < 600, `hints go round in circles on ${link}`);
      await player.page.keyboard.press("h");
      await player.root.locator(".hint").waitFor();
      for (const key of "hh") await player.page.keyboard.press(key);
      assert.doesNotMatch(await player.root.locator(".hint.card").innerText(), /[${}<>]|hint-|technique-/, link);
      await player.page.keyboard.press("h");
    }
    await named(await player.open(`${site.url}#/stats`), `${variant} · ${level}`);
  });
}

test("a killer has no givens, and its helper lists and speaks the selected cage's combinations", async (t) => {
  const player = await start(t, "Killer", "Medium");
  assert.equal(await player.grid(), ".".repeat(81));
  const names = await player.root.getByRole("gridcell").evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
  const cell = names.findIndex((name) => name.includes("2-cell cage"));
  const sum = Number(/cage of (\d+)/.exec(names[cell])[1]);
  const pairs = [1, 2, 3, 4, 5, 6, 7, 8].filter((low) => low < sum - low && sum - low <= 9).map((low) => `${low}+${sum - low}`);
  const ways = () => player.root.locator(".way").allTextContents();
  await player.touch(player.cell(cell));
  assert.deepEqual(await ways(), pairs);
  await player.enter(cell, pairs[0][0]);
  assert.deepEqual(await ways(), [pairs[0]]);
  await player.cell(cell).press("x");
  await player.root.locator(".spoken").getByText(new RegExp(`^Cage of ${sum}: row .*It can hold \\(${pairs[0][0]} and ${pairs[0][2]}\\)`)).waitFor();
});

test("the daily puzzle, a booklet and the solver take variants", async (t) => {
  const player = await site.visitor(t);
  const screen = await player.open(`${site.url}#/daily`);
  await screen.root.locator("[aria-busy]").first().waitFor({ state: "detached" });
  for (const button of ["Jigsaw", /^Easy/]) await screen.press(button);
  await named(player, "Jigsaw · Easy");

  await player.open(`${site.url}#/print`);
  for (const button of [/booklet/i, "6×6"]) await screen.press(button);
  await screen.root.getByText("6×6 · Easy").nth(11).waitFor({ state: "attached" });

  await player.open(`${site.url}#/solver`);
  await screen.root.getByRole("textbox").first().fill("1.....2..3.....4");
  await named(screen, "One solution");
  await screen.press("Walk through");
  await screen.root.locator(".answer").waitFor();
  assert.equal((await screen.grid()).length, 16);
});

test("a killer technique has a lesson, practice and a puzzle to order", async (t) => {
  const player = await site.visitor(t);
  const screen = await player.open(`${site.url}#/learn/innie`);
  await screen.root.locator(".answer").waitFor();
  assert.ok((await screen.root.locator(".sum").count()) > 20);
  for (const button of ["Practise", "Show me"]) await screen.press(button);
  await screen.root.locator(".reasoning").getByText(/45/).first().waitFor();
  for (const button of ["Back", "Play a puzzle that needs it"]) await screen.press(button);
  await player.root.getByRole("heading", { name: /^Killer/ }).waitFor();
});

test("the element takes a variant, live too, and reports a level that it lacks", async (t) => {
  const { page, board } = await visitHost(t, site, `${SCRIPT}<nonet-sudoku variant="4x4" level="extreme"></nonet-sudoku>`);
  const player = board();
  assert.match(await player.alert(), /“extreme” is not a value for level\. Use beginner/);
  await player.root.getByRole("heading", { name: /^4×4/ }).waitFor();
  await player.root.evaluate((element) => element.newGame("hard", "killer"));
  await named(player, "Killer · Hard");
  const { puzzle, variant } = await player.root.evaluate((element) => element.getState());
  assert.equal(variant, "killer");
  await page.evaluate((text) => document.body.appendChild(document.createElement("nonet-sudoku")).openPuzzle(text), puzzle);
  await named(new Player(page, PHONE, page.locator("nonet-sudoku").last()), "Killer · Hard");
  await player.root.evaluate((element) => element.setAttribute("variant", "6x6"));
  await player.root.getByRole("heading", { name: /^6×6/ }).waitFor();
});
