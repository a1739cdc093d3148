import assert from "node:assert/strict";
import { test } from "node:test";
import { useSite, withDigit } from "../support/player.mjs";
import { EASY, EASY_SOLUTION } from "../support/puzzles.mjs";

const site = useSite();
const fragment = `#p=${EASY}`;
const words = (player) => player.page.locator(".hint").innerText();

test("a hint gives the place, then the technique, then the drawn reason", async (t) => {
  const player = await site.visitor(t, { fragment });
  await player.press("Hint");
  assert.match(await words(player), /Look at the \S+ box/);
  assert.doesNotMatch(await words(player), /single/i);
  assert.equal((await player.cellsMatching(".tint")).length, 9);

  await player.press("More");
  assert.match(await words(player), /Hidden single/);
  assert.deepEqual(await player.cellsMatching(":has(.answer)"), []);

  await player.press("Why?");
  const [cell] = await player.cellsMatching(":has(.answer)");
  assert.match(await words(player), new RegExp(`circled ${EASY_SOLUTION[cell]}`));
  assert.ok((await player.page.locator(".ray").count()) > 0);
  assert.equal(await player.grid(), EASY);

  await player.press(`Place the ${EASY_SOLUTION[cell]}`);
  assert.equal(await player.grid(), withDigit(EASY, cell, EASY_SOLUTION[cell]));
  assert.deepEqual(await player.cellsMatching(".tint, .ring"), []);
});

test("the keypad stays open during the first stages", async (t) => {
  const player = await site.visitor(t, { fragment });
  await player.press("Hint");
  await player.press("More");
  await player.enter(0, EASY_SOLUTION[0]);
  assert.equal(await player.grid(), withDigit(EASY, 0, EASY_SOLUTION[0]));
  assert.ok(await player.button("Hint").isVisible());
});

test("a wrong digit comes before any other hint", async (t) => {
  const player = await site.visitor(t, { fragment });
  await player.enter(0, 7);
  await player.press("Hint");
  assert.match(await words(player), /circled 7 is wrong/);
  await player.applyHint();
  assert.equal(await player.grid(), EASY);
});
