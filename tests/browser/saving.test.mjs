import assert from "node:assert/strict";
import { test } from "node:test";
import { useSite, withDigit } from "../support/player.mjs";
import { EASY, EASY_SOLUTION, HARD } from "../support/puzzles.mjs";
import { candidates, emptyCells } from "../support/sudoku.mjs";

const site = useSite();

/** Makes one move in a first visit's game, and gives the board after it. */
async function oneMove(player, digit = "5") {
  const before = await player.grid();
  await player.enter(before.indexOf("."), digit);
  return before.replace(".", digit);
}

async function returnToOtherGame(player) {
  await player.choose("My games");
  await player.touch(player.button(/cells to go/).filter({ hasNotText: "Playing now" }));
}

/** Runs `use(store)` on one of the page's object stores, and gives its request's result. */
const inStore = (player, name, use) =>
  player.page.evaluate(`new Promise((resolve) => {
    indexedDB.open("nonet").onsuccess = ({ target }) => {
      const transaction = target.result.transaction("${name}", "readwrite");
      const request = (${use})(transaction.objectStore("${name}"));
      transaction.oncomplete = () => resolve(JSON.stringify(request.result));
    };
  })`);

test("a reload keeps digits, notes, undo history and time", async (t) => {
  const player = await site.player(t);
  await player.page.clock.install();
  await player.visit(site.url);
  const givens = await player.grid();
  const [first, second, third] = emptyCells(givens);
  await player.enter(first, 5);
  await player.press("Notes");
  await player.enter(second, 3);
  await player.press("Notes");
  await player.enter(third, 8);
  await player.press("Undo");
  await player.page.clock.runFor(90_000);

  await player.reload();
  assert.equal(await player.grid(), withDigit(givens, first, "5"));
  assert.match(await player.cell(second).ariaSnapshot(), /note 3/);
  assert.ok((await player.seconds()) >= 90);
  await player.press("Redo");
  assert.equal((await player.grid())[third], "8");
  for (let moves = 0; moves < 3; moves++) await player.press("Undo");
  assert.equal(await player.grid(), givens);
});

test("a move made as the tab closes is kept", async (t) => {
  const player = await site.visitor(t);
  const played = await oneMove(player);
  await player.page.close();
  assert.equal(await (await site.secondTab(player)).grid(), played);
});

test("two tabs on one game stay in step", async (t) => {
  const player = await site.visitor(t);
  const tab = await site.secondTab(player);
  await tab.gridBecomes(await oneMove(player, "1"));
  const both = await oneMove(tab, "2");
  await player.gridBecomes(both);
  await player.reload();
  assert.equal(await player.grid(), both);
});

test("two tabs that move at the same moment lose no digit or note", async (t) => {
  const player = await site.visitor(t);
  const tab = await site.secondTab(player);
  const givens = await player.grid();
  const [first, second, shared] = emptyCells(givens);
  const together = (act) => Promise.all([act(player, first, 1), act(tab, second, 2)]);
  await together((one, cell, digit) => one.enter(cell, digit));
  await together((one) => one.press("Notes"));
  await together((one, _, digit) => one.enter(shared, digit + 2));
  const showsAll = async (one) => {
    await one.gridBecomes(withDigit(withDigit(givens, first, 1), second, 2));
    await one.cell(shared).filter({ hasText: "34" }).waitFor();
  };
  await together(showsAll);
  await together((one) => one.reload());
  await together(showsAll);
});

test("a new game keeps the one in progress", async (t) => {
  const player = await site.visitor(t);
  const played = await oneMove(player);
  await player.newGame("Medium");
  await player.reload();
  assert.notEqual(await player.grid(), played);
  await returnToOtherGame(player);
  await player.gridBecomes(played);
});

test("a link keeps the game in progress, and leads back to its own", async (t) => {
  const player = await site.visitor(t);
  const played = await oneMove(player);
  await player.page.goto(`${site.url}#p=${HARD.replaceAll(".", "0")}`);
  await player.gridBecomes(HARD);
  await player.page.getByRole("heading", { level: 1, name: "Hard" }).waitFor();
  const linked = await oneMove(player);
  await player.reload();
  assert.equal(await player.grid(), linked);

  await returnToOtherGame(player);
  await player.gridBecomes(played);
  await player.page.waitForURL(site.url);
  await player.reload();
  assert.equal(await player.grid(), played);
});

test("a bad link says what is wrong with it, and the game goes on", async (t) => {
  const player = await site.visitor(t);
  const played = await oneMove(player);
  const mistyped = candidates(EASY, 0).find((digit) => digit !== EASY_SOLUTION[0]);
  for (const [puzzle, says] of [
    [EASY.slice(1), /malformed.* 80 characters/],
    [`<b>${EASY.slice(3)}`, /malformed.* character 1 .*“<”/],
    [withDigit(EASY, 0, "7"), /no solution.*repeats/],
    [withDigit(EASY, 0, mistyped), /no solution/],
    [".".repeat(81), /more than one solution/],
  ]) {
    await player.page.goto("about:blank");
    await player.visit(`${site.url}#p=${puzzle}`);
    assert.match(await player.alert(), says);
    assert.equal(await player.grid(), played);
  }
});

test("with storage blocked, play goes on with a notice and a new game still keeps the old", async (t) => {
  const player = await site.player(t);
  await player.page.addInitScript(() =>
    Object.defineProperty(window, "indexedDB", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    }),
  );
  await player.visit(site.url);
  assert.match(await player.alert(), /not letting Nonet save/);
  const played = await oneMove(player);
  await player.newGame("Beginner");
  await returnToOtherGame(player);
  await player.gridBecomes(played);
});

test("moves that failed to save are saved when storage recovers, in a game since left too", async (t) => {
  const player = await site.visitor(t);
  await player.page.evaluate(() => {
    window.commit = IDBTransaction.prototype.commit;
    IDBTransaction.prototype.commit = IDBTransaction.prototype.abort;
  });
  const left = await oneMove(player, "1");
  assert.match(await player.alert(), /not letting Nonet save/);
  await player.newGame("Medium");
  await oneMove(player, "1");
  await player.page.evaluate(() => void (IDBTransaction.prototype.commit = window.commit));
  const played = await oneMove(player, "2");
  await player.page.getByRole("alert").waitFor({ state: "detached" });
  await player.reload();
  assert.equal(await player.grid(), played);
  await returnToOtherGame(player);
  await player.gridBecomes(left);
});

test("a lost connection to storage loses no game from the list", async (t) => {
  const player = await site.player(t);
  await player.page.addInitScript(() => {
    const open = IDBFactory.prototype.open;
    IDBFactory.prototype.open = function (...options) {
      return (window.connection = open.apply(this, options));
    };
  });
  await player.visit(site.url);
  const left = await oneMove(player);
  await player.newGame("Medium");
  await player.reload();
  await player.page.evaluate(() => window.connection.result.close());
  await returnToOtherGame(player);
  await player.gridBecomes(left);
});

for (const [kind, firstByte, says] of [["damaged", 0, /could not be read/], ["newer", 99, /newer version/]]) {
  test(`a ${kind} save is reported and left as it is`, async (t) => {
    const player = await site.visitor(t);
    await oneMove(player);
    await player.page.goto(await player.page.$eval("link[rel=icon]", (link) => link.href));
    const game = await inStore(player, "state", `(store) => store.get("current")`);
    await inStore(player, "log", `(store) => store.put(Uint8Array.of(${firstByte}), [${game}, 0, 0])`);
    const log = () => inStore(player, "log", `(store) => store.getAll(IDBKeyRange.bound([${game}], [${game}, []]))`);
    const before = await log();

    await player.visit(site.url);
    assert.match(await player.alert(), says);
    await oneMove(player);
    assert.equal(await log(), before);
  });
}

for (const [kind, firstByte] of [["damaged", 0], ["newer", 99]]) {
  test(`the list reports a ${kind} summary and keeps it, and other games open`, async (t) => {
    const player = await site.visitor(t);
    const left = await oneMove(player);
    await player.newGame("Beginner");
    await inStore(player, "games", `(store) => store.put(Uint8Array.of(${firstByte}, 7), 1)`);
    await player.choose("My games");
    await player.page.getByText("One saved game is damaged").waitFor();
    await player.press(/cells to go/);
    await player.gridBecomes(left);
    assert.equal(await inStore(player, "games", "(store) => store.get(1)"), `{"0":${firstByte},"1":7}`);
  });
}
