// A library of many games, and a very long game.

import assert from "node:assert/strict";
import { test } from "node:test";
import { importBackup, listShows } from "../support/backups.mjs";
import { playNatively } from "../support/native.mjs";
import { useSite } from "../support/player.mjs";
import { HARD } from "../support/puzzles.mjs";

const site = useSite();

/** Runs in the page. */
function countReads() {
  window.reads = 0;
  for (const name of ["get", "getAll", "getAllKeys"]) {
    const read = IDBObjectStore.prototype[name];
    IDBObjectStore.prototype[name] = function (...query) {
      const request = read.apply(this, query);
      request.addEventListener("success", () => (window.reads += [request.result].flat().length));
      return request;
    };
  }
}

test("5,000 finished games and 200 in progress fit, list by pages, reopen, and are not read at a start", async (t) => {
  const player = await site.visitor(t);
  assert.match(await importBackup(player, playNatively("library", 5000, 200)), /^Added 5,?200 games\./);
  await player.page.addInitScript(countReads);
  await player.reload();
  await player.choose("My games");
  await listShows(player, 20);
  await player.press("Show more");
  await listShows(player, 40);
  await player.press("Finished");
  await listShows(player, 20);
  await player.touch(player.button(/Solved in/).last());
  await player.page.getByRole("heading", { name: "Solved!" }).waitFor();

  for (const fragment of ["", `#p=${HARD}`]) {
    await player.page.goto("about:blank");
    await player.visit(site.url + fragment);
    const reads = await player.page.evaluate(() => window.reads);
    assert.ok(reads > 0 && reads < 50, `${reads} records were read`);
  }
});

test("a game of 10,000 moves reopens with its history", async (t) => {
  const player = await site.visitor(t);
  const board = () => player.page.getByRole("grid").textContent();
  await importBackup(player, playNatively("long", 10_000));
  await player.press(/cells to go/);
  await player.page.getByRole("dialog").waitFor({ state: "detached" });
  const played = await board();
  await player.press("Undo");
  assert.notEqual(await board(), played);
  await player.reload();
  await player.press("Redo");
  assert.equal(await board(), played);
});
