import { LEVELS } from "../support/player.mjs";
import { report, spread, warmPlayer } from "./measure.mjs";

const OPENINGS = 20;
/** How many puzzles, at which levels, and how often. */
const BOOKLETS = [
  [1, ["Easy"], 20],
  [200, ["Easy"], 5],
  [200, LEVELS, 3],
  [200, ["Extreme"], 3],
];

/** Runs in the page. */
function timeShare() {
  const item = [...document.querySelectorAll(".item")].find((button) => button.textContent === "Share");
  return window.timed(() => item.click(), () => document.querySelector(".qr"));
}

/** Runs in the page. Gives the time until every page is there, and the longest that a frame was held up. */
async function timeBooklet() {
  const again = [...document.querySelectorAll("button")].find((button) => button.textContent === "Other puzzles");
  let [hasBegun, millis, stall] = [false, undefined, 0];
  const isDone = () => {
    const isUnfinished = Boolean(document.querySelector(".unfinished"));
    hasBegun ||= isUnfinished;
    return hasBegun && !isUnfinished;
  };
  window.timed(() => again.click(), isDone).then((taken) => (millis = taken));
  while (millis === undefined) {
    const start = performance.now();
    await window.nextFrame();
    stall = Math.max(stall, performance.now() - start);
  }
  return { millis, stall };
}

async function share(browser, site) {
  const player = await warmPlayer(browser, site);
  const millis = [];
  while (millis.length <= OPENINGS) {
    await player.press("Menu");
    await player.button("Share").waitFor();
    millis.push(await player.page.evaluate(timeShare));
    await player.press("Back to the game");
  }
  await player.page.context().close();
  report("Share, ms from the tap to the code", { "with the download": spread(millis.slice(0, 1)), again: spread(millis.slice(1)) });
}

export async function print(browser, site) {
  await share(browser, site);
  const rows = {};
  for (const [count, levels, runs] of BOOKLETS) {
    const player = await warmPlayer(browser, site);
    const { page } = player;
    await player.choose("Print");
    for (const name of ["A booklet", "Solutions", ...levels.filter((level) => level !== "Easy")]) await player.press(name);
    if (!levels.includes("Easy")) await player.press("Easy");
    await page.getByRole("spinbutton").fill(String(count));
    await page.getByText(/ ready\.$/).waitFor({ timeout: 0 });
    const samples = [];
    while (samples.length < runs) samples.push(await page.evaluate(timeBooklet));
    const { median, worst } = spread(samples.map(({ millis }) => millis));
    const stalls = spread(samples.map(({ stall }) => stall));
    rows[`${count}, ${levels.length > 1 ? "every level" : levels}`] = { samples: runs, median, worst, "longest frame": stalls.worst };
    await page.context().close();
  }
  report("A booklet with codes and solutions, ms from the tap until it can be printed", rows);
}
