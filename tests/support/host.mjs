// A site of someone else's that embeds Nonet.

import { PHONE, Player } from "./player.mjs";
import { DIST, serve } from "./server.mjs";

export const SCRIPT = '<script type="module" src="embed.js"></script>';

export const hostPage = (body, lang = "en") =>
  `<!doctype html><html lang="${lang}"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
  <title>Host</title><link rel="icon" href="data:,"><body>${body}`;

/** Serves a folder until the test ends, as a place that the site's visitors may go. */
export async function neighbour(t, site, options, folder = DIST) {
  const server = await serve(folder, options);
  t.after(server.close);
  site.neighbours.push(server.url);
  return server;
}

/** Opens `host.html`, which holds `body` and lies beside the site's files. `board(n)` plays its nth element. */
export async function visitHost(t, site, body, { device = PHONE, lang, headers, folder, before } = {}) {
  const server = await neighbour(t, site, { pages: { "host.html": hostPage(body, lang) }, headers }, folder);
  const { page } = await site.player(t, device);
  await before?.(page);
  await page.goto(`${server.url}host.html`);
  const board = (index = 0) => new Player(page, device, page.locator("nonet-sudoku").nth(index));
  return { page, server, board };
}

/** Enters a digit, takes a hint and starts a game that needs the worker's engine. */
export async function playEverything(player) {
  await player.ready();
  const givens = await player.grid();
  await player.fullHint();
  await player.applyHint();
  await player.press("Undo");
  await player.enter(givens.indexOf("."), 5);
  await player.gridBecomes(givens.replace(".", "5"));
  await player.newGame("Hard");
  await player.root.getByRole("heading", { name: "Hard" }).waitFor();
}
