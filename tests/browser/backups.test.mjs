import assert from "node:assert/strict";
import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { downloaded, exportBackup, importBackup, listShows } from "../support/backups.mjs";
import { useSite, withDigit } from "../support/player.mjs";
import { emptyCells } from "../support/sudoku.mjs";

const site = useSite();
const FIXTURE = readFileSync(new URL("../fixtures/saves/backup-version-1.json", import.meta.url), "utf8");

async function resumeFrom(t, backup) {
  const player = await site.visitor(t);
  assert.match(await importBackup(player, backup), /Added one game/);
  await player.press(/cells to go/);
  await player.page.getByRole("dialog").waitFor({ state: "detached" });
  return player;
}

test("a first-version backup brings its games and settings, with a BOM and CRLF too", async (t) => {
  const player = await site.visitor(t);
  assert.match(await importBackup(player, `\ufeff${FIXTURE.replaceAll("\n", "\r\n")}`), /Added 2 games/);
  await player.page.locator(".nonet[data-theme=dark]").waitFor();
  await player.button(/cells to go/).waitFor();
  await player.press("Finished");
  await player.button(/Solved in/).waitFor();
  await listShows(player, 1);
  assert.match(await importBackup(player, FIXTURE), /No new games.*2 games were here/s);
});

test("an import merges the moves of both sides into the game on screen, once", async (t) => {
  const home = await site.visitor(t);
  const givens = await home.grid();
  const [first, second, third] = emptyCells(givens);
  await home.enter(first, 1);
  const away = await resumeFrom(t, await exportBackup(home));
  await home.enter(second, 2);
  await away.enter(third, 3);
  const both = withDigit(withDigit(withDigit(givens, first, 1), second, 2), third, 3);

  const backup = await exportBackup(away);
  assert.match(await importBackup(home, backup), /One game gained moves/);
  await home.gridBecomes(both);
  assert.doesNotMatch(await importBackup(home, backup), /gained/);
  await home.reload();
  assert.equal(await home.grid(), both);
});

test("a refused file says why and changes nothing", async (t) => {
  const folder = await mkdtemp(join(tmpdir(), "nonet-"));
  t.after(() => rm(folder, { recursive: true }));
  const path = join(folder, "large.json");
  writeFileSync(path, FIXTURE);
  truncateSync(path, 200_000_001);
  const player = await site.visitor(t);
  for (const [file, says] of [
    ['{"games":[]}', /not a Nonet backup/],
    [FIXTURE.slice(0, -100), /cut short at line 3/],
    [FIXTURE.replace('"version":1', '"version":2'), /newer version/],
    [{ path }, /larger than 200 MB/],
  ]) {
    assert.match(await importBackup(player, file), says);
  }
  await player.closeSheet();
  const { games, settings } = JSON.parse(await exportBackup(player));
  assert.deepEqual([games.length, settings], [1, {}]);
});

const FAILURES = {
  blocked: (page) => page.addInitScript(() => Object.defineProperty(window, "indexedDB", { value: undefined })),
  async full(page) {
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Storage.overrideQuotaForOrigin", { origin: new URL(site.url).origin, quotaSize: 1 });
  },
};

for (const [kind, fail] of Object.entries(FAILURES)) {
  test(`with storage ${kind}, the notice's backup holds every move`, async (t) => {
    const player = await site.player(t);
    await fail(player.page);
    await player.visit(site.url);
    assert.match(await player.alert(), /not letting Nonet save/);
    const [first, second] = emptyCells(await player.grid());
    await player.enter(first, 4);
    await player.press("Notes");
    await player.enter(second, 7);
    const played = await player.grid();

    const fresh = await site.visitor(t);
    await importBackup(fresh, await downloaded(player, "Download a backup"));
    await fresh.press(/cells to go/);
    await fresh.gridBecomes(played);
    assert.match(await fresh.cell(second).ariaSnapshot(), /note 7/);
  });
}
