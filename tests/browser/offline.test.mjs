import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { neighbour } from "../support/host.mjs";
import { LEVELS, PHONE, Player, eventually, useSite } from "../support/player.mjs";
import { DIST } from "../support/server.mjs";

const site = useSite();
const device = { ...PHONE, serviceWorkers: "allow" };
const scratch = mkdtempSync(join(tmpdir(), "nonet-"));
const NEXT = join(scratch, "checkout/dist");
const releaseOf = (folder) => readdirSync(join(folder, "assets"))[0];
const cacheNames = (player) => player.page.evaluate(() => caches.keys());
const update = (player) => player.page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));

/** A second build, from a checkout in which two words differ: one that loads first and one that loads on use. */
before(() => {
  const [root, checkout] = [join(DIST, ".."), join(NEXT, "..")];
  mkdirSync(checkout);
  for (const name of readdirSync(root).filter((name) => name !== "dist")) {
    if (/^(locales|Trunk\.toml|index\.html)$/.test(name)) cpSync(join(root, name), join(checkout, name), { recursive: true });
    else symlinkSync(join(root, name), join(checkout, name));
  }
  const english = join(checkout, "locales/en.ftl");
  writeFileSync(english, readFileSync(english, "utf8").replace("undo = Undo", "undo = Take back").replace("copy = Copy", "copy = Take a copy"));
  execFileSync("trunk", ["build", "--release", "--skip-version-check"], { cwd: checkout, stdio: "pipe" });
});
after(() => rmSync(scratch, { recursive: true }));

/** A server whose `deploy(build, path)` replaces what is under a path, as a static host does. */
async function hosting(t) {
  const folder = mkdtempSync(join(scratch, "site-"));
  const deploy = (build, path = "a") => {
    rmSync(join(folder, path), { recursive: true, force: true });
    cpSync(build, join(folder, path), { recursive: true });
  };
  return { ...(await neighbour(t, site, {}, folder)), folder, deploy };
}

async function visitor(t, url, player) {
  const visiting = player ? new Player(await player.page.context().newPage(), device) : await site.player(t, device);
  await visiting.visit(url);
  await visiting.isKeptOffline();
  return visiting;
}

test("the page can be installed", async (t) => {
  const { page } = await visitor(t, site.url);
  const devtools = await page.context().newCDPSession(page);
  const { errors, manifest } = await devtools.send("Page.getAppManifest");
  assert.deepEqual([errors, manifest.startUrl, manifest.scope, manifest.id], [[], site.url, site.url, site.url]);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  // A test's profile is a private one.
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);
  for (const { url, sizes } of manifest.icons.filter(({ type }) => type === "image/png")) {
    const width = await page.evaluate(async (url) => (await createImageBitmap(await (await fetch(url)).blob())).width, url);
    assert.equal(`${width}x${width}`, sizes);
  }
});

test("after one visit, every level, hints, languages and screens work with the server gone", async (t) => {
  const server = await neighbour(t, site, {});
  const first = await visitor(t, server.url);
  await server.close();
  const player = await visitor(t, `${server.url}?from=home-screen`, first);
  await first.page.close();
  for (const level of LEVELS) {
    await player.newGame(level);
    await player.fullHint();
    await player.applyHint();
  }
  await player.set("Language", "Español");
  await player.visit(`${server.url}index.html`);
  await player.page.goto(`${server.url}index.html#/embed`);
  await player.page.locator("nonet-sudoku [role=grid]").waitFor();
  await player.button("Copiar").waitFor();
});

test("an open page keeps its release through a deploy, and the next visit gets the new one whole, with the game", async (t) => {
  const { url, deploy } = await hosting(t);
  deploy(DIST);
  const player = await visitor(t, `${url}a/`);
  await player.enter((await player.grid()).indexOf("."), 5);
  const [played, asked] = [await player.grid(), new Set()];
  player.page.on("request", (request) => asked.add(/assets\/(\w+)/.exec(request.url())?.[1]));

  deploy(NEXT);
  await Promise.all([player.page.evaluate(() => new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = () => resolve()))), update(player)]);
  const tab = await visitor(t, `${url}a/`, player);
  await tab.button("Take back").waitFor();
  await tab.page.waitForTimeout(1500);
  await player.choose("Embed");
  await player.button("Copy").waitFor();
  await player.press("Back to the game");
  await player.button("Undo").waitFor();
  assert.deepEqual([...asked].filter(Boolean), [releaseOf(DIST)]);

  await tab.page.close();
  await player.page.goto("about:blank");
  asked.clear();
  await player.visit(`${url}a/`);
  assert.equal(await player.grid(), played);
  await player.choose("Embed");
  await player.button("Take a copy").waitFor();
  assert.deepEqual([...asked].filter(Boolean), [releaseOf(NEXT)]);
  await eventually(async () => assert.deepEqual(await cacheNames(player), [`nonet ${url}a/ assets/${releaseOf(NEXT)}`]));
});

test("a deploy that is only half there is not taken up", async (t) => {
  const { url, deploy, folder } = await hosting(t);
  deploy(DIST);
  const player = await visitor(t, `${url}a/`);
  deploy(NEXT);
  rmSync(join(folder, "a/assets", releaseOf(NEXT), "worker.wasm"));
  await update(player);
  await eventually(async () => assert.ok(await player.page.evaluate(async () => !(await navigator.serviceWorker.ready).installing)));
  await player.reload();
  await player.fullHint();
  await player.applyHint();
  await player.button("Undo").waitFor();
});

test("copies under different paths of one site keep their own caches", async (t) => {
  const server = await hosting(t);
  for (const path of ["a", "ab"]) server.deploy(DIST, path);
  const player = await visitor(t, `${server.url}ab/`);
  await player.visit(`${server.url}a/`);
  await player.isKeptOffline();
  server.deploy(NEXT);
  await update(player);
  const expected = [`nonet ${server.url}ab/ assets/${releaseOf(DIST)}`, `nonet ${server.url}a/ assets/${releaseOf(NEXT)}`];
  await eventually(async () => {
    await player.reload();
    await player.page.waitForTimeout(1500);
    assert.deepEqual(await cacheNames(player), expected);
  });
  await server.close();
  await player.visit(`${server.url}ab/`);
  await player.newGame("Hard");
  await player.button("Undo").waitFor();
});
