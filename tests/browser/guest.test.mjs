// The element as a guest on someone's page.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { SCRIPT, hostPage, neighbour, playEverything, visitHost } from "../support/host.mjs";
import { DESKTOP, PHONE, Player, eventually, useSite } from "../support/player.mjs";
import { EASY } from "../support/puzzles.mjs";
import { DIST } from "../support/server.mjs";

const site = useSite();
const BOARD = "<nonet-sudoku></nonet-sudoku>";
const TALL = '<div style="height: 4000px"></div>';
const CORS = { "Access-Control-Allow-Origin": "*" };
const [POLICY, POLICY_ELSEWHERE] = [...readFileSync("docs/embedding.md", "utf8").matchAll(/^Content-Security-Policy: (.+)/gm)].map((line) => line[1]);

test("several boards share one download and one worker, and keep separate games", async (t) => {
  const { page, server, board } = await visitHost(t, site, `${SCRIPT}<div style="display: flex">${BOARD.repeat(3)}</div>`, { device: DESKTOP });
  const boards = [0, 1, 2].map(board);
  for (const [index, player] of boards.entries()) {
    await player.ready();
    await player.enter((await player.grid()).indexOf("."), index + 1);
    await player.press("Hint");
    await player.root.locator(".hint").waitFor();
  }
  const played = await Promise.all(boards.map((player) => player.grid()));
  const names = server.served.map(({ name }) => name);
  assert.deepEqual([new Set(played).size, page.workers().length, names], [3, 1, [...new Set(names)]]);
  await page.reload();
  for (const [index, player] of boards.entries()) await player.gridBecomes(played[index]);
});

test("it fits containers from 280 px up, and a height that the host sets", async (t) => {
  const { board } = await visitHost(t, site, `${SCRIPT}${BOARD}`, { device: DESKTOP });
  const player = board();
  await player.ready();
  for (const size of ["width: 280px", "width: 420px", "width: 599px", "width: 600px", "width: 1200px", "width: 500px; height: 520px"]) {
    const faults = await player.root.evaluate((element, style) => {
      element.style = style;
      const outer = element.getBoundingClientRect();
      const isOut = ({ left, top, right, bottom, width }) => width > 0 && (left < outer.left || top < outer.top || right > outer.right || bottom > outer.bottom);
      const parts = [...element.shadowRoot.querySelectorAll(".board, button")];
      return parts.filter((part) => isOut(part.getBoundingClientRect())).map((part) => part.className);
    }, size);
    assert.deepEqual(faults, [], size);
    assert.ok((await player.root.getByRole("grid").boundingBox()).width >= 250, size);
  }
});

test("styles leak neither in nor out", async (t) => {
  const { page, board } = await visitHost(t, site, `${SCRIPT}<p class="nonet board" data-theme="dark">Host</p><nonet-sudoku puzzle="${EASY}"></nonet-sudoku>`);
  const player = board();
  await player.ready();
  await player.root.getByRole("heading", { name: "Easy" }).waitFor();
  const looks = () =>
    player.root.locator(".name, .tool, .face, .digit").evaluateAll((parts) =>
      parts.map((part) => ["font", "color", "letterSpacing", "textTransform", "direction", "width"].map((name) => getComputedStyle(part)[name])),
    );
  const before = await looks();
  await page.addStyleTag({ content: "html * { font: italic 30px serif !important; color: red; letter-spacing: 4px; text-transform: uppercase; direction: rtl; --ink: red } button { display: none }" });
  assert.deepEqual(await looks(), before);
  assert.deepEqual(await page.$eval("p", (text) => [getComputedStyle(text).backgroundColor, document.adoptedStyleSheets.length]), ["rgba(0, 0, 0, 0)", 0]);
});

test("it takes keys only while focused, and leaves the wheel, address, history and title alone", async (t) => {
  const device = { ...DESKTOP, serviceWorkers: "allow" };
  const { page, board } = await visitHost(t, site, `${SCRIPT}<input><nonet-sudoku puzzle="${EASY}"></nonet-sudoku>${TALL}`, { device });
  const player = board();
  const hosts = () => page.evaluate(() => [location.href, history.length, document.title, document.documentElement.outerHTML]);
  await player.ready();
  const before = await hosts();
  assert.equal(await page.evaluate(() => document.activeElement.tagName), "BODY");
  await player.set("Input", "Stepper");
  await player.set("Theme", "Dark");
  await player.cell(0).click();
  await page.locator("body > input").pressSequentially("5n");
  assert.deepEqual([await page.locator("body > input").inputValue(), await player.grid()], ["5n", EASY]);
  await player.cell(0).click();
  await page.keyboard.press("5");
  await page.mouse.wheel(0, 300);
  await page.waitForFunction(() => scrollY > 0);
  assert.equal(await player.grid(), EASY.replace(".", "5"));
  await player.newGame("Medium");
  assert.deepEqual(await hosts(), before);
  assert.deepEqual(await page.evaluate(() => navigator.serviceWorker.getRegistrations()), []);
});

test("a finger on the board scrolls the host, and a toggle selects several cells", async (t) => {
  const { page, board } = await visitHost(t, site, `${SCRIPT}${BOARD}${TALL}`);
  const player = board();
  await player.ready();
  await player.press("Select");
  for (const cell of [0, 5, 9]) await player.touch(player.cell(cell));
  assert.deepEqual(await player.cellsMatching("[aria-selected=true]"), [0, 5, 9]);
  await player.swipe([76, 58, 40, 22].map((cell) => player.cell(cell)));
  await page.waitForFunction(() => scrollY > 0);
});

test("one that is off screen starts when it nears the viewport, and its timer stops when it leaves", async (t) => {
  const before = (page) => page.clock.install();
  const { page, server, board } = await visitHost(t, site, `${SCRIPT}${TALL}${BOARD}`, { before });
  const player = board();
  await page.waitForLoadState("networkidle");
  assert.deepEqual(server.served.map(({ name }) => name), ["host.html", "embed.js"]);
  await page.evaluate(() => scrollTo(0, 4000 - innerHeight - 100));
  await player.ready();
  const gain = async () => {
    const seconds = () => player.root.evaluate((element) => element.getState().seconds);
    const start = await seconds();
    await page.clock.runFor(10_000);
    return (await seconds()) - start;
  };
  assert.ok((await gain()) >= 10);
  await page.evaluate(() => scrollTo(0, 0));
  await eventually(async () => assert.equal(await gain(), 0));
});

/** Runs in the page. */
function countIntervals() {
  const { setInterval, clearInterval } = window;
  window.intervals = new Set();
  window.setInterval = (...timer) => [...window.intervals.add(setInterval(...timer))].at(-1);
  window.clearInterval = (id) => window.intervals.delete(id) && clearInterval(id);
}

test("removing it frees its listeners, timers and worker, and moving it keeps the game", async (t) => {
  const { page, board } = await visitHost(t, site, `${SCRIPT}<main></main>`, { before: (page) => page.addInitScript(countIntervals) });
  const devtools = await page.context().newCDPSession(page);
  const held = async () => {
    const types = [];
    for (const expression of ["window", "document"]) {
      const { result } = await devtools.send("Runtime.evaluate", { expression });
      types.push(...(await devtools.send("DOMDebugger.getEventListeners", result)).listeners.map(({ type }) => type));
    }
    return { types, intervals: await page.evaluate(() => window.intervals.size), workers: page.workers().length };
  };
  // The test's own driver adds listeners when it first acts.
  await page.locator("main").evaluate(() => {});
  const before = await held();
  await page.evaluate(() => document.body.append(document.createElement("nonet-sudoku")));
  const player = board();
  await player.ready();
  await player.fullHint();
  await player.root.evaluate((element) => document.querySelector("main").append(element));
  await player.applyHint();
  const played = await player.grid();
  assert.notDeepEqual(await held(), before);
  await player.root.evaluate((element) => (window.removed = element).remove());
  await eventually(async () => assert.deepEqual(await held(), before));
  await page.evaluate(() => document.body.append(window.removed));
  await player.gridBecomes(played);
});

/** Gives the directives that pages of this context break. */
async function watchPolicy(page) {
  const broken = [];
  await page.exposeFunction("broke", (directive) => broken.push(directive));
  await page.addInitScript(() => addEventListener("securitypolicyviolation", (event) => window.broke(event.effectiveDirective)));
  return broken;
}

test("the element and the page work under the documented policy", async (t) => {
  let broken;
  const options = { headers: { "Content-Security-Policy": POLICY }, before: async (page) => (broken = await watchPolicy(page)) };
  const { page, server, board } = await visitHost(t, site, SCRIPT + BOARD, options);
  await playEverything(board());
  // The host's own icon is a data: address.
  assert.deepEqual([broken.filter((directive) => directive !== "img-src"), page.workers().length], [[], 1]);
  await page.goto(server.url);
  await playEverything(new Player(page, PHONE));
  assert.deepEqual(broken.filter((directive) => directive !== "img-src"), ["style-src-elem"]);
});

test("it works from another origin with CORS, under the documented policy", async (t) => {
  const { url } = await neighbour(t, site, { headers: CORS });
  const headers = { "Content-Security-Policy": POLICY_ELSEWHERE.replaceAll("https://nonet.example/", url) };
  const { page, board } = await visitHost(t, site, SCRIPT.replace("embed.js", `${url}embed.js`) + BOARD, { headers });
  await playEverything(board());
  assert.equal(page.workers().length, 1);
});

for (const sandbox of ["", 'sandbox="allow-scripts"']) {
  for (const file of ["index.html", "host.html"]) {
    test(`${file} works in a cross-site iframe ${sandbox}`, async (t) => {
      const other = await neighbour(t, site, { headers: CORS, pages: { "host.html": hostPage(SCRIPT + BOARD) } });
      // To a browser, this name and the address that it stands for are different sites.
      const url = other.url.replace("127.0.0.1", "localhost");
      site.neighbours.push(url);
      const { page } = await visitHost(t, site, `<iframe ${sandbox} src="${url}${file}" width="420" height="760"></iframe>`, { device: DESKTOP });
      const entries = await page.evaluate(() => history.length);
      await playEverything(new Player(page, DESKTOP, page.frameLocator("iframe")));
      assert.equal(await page.evaluate(() => history.length), entries);
    });
  }
}

test("it works with all storage blocked", async (t) => {
  const block = () => {
    for (const name of ["localStorage", "indexedDB", "caches"]) {
      Object.defineProperty(window, name, { get: () => { throw new DOMException("denied", "SecurityError"); } });
    }
  };
  const { board } = await visitHost(t, site, SCRIPT + BOARD, { before: (page) => page.addInitScript(block) });
  await playEverything(board());
  assert.match(await board().alert(), /not letting Nonet save/);
});

test("the release archive works, unpacked away from the checkout", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "nonet-"));
  t.after(() => rmSync(folder, { recursive: true }));
  execFileSync("tar", ["-xzf", join(DIST, "../target/nonet-site.tar.gz"), "-C", folder]);
  const { page, server, board } = await visitHost(t, site, SCRIPT + BOARD, { folder });
  await playEverything(board());
  await page.goto(server.url);
  await playEverything(new Player(page, PHONE));
  assert.match(readFileSync(join(folder, "embed.d.ts"), "utf8"), /interface NonetSudoku/);
});
