// Times the release build in Chromium, as a player meets it. `docs/performance.md` describes the method.
// Arguments name the parts to run; with none, all of them run.

import { cpus } from "node:os";
import { launch } from "../support/browser.mjs";
import { SCRIPT, hostPage } from "../support/host.mjs";
import { DIST, serve } from "../support/server.mjs";
import { hints } from "./hints.mjs";
import { library } from "./library.mjs";
import { load } from "./load.mjs";
import { memory } from "./memory.mjs";
import { moves } from "./moves.mjs";
import { newGames } from "./new-games.mjs";
import { practice } from "./practice.mjs";
import { print } from "./print.mjs";
import { solver } from "./solver.mjs";

const PARTS = { load, moves, "new-games": newGames, hints, memory, library, solver, print, practice };
const chosen = process.argv.slice(2);

const site = await serve(DIST, { gzip: true, pages: { "host.html": hostPage(`${SCRIPT}<nonet-sudoku></nonet-sudoku>`) } });
const browser = await launch();
console.log(`Chromium ${browser.version()} on ${cpus().length} × ${cpus()[0].model}`);
try {
  for (const [name, part] of Object.entries(PARTS)) {
    if (chosen.length === 0 || chosen.includes(name)) await part(browser, site);
  }
} finally {
  await Promise.all([browser.close(), site.close()]);
}
