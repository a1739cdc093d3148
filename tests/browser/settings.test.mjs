// Languages and themes.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, useSite } from "../support/player.mjs";
import { EASY } from "../support/puzzles.mjs";

const site = useSite();
const background = (page) => page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);

for (const [locale, lang, hint, words] of [["es-MX", "es", "Pista", /caja|región|bloque/], ["zh-CN", "zh", "提示", /宫/], ["sv-SE", "en", "Hint", /box/]]) {
  test(`a browser in ${locale} gets the page and its hints in ${lang}`, async (t) => {
    const player = await site.visitor(t, { device: { ...PHONE, locale }, fragment: `#p=${EASY}` });
    assert.equal(await player.page.locator("html").getAttribute("lang"), lang);
    await player.press(hint);
    assert.match(await player.page.locator(".hint .prose").innerText(), words);
  });
}

test("a change of language or setting shows at once, in other tabs too, and is kept", async (t) => {
  const player = await site.visitor(t);
  const tab = await site.secondTab(player);
  await player.set("Timer", "Hidden");
  await player.set("Language", "Español");
  await player.button("Deshacer").waitFor();
  await tab.button("Deshacer").waitFor();
  await tab.page.getByRole("timer").waitFor({ state: "detached" });
  await player.reload();
  assert.ok(await player.button("Deshacer").isVisible());
});

for (const [theme, colorScheme, colour] of [["Dark", "light", "rgb(18, 21, 28)"], ["Light", "dark", "rgb(246, 244, 239)"], ["High contrast", "dark", "rgb(0, 0, 0)"]]) {
  test(`the theme "${theme}" is there in the first frame of a load`, async (t) => {
    const player = await site.visitor(t, { device: { ...PHONE, colorScheme, serviceWorkers: "allow" } });
    await player.set("Theme", theme);
    assert.equal(await background(player.page), colour);
    await player.page.addInitScript(() => {
      window.first = new Promise((resolve) => requestAnimationFrame(() => resolve(getComputedStyle(document.documentElement).backgroundColor)));
    });
    await player.isKeptOffline();
    await player.reload();
    assert.equal(await player.page.evaluate(() => window.first), colour);
  });
}
