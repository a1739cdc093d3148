import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible } from "../support/axe.mjs";
import { cutOff } from "../support/cut-off.mjs";
import { DESKTOP, PHONE, useSite } from "../support/player.mjs";
import { EASY } from "../support/puzzles.mjs";
import { tour } from "../support/tour.mjs";

const site = useSite();

// The devices and languages vary too, so that axe sees each without a tour of its own.
const THEMES = [
  ["light", { ...PHONE, colorScheme: "light", locale: "en" }],
  ["dark", { ...DESKTOP, colorScheme: "dark", locale: "en" }],
  ["contrast", { ...PHONE, colorScheme: "light", locale: "es" }],
  ["contrast", { ...PHONE, colorScheme: "dark", locale: "zh-CN" }],
];

for (const [theme, device] of THEMES) {
  test(`axe finds nothing in the ${theme} theme on a ${device.colorScheme} system, in ${device.locale}`, async (t) => {
    const player = await site.player(t, device);
    await tour(site, player, { theme }, async (state) => {
      assert.equal(await player.page.locator(".nonet").getAttribute("data-theme"), theme);
      await assertAccessible(player.page, state);
    });
  });
}

test("at 200% text on a phone, the words double and nothing is cut off or out of reach", async (t) => {
  // Spanish has the longest words.
  const player = await site.player(t, { ...PHONE, locale: "es" });
  const devtools = await player.page.context().newCDPSession(player.page);
  await devtools.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
  const smallest = (texts) => Math.min(...texts.map((text) => parseFloat(getComputedStyle(text).fontSize)));
  await tour(site, player, {}, async (state) => {
    assert.deepEqual(await player.page.evaluate(cutOff), [], state);
    assert.ok((await player.page.$$eval(".label, .prose, .quiet, h2, h3", smallest)) >= 24, state);
  });
});

for (const [colorScheme, theme] of [["dark", "light"], ["light", "dark"]]) {
  test(`${colorScheme} forced colours keep every state in sight, though the ${theme} theme was chosen`, async (t) => {
    const player = await site.visitor(t, { device: { ...PHONE, colorScheme, forcedColors: "active" }, fragment: `#p=${EASY}` });
    const style = (locator, property, part) =>
      locator.evaluate((element, [property, part]) => getComputedStyle(element, part)[property], [property, part]);
    const isDark = (colour) => colour.match(/\d+/g).slice(0, 3).every((channel) => channel < 128);
    await player.set("Theme", theme);

    await player.enter(0, 7);
    await player.touch(player.cell(1));
    const paper = await style(player.cell(80), "backgroundColor");
    assert.equal(isDark(paper), colorScheme === "dark");
    assert.notEqual(await style(player.cell(1), "backgroundColor"), paper, "the selection");
    assert.notEqual(await style(player.cell(0), "backgroundColor", "::before"), paper, "a wrong digit's corner");
    assert.notEqual(await style(player.page.locator(".lines .thin"), "stroke"), paper, "the grid");

    await player.press("Undo");
    await player.press("Notes");
    assert.equal(await style(player.button("Notes"), "borderTopWidth"), "3px");
    await player.press("Hint");
    const tint = await style(player.page.locator(".tint").first(), "backgroundColor");
    assert.notEqual(tint, paper);
    assert.equal(isDark(tint), isDark(paper), "a hint's tint lies behind the system's text");
    await player.press("New game");
    assert.equal(await style(player.button(/^Easy/), "borderTopWidth"), "3px");
  });
}
