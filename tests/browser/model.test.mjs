// Random play in two tabs, against the same play made natively.

import assert from "node:assert/strict";
import { test } from "node:test";
import { playNatively } from "../support/native.mjs";
import { DESKTOP, useSite } from "../support/player.mjs";

const site = useSite();

/** Runs in the page. */
function install() {
  // The model's clock stands still, and a double tap depends on it.
  performance.now = () => 0;
  const hues = ["red", "orange", "yellow", "green", "teal", "blue", "purple", "pink", "grey"];
  const describe = (cell) =>
    [
      cell.dataset.digit,
      cell.querySelector(".notes")?.textContent,
      cell.querySelector(".corners")?.textContent,
      hues.findIndex((hue) => cell.classList.contains(hue)) + 1,
      cell.ariaInvalid === "true",
      cell.classList.contains("clash"),
    ].join("/");
  const offers = (name) =>
    [...document.querySelectorAll("button")].find((button) => (button.ariaLabel ?? button.textContent) === name)
      .ariaDisabled !== "true";
  window.state = () => ({
    cells: [...document.querySelectorAll("[role=gridcell]")].map(describe),
    redo: offers("Redo"),
    undo: offers("Undo"),
  });
  addEventListener("storage", ({ key, newValue }) => (window.heard = `${key}=${newValue}`));
}

/** Runs in the page. */
async function dispatch(events) {
  for (const event of events) {
    if ("tap" in event) document.querySelector(`[data-cell="${event.tap}"]`).click();
    else document.querySelector(".nonet").dispatchEvent(new KeyboardEvent("keydown", { ...event, bubbles: true }));
    await scheduler.postTask(() => {});
  }
}

/** Runs in the page: stores a setting, and tells this tab as the browser tells the others. Gives whether it changed. */
function store([key, newValue]) {
  const changes = localStorage.getItem(key) !== newValue;
  localStorage.setItem(key, newValue);
  dispatchEvent(new StorageEvent("storage", { key, newValue }));
  return changes;
}

async function shows({ page }, state, where) {
  const isReached = (wanted) => JSON.stringify(window.state()) === wanted;
  // The comparison below says more than a timeout does.
  await page.waitForFunction(isReached, JSON.stringify(state), { polling: 10 }).catch(() => {});
  assert.deepEqual(await page.evaluate(() => window.state()), state, where);
}

test("5,000 random actions, with reloads and a second tab, match the native model", async (t) => {
  const { givens, rounds, counts } = JSON.parse(playNatively("script", 1, 5000));
  for (const kind of ["Digit", "Note", "Corner", "Colour", "Erase", "Undo", "Redo", "Bookmark", "Pause"]) {
    assert.ok(counts[kind] >= 20, `${counts[kind]} of ${kind}`);
  }
  for (const kind of ["FillNotes", "Rewind", "Return", "Withdraw", "Check"]) assert.ok(counts[kind], kind);
  assert.ok(rounds.filter((round) => round.reloads).length >= 5);

  const first = await site.player(t, DESKTOP);
  await first.page.context().addInitScript(install);
  await first.visit(`${site.url}#p=${givens}`);
  const tabs = [first, await site.secondTab(first)];
  for (const [index, { tab, reloads, setting, events, states }] of rounds.entries()) {
    if (reloads) await tabs[tab].reload();
    if (setting) {
      const stored = [`nonet.${setting[0]}`, setting[1]];
      if (await tabs[tab].page.evaluate(store, stored)) {
        await tabs[1 - tab].page.waitForFunction((told) => window.heard === told, stored.join("="));
      }
    }
    await tabs[tab].page.evaluate(dispatch, events);
    for (const each of [tab, 1 - tab]) await shows(tabs[each], states[each], `round ${index}, tab ${each}`);
  }
  await first.reload();
  await shows(first, rounds.at(-1).states[0], "after the last reload");
});
