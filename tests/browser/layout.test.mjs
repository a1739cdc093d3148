import assert from "node:assert/strict";
import { test } from "node:test";
import { cutOff } from "../support/cut-off.mjs";
import { PHONE, useSite } from "../support/player.mjs";
import { EXTREME, HARD } from "../support/puzzles.mjs";
import { tour } from "../support/tour.mjs";

const site = useSite();

/** Whatever is cut off, needs scrolling, or is too small to tap. */
function faults() {
  const shown = (selector) => [...document.querySelectorAll(selector)].filter((element) => element.offsetParent);
  const fault = (kind) => (element) => `${kind}: ${element.className} ${element.textContent.slice(0, 200)}`;
  const outside = (element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    return left < 0 || top < 0 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5;
  };
  const overflows = (element) => element.scrollHeight > element.clientHeight + 1 || element.scrollWidth > element.clientWidth + 1;
  return [
    ...shown(".board, button, .hint, .ending").filter(outside).map(fault("off screen")),
    ...[document.documentElement, ...shown(".hint, .card .prose, .ending, .keypad")].filter(overflows).map(fault("overflows")),
    // The New game button's target stretches over the level's name.
    ...shown("button:not(.level *), .level").filter((button) => Math.min(button.offsetWidth, button.offsetHeight) < 44).map(fault("small")),
  ];
}

const GAMES = [
  [320, 568, EXTREME],
  [320, 568, HARD],
  [390, 664, EXTREME],
  [844, 390, EXTREME],
  [768, 1024, HARD],
  [1280, 800, HARD],
  [320, 568, HARD, "es"],
  [320, 568, EXTREME, "es"],
  [320, 568, EXTREME, "zh-CN"],
];

for (const [width, height, puzzle, locale = "en"] of GAMES) {
  test(`everything fits at ${width}×${height} in ${locale} through a whole ${puzzle === HARD ? "hard" : "extreme"} game, and the board never moves`, async (t) => {
    const player = await site.visitor(t, { device: { ...PHONE, locale, viewport: { width, height } }, fragment: `#p=${puzzle}` });
    const board = () => player.page.getByRole("grid").boundingBox();
    const atStart = await board();
    assert.ok(atStart.width >= 0.8 * Math.min(width, height));
    while (!(await player.page.locator(".ending").isVisible())) {
      for (const next of [".hint.strip", ".hint.strip", ".card", ".tools, .ending"]) {
        await player.page.keyboard.press("h");
        await player.page.locator(next).filter({ visible: true }).waitFor();
        assert.deepEqual(await player.page.evaluate(faults), []);
        assert.deepEqual(await board(), atStart);
      }
    }
  });
}

for (const locale of ["es", "zh-CN"]) {
  test(`no screen cuts off or crowds its words at 320 px in ${locale}`, async (t) => {
    const player = await site.player(t, { ...PHONE, locale, viewport: { width: 320, height: 568 } });
    await tour(site, player, {}, async (state) => {
      assert.equal(await player.page.locator(".nonet").getAttribute("lang"), locale.slice(0, 2));
      assert.deepEqual(await player.page.evaluate(cutOff), [], state);
    });
  });
}

test("nothing opens the phone's keyboard, and pinching zooms", async (t) => {
  const { page } = await site.visitor(t);
  assert.equal(await page.locator("input, textarea, [contenteditable]").count(), 0);
  const devtools = await page.context().newCDPSession(page);
  const fingers = (type, apart) =>
    devtools.send("Input.dispatchTouchEvent", { type, touchPoints: [-1, 1].map((side) => ({ x: 195 + side * apart, y: 240 })) });
  await fingers("touchStart", 30);
  for (let apart = 40; apart <= 150; apart += 10) await fingers("touchMove", apart);
  await page.waitForFunction(() => visualViewport.scale > 1.5);
});

test("colours follow the system's theme, and motion its preference", async (t) => {
  const player = await site.visitor(t, { fragment: `#p=${HARD}` });
  const style = (selector, property) => player.page.$eval(selector, (element, name) => getComputedStyle(element)[name], property);
  await player.enter(1, 2);
  assert.equal(await style("html", "backgroundColor"), "rgb(246, 244, 239)");
  assert.equal(await style(".placed .digit", "animationName"), "none");
  await player.page.emulateMedia({ colorScheme: "dark", reducedMotion: "no-preference" });
  assert.equal(await style("html", "backgroundColor"), "rgb(18, 21, 28)");
  assert.equal(await style(".placed .digit", "animationName"), "place");
});

for (const [width, height] of [[390, 664], [1280, 800]]) {
  test(`at ${width}×${height} an empty board shows first, in the game's own place, and nothing shifts`, async (t) => {
    const player = await site.player(t, { viewport: { width, height } });
    const { page } = player;
    const held = new Promise((resolve) => page.route(/play\.wasm/, resolve));
    await page.goto(site.url, { waitUntil: "commit" });
    const empty = await page.locator(".board").boundingBox();
    await (await held).continue();
    await player.ready();
    assert.deepEqual(await page.locator(".board").boundingBox(), empty);
    const shifts = () => {
      const observer = new PerformanceObserver(() => {});
      observer.observe({ type: "layout-shift", buffered: true });
      return observer.takeRecords().map(({ value }) => value);
    };
    assert.deepEqual(await page.evaluate(shifts), []);
  });
}
