import assert from "node:assert/strict";
import { test } from "node:test";
import { useSite, withDigit } from "../support/player.mjs";
import { EASY, EASY_SOLUTION, EXTREME, HARD, MASTER } from "../support/puzzles.mjs";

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

/** Applies hints until one that is open at its last stage passes `isWanted`. */
async function hintsUntil(player, isWanted) {
  for (;;) {
    await player.fullHint();
    if (await isWanted()) return;
    await player.applyHint();
  }
}

test("a chain shows its candidates for the while, and steps through its arrows", async (t) => {
  const player = await site.visitor(t, { fragment: `#p=${MASTER}` });
  const arrows = () => player.page.locator(".arrowhead").count();
  await hintsUntil(player, async () => (await arrows()) > 2);
  const [all, noted] = [await arrows(), await player.cellsMatching(":has(.notes)")];
  assert.ok((await player.page.locator(".link.weak").count()) > 0);

  await player.press("Step through");
  const first = await words(player);
  assert.match(first, /Step 1 of/);
  assert.ok((await arrows()) < all);
  await player.press("Next inference");
  assert.match(await words(player), /Step 2 of/);
  await player.press("Previous inference");
  assert.equal(await words(player), first);

  await player.press("Close the hint");
  assert.ok((await player.cellsMatching(":has(.notes)")).length < noted.length);
});

test("a slow search says what it is trying, and can be cancelled", async (t) => {
  const player = await site.player(t);
  // The real worker's progress gets through, but its answers do not.
  await player.page.addInitScript(() => {
    window.Worker = class extends Worker {
      constructor(...options) {
        super(...options);
        this.addEventListener("message", (event) => {
          if (typeof event.data === "string") this.isSlow = !window.isQuick;
          else if (this.isSlow) event.stopImmediatePropagation();
        });
      }
    };
  });
  await player.visit(`${site.url}#p=${EXTREME}`);
  for (;;) {
    await player.press("Hint");
    await player.page.locator(".strip").waitFor();
    if (await player.button("Cancel").isVisible()) break;
    for (const button of ["More", "Why?"]) await player.press(button);
    await player.applyHint();
  }
  assert.match(await player.page.locator(".strip").innerText(), /Trying: [A-Z]/);

  await player.page.evaluate(() => void (window.isQuick = true));
  await player.press("Cancel");
  await player.fullHint();
  assert.match(await words(player), /3 of 3/);
});

test("a game can show which techniques it needs", async (t) => {
  const player = await site.visitor(t, { fragment: `#p=${HARD}` });
  await player.choose("Techniques needed");
  await player.page.getByText(/^Rated 4\.\d/).waitFor();
  assert.match(await player.page.getByRole("dialog").innerText(), /Hidden single\s+Beginner\s+\d+ times[^]*\sHard\s/);
});
