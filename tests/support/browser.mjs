import { accessSync, constants, statSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const COMMANDS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const MAC_APPS = ["Chromium", "Google Chrome"];

// Left alone, Chromium contacts its maker's servers as it starts.
const QUIET = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

const onPath = (command) => process.env.PATH.split(delimiter).map((folder) => join(folder, command));

const inApplications = (app) =>
  ["/", homedir()].map((base) => join(base, "Applications", `${app}.app`, "Contents/MacOS", app));

/** The path of the browser to test with, or undefined. If CHROMIUM is set, no other is considered. */
export function findChromium() {
  const chosen = process.env.CHROMIUM;
  const candidates = chosen
    ? [chosen, ...onPath(chosen)]
    : [...COMMANDS.flatMap(onPath), ...MAC_APPS.flatMap(inApplications), chromium.executablePath()];
  return candidates.find(isProgram);
}

/** Starts a headless Chromium with an empty profile. `options` go to Playwright. */
export function launch({ args = [], ...options } = {}) {
  const executablePath = findChromium();
  if (!executablePath) throw new Error("No Chromium found: run `scripts/setup chromium`, or set CHROMIUM to its path.");
  return chromium.launch({ executablePath, args: [...QUIET, ...args], ...options });
}
