import assert from "node:assert/strict";
import { after, before } from "node:test";
import { launch } from "./browser.mjs";
import { DIST, serve } from "./server.mjs";

export const LEVELS = ["Beginner", "Easy", "Medium", "Hard", "Expert", "Master", "Extreme"];
export const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

/** Uses a page as a person does: by what it shows and what its controls are called. */
export class Player {
  constructor(page, { hasTouch }) {
    this.page = page;
    this.hasTouch = hasTouch;
  }

  async visit(url) {
    await this.page.goto(url);
    await this.ready();
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  /** Waits for the board, and for the part of the app that loads after it. */
  async ready() {
    await this.cell(80).waitFor();
    await this.page.locator(".spoken").waitFor({ state: "attached" });
  }

  cell(index) {
    return this.page.locator("[role=gridcell]").nth(index);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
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
    await this.touch(this.page.getByRole("dialog").getByRole("button", { name: item }));
  }

  /** Picks a choice on the settings sheet, as in `set("Input", "Stepper")`. */
  async set(setting, choice) {
    await this.choose("Settings");
    await this.touch(this.page.getByRole("group", { name: setting, exact: true }).getByRole("button", { name: choice }));
    await this.closeSheet();
  }

  async closeSheet() {
    await this.page.keyboard.press("Escape");
    await this.page.getByRole("dialog").waitFor({ state: "detached" });
  }

  async newGame(level) {
    await this.press("New game");
    await this.press(new RegExp(`^${level}`));
    await this.page.getByRole("dialog").waitFor({ state: "detached" });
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
    return this.page.$$eval("[role=gridcell]", (cells) => cells.map((cell) => cell.dataset.digit ?? ".").join(""));
  }

  async gridBecomes(line) {
    const shows = (wanted) =>
      [...document.querySelectorAll("[role=gridcell]")].map((cell) => cell.dataset.digit ?? ".").join("") === wanted;
    await this.page.waitForFunction(shows, line);
  }

  notes(cell) {
    return this.cell(cell).textContent();
  }

  /** The indexes of the cells that match a selector. */
  cellsMatching(selector) {
    return this.page.$$eval(
      "[role=gridcell]",
      (cells, wanted) => cells.flatMap((cell, index) => (cell.matches(wanted) ? [index] : [])),
      selector,
    );
  }

  async seconds() {
    const [minutes, seconds] = (await this.page.getByRole("timer").textContent()).split(":").map(Number);
    return minutes * 60 + seconds;
  }

  alert() {
    return this.page.getByRole("alert").textContent();
  }

  hasWon() {
    return this.page.getByRole("heading", { name: "Solved!" }).isVisible();
  }
}

/**
 * Serves the release build under a sub-path for one file of tests. `site.player(t)` gives a new visitor, whose
 * test fails on an uncaught error or a request to another site.
 */
export function useSite() {
  let browser;
  const site = {};
  before(async () => {
    Object.assign(site, await serve(DIST, { base: "/games/nonet/" }));
    browser = await launch();
  });
  after(() => Promise.all([browser.close(), site.close()]));

  site.player = async (t, device = PHONE, { mayThrow = false } = {}) => {
    const context = await browser.newContext({ reducedMotion: "reduce", ...device });
    context.setDefaultTimeout(15_000);
    const faults = [];
    context.on("weberror", (error) => mayThrow || faults.push(error.error().stack));
    context.on("request", (request) => request.url().startsWith(site.url) || faults.push(request.url()));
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
