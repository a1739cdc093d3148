import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const PLAYER = fileURLToPath(new URL("../../target/release/player", import.meta.url));

/** What `tests/player` prints. `make test-browser` and `make bench` build it. */
export const playNatively = (...words) => execFileSync(PLAYER, words.map(String), { encoding: "utf8", maxBuffer: 2 ** 28 });
