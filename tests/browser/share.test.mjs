import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible } from "../support/axe.mjs";
import { DESKTOP, PHONE, eventually, useSite, withDigit } from "../support/player.mjs";
import { EASY, EASY_SOLUTION, HARD } from "../support/puzzles.mjs";
import { scan } from "../support/qr.mjs";
import { candidates } from "../support/sudoku.mjs";

const site = useSite();
const linkOf = (player) => player.page.getByRole("textbox", { name: "Link" }).inputValue();
const codeOf = (player) => scan(player.page.getByRole("img", { name: "QR code of the link" }));

test("the puzzle's link is shown, copied and scanned, in a dark theme too", async (t) => {
  const device = { ...PHONE, colorScheme: "dark", permissions: ["clipboard-read", "clipboard-write"] };
  const player = await site.visitor(t, { device, fragment: `?from=mail#p=${EASY}` });
  await player.enter(0, EASY_SOLUTION[0]);
  await player.choose("Share");
  const link = await linkOf(player);
  assert.equal(link, `${site.url}#p=${EASY.replaceAll(".", "0")}&v=1`);
  assert.equal(await codeOf(player), link);
  await player.press("Copy");
  await player.page.getByText("Copied.").waitFor();
  assert.equal(await player.page.evaluate(() => navigator.clipboard.readText()), link);
  await assertAccessible(player.page, "share");

  await player.page.reload();
  await eventually(async () => assert.equal(await linkOf(player), link));
});

test("a position arrives whole, keeps the game that was on screen, and goes on after a reload", async (t) => {
  const sender = await site.visitor(t, { device: DESKTOP, fragment: `#p=${EASY}` });
  await sender.enter(0, EASY_SOLUTION[0]);
  const position = withDigit(EASY, 0, EASY_SOLUTION[0]);
  const struck = candidates(position, 3).find((digit) => digit !== EASY_SOLUTION[3]);
  await sender.choose("Fill all notes");
  await sender.cell(3).focus();
  await sender.page.keyboard.press(`Alt+${struck}`);
  const marks = (player) => player.page.getByRole("gridcell").allTextContents();
  const sent = await marks(sender);
  assert.ok(!sent[3].includes(struck) && sent[3].includes(EASY_SOLUTION[3]));
  await sender.choose("Share");
  await sender.press("My position");
  const link = await codeOf(sender);
  assert.match(link, /&d=.+&n=.+&x=.+&v=1$/);

  const receiver = await site.visitor(t, { fragment: `#p=${HARD}` });
  await receiver.enter(1, "1");
  await receiver.page.goto(link);
  await receiver.gridBecomes(position);
  assert.deepEqual(await marks(receiver), sent);
  await receiver.choose("Share");
  await receiver.press("My position");
  assert.equal(await linkOf(receiver), link);
  await receiver.page.goBack();

  await receiver.enter(1, EASY_SOLUTION[1]);
  assert.equal(receiver.page.url(), link);
  await receiver.reload();
  await receiver.gridBecomes(withDigit(position, 1, EASY_SOLUTION[1]));
  await receiver.page.goto(`${site.url}#p=${HARD}`);
  await receiver.gridBecomes(withDigit(HARD, 1, "1"));
});

test("a position does not overwrite the player's own game of that puzzle", async (t) => {
  const player = await site.visitor(t, { fragment: `#p=${EASY}` });
  await player.enter(1, EASY_SOLUTION[1]);
  await player.page.goto(`${site.url}#p=${EASY}&d=${EASY_SOLUTION[0].padEnd(81, "0")}&v=1`);
  await player.gridBecomes(withDigit(EASY, 0, EASY_SOLUTION[0]));
  await player.choose("Games");
  await eventually(async () => assert.equal(await player.page.locator(".thumbnail").count(), 2));
});

test("Share shows only with a share sheet, and closing the sheet is no error", async (t) => {
  const player = await site.visitor(t);
  const { page } = player;
  await page.evaluate(() => delete Navigator.prototype.share);
  await player.choose("Share");
  await player.button("Copy").waitFor();
  assert.equal(await player.button("Share").count(), 0);
  await player.press("Back to the game");

  await page.evaluate(() => {
    const outcomes = ["AbortError", "NotAllowedError"];
    navigator.share = async (data) => {
      window.shared = data;
      throw new DOMException("", outcomes.shift());
    };
  });
  await player.choose("Share");
  await player.press("Share");
  assert.deepEqual(await page.evaluate(() => window.shared), { text: "Try this Sudoku.", url: await linkOf(player) });
  assert.equal(await page.locator(".notice").count(), 0);
  await player.press("Share");
  assert.match(await player.alert(), /would not share/);
});
