import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible } from "../support/axe.mjs";
import { exportBackup, importBackup } from "../support/backups.mjs";
import { DESKTOP, PHONE, useSite, withDigit } from "../support/player.mjs";
import { EASY } from "../support/puzzles.mjs";
import { candidates, emptyCells, solutions } from "../support/sudoku.mjs";

const site = useSite();
const says = (screen, text) => screen.root.getByText(text).first().waitFor();

/** The board of a screen, once it has one. */
async function board(screen) {
  await screen.cell(80).waitFor();
  return screen.grid();
}

test("from the introduction through a lesson, practice, a daily game and its review", async (t) => {
  const player = await site.player(t);
  await player.page.clock.install({ time: "2027-03-10T12:00:00Z" });
  await player.visit(site.url);
  await player.press("How to play");
  const screen = await player.studio();
  for (const onward of ["Next", "Next", "Next", "First lesson"]) {
    const [grid, [cell]] = [await board(screen), await screen.cellsMatching("[aria-selected=true]")];
    const [answer] = candidates(grid, cell);
    await screen.press(String((answer % 9) + 1));
    await says(screen, /there already/);
    await screen.press(answer);
    await screen.press(onward);
  }

  await screen.root.getByRole("heading", { name: "Why it holds" }).waitFor();
  await screen.root.locator(".answer").waitFor();
  await assertAccessible(player.page, "a lesson");
  await screen.press("Practise");
  await says(screen, /^Find a digit/);
  const position = await board(screen);
  const [solution] = solutions(position);
  // Any instance counts, so this tries the cells from the last, and hears why the others are wrong.
  for (const cell of emptyCells(position).filter((cell) => candidates(position, cell).length === 1).reverse()) {
    await screen.touch(screen.cell(cell));
    await screen.press(String((solution[cell] % 9) + 1));
    await screen.root.locator(".ring").first().waitFor();
    const refutation = await screen.root.locator(".prompt").innerText();
    await screen.press(solution[cell]);
    await screen.root.locator(".prompt").filter({ hasNotText: refutation }).filter({ hasNotText: /^Find/ }).waitFor();
    if (await screen.root.getByText("That is right.").isVisible()) break;
  }
  await says(screen, "That is right.");
  await assertAccessible(player.page, "practice");
  await screen.press("Back");
  await screen.press("Back");
  await screen.button(/^Last cell.*Practised/).waitFor();
  await says(screen, /^1 of \d+ lessons/);
  await assertAccessible(player.page, "the course");

  await screen.press("Back to the game");
  await player.choose("Daily puzzle");
  await says(screen, "March 10, 2027");
  await screen.root.locator("[aria-busy]").first().waitFor({ state: "detached" });
  await screen.press(/^Beginner/);
  await screen.root.waitFor({ state: "detached" });
  const givens = await player.grid();
  const [answers] = solutions(givens);
  await player.fullHint();
  await player.applyHint();
  const [first, ...others] = emptyCells(await player.grid());
  await player.enter(first, (answers[first] % 9) + 1);
  await player.page.clock.fastForward(90_000);
  for (const cell of [first, ...others]) await player.cell(cell).press(answers[cell]);

  await player.press("Review");
  await screen.press("1 mistake");
  await screen.root.locator("[aria-invalid]").waitFor();
  await screen.press(/^1:3\d long.*Easiest step/);
  await screen.root.locator(".answer").waitFor();
  await assertAccessible(player.page, "the review");
  const result = await screen.root.getByRole("textbox").inputValue();
  assert.match(result, /^Nonet daily, March 10, 2027 · Beginner · \d:\d\d, 1 mistake, 1 hint\n/);
  assert.equal(result.split("\n")[1], `${site.url}#p=${givens.replaceAll(".", "0")}&v=1`);
  await screen.press("Replay");
  await player.page.clock.runFor(30_000);
  await screen.gridBecomes(answers);
  await screen.touch(screen.button("Practise").first());
  await says(screen, /^Find a digit/);

  await player.open(`${site.url}#/stats`);
  await screen.root.getByRole("row", { name: /^With help 1 \d:\d\d/ }).waitFor();
  await screen.root.getByRole("row", { name: /^Unaided 0/ }).waitFor();
  await assertAccessible(player.page, "statistics");
  await player.page.reload();
  await player.open(`${site.url}#/daily`);
  await says(screen, "1-day streak");
  await assertAccessible(player.page, "the calendar");
});

test("the introduction is offered on a first visit only", async (t) => {
  const player = await site.visitor(t);
  await player.button("How to play").waitFor();
  await player.enter((await player.grid()).indexOf("."), 5);
  await player.reload();
  assert.equal(await player.button("How to play").count(), 0);
});

test("Learn this opens a hint's lesson and returns to the hint, and the progress goes into backups", async (t) => {
  const player = await site.visitor(t, { fragment: `#p=${EASY}` });
  await player.fullHint();
  await player.press("Learn this");
  const screen = await player.studio();
  await screen.root.getByRole("heading", { name: "Hidden single in a box" }).waitFor();
  await player.page.goBack();
  await player.applyHint();

  const other = await site.visitor(t);
  await importBackup(other, await exportBackup(player));
  await (await other.open(`${site.url}#/learn`)).button(/^Hidden single in a box.*Read/).waitFor();
});

test("closing a screen leaves no entries that Back would reopen", async (t) => {
  const player = await site.visitor(t);
  await player.choose("Learn");
  const screen = await player.studio();
  for (const button of ["Last cell", "Back", "Naked single", "Back to the game"]) await screen.press(button);
  await player.page.waitForURL(site.url);
  await player.page.goBack();
  assert.equal(player.page.url(), "about:blank");
});

test("a solution that was shown and then shared opens as the puzzle, and not as a win", async (t) => {
  const placed = [...solutions(EASY)[0]].map((digit, cell) => (EASY[cell] === "." ? digit : "0")).join("");
  assert.equal(await (await site.visitor(t, { fragment: `#p=${EASY}&d=${placed}&v=1` })).grid(), EASY);
});

test("an elimination is practised by keyboard, from a bookmarked address", async (t) => {
  const screen = await (await site.player(t, { ...DESKTOP, colorScheme: "dark" })).open(`${site.url}#/practice/x-wing`);
  await says(screen, /^Find a candidate/);
  const grid = await board(screen);
  const cell = emptyCells(grid).at(-1);
  await screen.cell(0).press("Control+End");
  for (let steps = 80; steps > cell; steps--) await screen.page.keyboard.press(steps % 9 ? "ArrowLeft" : "ArrowUp");
  await screen.cell(cell).press(solutions(grid)[0][cell]);
  await screen.root.locator(".prompt").filter({ hasNotText: /^Find/ }).waitFor();
  assert.doesNotMatch(await screen.root.locator(".prompt").innerText(), /That is right/);
  await screen.button("Show me").press("Enter");
  await screen.root.locator(".notes .remove").first().waitFor();
  await assertAccessible(screen.page, "a shown answer");
  await screen.button("Another").press("Enter");
  await says(screen, /^Find a candidate/);
});

test("a puzzle to order needs the chosen technique, or only the ticked ones, or is refused in words", async (t) => {
  const player = await site.visitor(t);
  const needs = async () => {
    await player.choose("Techniques needed");
    await player.page.getByText(/^Rated/).waitFor();
    return player.page.locator(".need > :first-child").allInnerTexts();
  };
  const screen = await player.open(`${site.url}#/order`);
  await screen.press("Make the puzzle");
  await says(screen, "Choose a technique first.");
  await screen.press("XY-Wing");
  await assertAccessible(player.page, "the order");
  await screen.press("Make the puzzle");
  await screen.root.waitFor({ state: "detached" });
  assert.ok((await needs()).includes("XY-Wing"));

  await player.closeSheet();
  await player.open(`${site.url}#/order`);
  for (const name of ["Needs only those I tick", "Naked single", "Make the puzzle"]) await screen.press(name);
  await screen.root.waitFor({ state: "detached" });
  assert.deepEqual((await needs()).filter((name) => !/Last cell|Hidden single/.test(name)), []);

  await player.closeSheet();
  const before = await player.grid();
  await player.open(`${site.url}#/order`);
  for (const name of ["Case analysis", "Make the puzzle"]) await screen.press(name);
  await screen.root.getByText(/No such puzzle was found/).waitFor({ timeout: 120_000 });
  await screen.press("Back to the game");
  assert.equal(await player.grid(), before);
});

/** Opens the beginner's daily of the day that the calendar shows, and gives its givens. */
async function openDaily(player, path = "") {
  const screen = await player.open(`${site.url}#/daily${path}`);
  await screen.root.locator("[aria-busy]").first().waitFor({ state: "detached" });
  await screen.press(/^Beginner/);
  await screen.root.waitFor({ state: "detached" });
  return player.grid();
}

test("the daily goes by the local date, is the same for all, and goes on where it was left, from a link too", async (t) => {
  const at = async (timezoneId) => {
    const player = await site.player(t, { ...PHONE, timezoneId });
    await player.page.clock.setFixedTime("2027-01-04T23:00:00Z");
    return player;
  };
  const [auckland, honolulu] = [await at("Pacific/Auckland"), await at("Pacific/Honolulu")];
  const [fifth, fourth] = [await openDaily(auckland), await openDaily(honolulu, "/2027-01-05")];
  assert.notEqual(fifth, fourth);
  const friend = await at("Pacific/Honolulu");
  await friend.visit(`${site.url}#p=${fourth}`);
  await friend.enter(fourth.indexOf("."), 5);
  assert.equal(await openDaily(friend), fourth.replace(".", "5"));
  await auckland.enter(fifth.indexOf("."), 5);
  assert.equal(await openDaily(auckland, "/2027-01-04"), fourth);
  assert.equal(await openDaily(auckland), withDigit(fifth, fifth.indexOf("."), 5));
});

test("a streak runs through a day of 23 hours, and a past day can mend it", async (t) => {
  const player = await site.player(t, { ...DESKTOP, timezoneId: "America/New_York" });
  const win = async (path) => {
    const givens = await openDaily(player, path);
    for (const cell of emptyCells(givens)) await player.cell(cell).press(solutions(givens)[0][cell]);
  };
  const streakAt = async (time, words) => {
    await player.page.clock.setFixedTime(time);
    await player.page.goto("about:blank");
    await says(await player.open(`${site.url}#/daily`), words);
  };
  // The clocks go forward on 14 March 2027. These two moments are under a day apart, and two dates.
  await streakAt("2027-03-13T23:50:00-05:00", "No streak yet");
  await win();
  await streakAt("2027-03-15T00:10:00-04:00", "No streak yet");
  await win();
  await win("/2027-03-14");
  await streakAt("2027-03-16T23:59:00-04:00", "3-day streak");
});
