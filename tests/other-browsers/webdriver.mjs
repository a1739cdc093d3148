// Just enough of WebDriver to play in WebKit and Firefox, which Playwright drives only in builds of its own.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { eventually } from "../support/player.mjs";

/** Each driver's command for a port, and what to ask of it. WebKit's has no headless mode. */
export const BROWSERS = {
  webkit: {
    command: (port) => ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1280x1024x24", "WebKitWebDriver", `--port=${port}`],
    capabilities: {},
  },
  firefox: {
    command: (port) => ["geckodriver", `--port=${port}`],
    capabilities: { "moz:firefoxOptions": { args: ["-headless"] } },
  },
};

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Starts a browser for the length of test `t`, and gives `send(path, body)`, which posts a command or gets a value. */
export async function drive(t, { command, capabilities }) {
  const port = await freePort();
  const [program, ...options] = command(port);
  const driver = spawn(program, options, { detached: true, stdio: "ignore" });
  await once(driver, "spawn");
  const call = async (path, body, method = body ? "POST" : "GET") => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  const session = eventually(() => call("/status"))
    .then(() => call("/session", { capabilities: { alwaysMatch: capabilities } }))
    .then(({ sessionId }) => `/session/${sessionId}`);
  t.after(() => session.then((path) => call(path, undefined, "DELETE")).finally(() => process.kill(-driver.pid)));
  return async (path, body) => call((await session) + path, body);
}
