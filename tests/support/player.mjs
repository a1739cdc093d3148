import assert from "node:assert/strict";
import { after, before } from "node:test";
import { setTimeout } from "node:timers/promises";
import { launch } from "./browser.mjs";
import { DIST, serve } from "./server.mjs";

const PATIENCE = 15_000;

export const LEVELS = ["Beginner", "Easy", "Medium", "Hard", "Expert", "Master", "Extreme"];
export const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

/** Repeats `check` until it stops throwing, and gives its result. */
export async function eventually(check) {
  for (const deadline = Date.now() + PATIENCE; ; await setTimeout(20)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

/** Uses a page as a person does: by what it shows and what its controls are called. */
export class Player {
  /** `root` is the element or frame that holds the app, if that is not the page. */
  constructor(page, { hasTouch }, root = page) {
    this.page = page;
    this.root = root;
    this.hasTouch = hasTouch;
  }

  /** A closed sheet's history entry goes a moment later, and would race with a navigation. */
  settled() {
    const isSettled = () => history.state !== "sheet" || document.querySelector("[role=dialog]") !== null;
    return eventually(async () => assert.ok(await this.page.evaluate(isSettled)));
  }

  async visit(url) {
    await this.settled();
    await this.page.goto(url);
    await this.ready();
  }

  async reload() {
    await this.settled();
    await this.page.reload();
    await this.ready();
  }

  /** Waits for the board, and for the part of the app that loads after it. */
  async ready() {
    await this.cell(0).waitFor();
    await this.root.locator(".spoken").waitFor({ state: "attached" });
  }

  isKeptOffline() {
    return this.page.waitForFunction(() => navigator.serviceWorker.controller);
  }

  cell(index) {
    return this.root.locator("[role=gridcell]").nth(index);
  }

  button(name) {
    return this.root.getByRole("button", { name, exact: true });
  }

  touch(locator) {
    return this.hasTouch ? locator.tap() : locator.click();
  }

  press(name) {
    return this.touch(this.button(name));
  }

  /** Drags a finger through the centre of each of `places`, and lifts it once `hold` has ended. */
  async swipe(places, hold = () => {}) {
    const devtools = await this.page.context().newCDPSession(this.page);
    for (const [index, place] of places.entries()) {
      const { x, y, width, height } = await place.boundingBox();
      const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
      await devtools.send("Input.dispatchTouchEvent", { type: index ? "touchMove" : "touchStart", touchPoints });
    }
    await hold();
    await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  async enter(cell, digit) {
    await this.touch(this.cell(cell));
    await this.press(new RegExp(`^${digit},`));
  }

  async choose(item) {
    await this.press("Menu");
    await this.touch(this.root.getByRole("dialog").getByRole("button", { name: item }));
  }

  /** Picks a choice on the settings sheet, as in `set("Input", "Stepper")`. */
  async set(setting, choice) {
    await this.choose("Settings");
    await this.touch(this.root.getByRole("group", { name: setting, exact: true }).getByRole("button", { name: choice }));
    await this.closeSheet();
  }

  async closeSheet() {
    await this.page.keyboard.press("Escape");
    await this.root.getByRole("dialog").waitFor({ state: "detached" });
    await this.settled();
  }

  /** Opens a screen of the studio by its address, and gives a player of that screen. */
  async open(url) {
    await this.settled();
    await this.page.goto(url);
    return this.studio();
  }

  async studio() {
    const screen = this.page.locator(".studio");
    await screen.waitFor();
    return new Player(this.page, this, screen);
  }

  async newGame(level) {
    await this.press("New game");
    await this.press(new RegExp(`^${level}`));
    await this.root.getByRole("dialog").waitFor({ state: "detached" });
    await this.settled();
  }

  /** Opens a hint at its last stage. */
  async fullHint() {
    await this.press("Hint");
    await this.press("More");
    await this.press("Why?");
  }

  applyHint() {
    return this.press(/^(Place|Remove|Erase|Put) /);
  }

  /** The board as a line, with a dot for an empty cell. */
  grid() {
    return this.root.locator("[role=gridcell]").evaluateAll((cells) => cells.map((cell) => cell.dataset.digit ?? ".").join(""));
  }

  async gridBecomes(line) {
    await eventually(async () => assert.equal(await this.grid(), line));
  }

  notes(cell) {
    return this.cell(cell).textContent();
  }

  /** The indexes of the cells that match a selector. */
  cellsMatching(selector) {
    return this.root.locator("[role=gridcell]").evaluateAll(
      (cells, wanted) => cells.flatMap((cell, index) => (cell.matches(wanted) ? [index] : [])),
      selector,
    );
  }

  async seconds() {
    const [minutes, seconds] = (await this.root.getByRole("timer").textContent()).split(":").map(Number);
    return minutes * 60 + seconds;
  }

  alert() {
    return this.root.getByRole("alert").textContent();
  }

  hasWon() {
    return this.root.getByRole("heading", { name: "Solved!" }).isVisible();
  }
}

/**
 * Serves the release build under a sub-path for one file of tests. `site.player(t)` gives a new visitor, whose
 * test fails on an uncaught error or a request to any address but the site's and those in `site.neighbours`.
 */
export function useSite() {
  let browser;
  const site = {};
  const isOurs = (url) => ["blob:", site.url, ...site.neighbours].some((ours) => url.startsWith(ours));
  before(async () => {
    Object.assign(site, { neighbours: [] }, await serve(DIST, { base: "/games/nonet/" }));
    browser = await launch();
  });
  after(() => Promise.all([browser.close(), site.close()]));

  site.player = async (t, device = PHONE, { mayThrow = false } = {}) => {
    const context = await browser.newContext({ reducedMotion: "reduce", serviceWorkers: "block", ...device });
    context.setDefaultTimeout(PATIENCE);
    const faults = [];
    context.on("weberror", (error) => mayThrow || faults.push(error.error().stack));
    context.on("request", (request) => isOurs(request.url()) || faults.push(request.url()));
    t.after(async () => {
      await context.close();
      assert.deepEqual(faults, []);
    });
    return new Player(await context.newPage(), device);
  };
  site.visitor = async (t, { device = PHONE, fragment = "" } = {}) => {
    const player = await site.player(t, device);
    await player.visit(site.url + fragment);
    return player;
  };
  site.secondTab = async (player) => {
    const tab = new Player(await player.page.context().newPage(), player);
    await tab.visit(site.url);
    return tab;
  };
  return site;
}

export const withDigit = (line, cell, digit) => line.slice(0, cell) + digit + line.slice(cell + 1);
