import { LEVELS } from "./player.mjs";

/** Runs in the page: keeps the start of the last request that it sent to the worker. */
export function recordRequests() {
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (request) {
    window.lastRequest = [...request.subarray(0, 64)];
    post.call(this, request);
  };
}

/** The size of the worker's wasm memory, which never shrinks and so is also its peak. */
export const workerBytes = (page) =>
  page.workers().at(-1).evaluate(async () => {
    // The bundle keeps its memory to itself, but slices a view of it to copy out a reply.
    const { answer } = await import(self.location.href);
    const { subarray } = Uint8Array.prototype;
    let bytes = 0;
    Uint8Array.prototype.subarray = function (...range) {
      bytes = Math.max(bytes, this.buffer.byteLength);
      return subarray.apply(this, range);
    };
    await answer(Uint8Array.of(255), () => {});
    delete Uint8Array.prototype.subarray;
    if (bytes === 0) throw new Error("The worker's memory was not seen");
    return bytes;
  });

/** Has the worker generate a game for each seed from `first`, at the levels in turn. The last request must be for one. */
export async function generateInWorker(page, first, count) {
  const request = await page.evaluate(() => window.lastRequest);
  // Such a request ends with the level and then the seed, whose bytes but the last have their top bit set.
  const start = request.slice(0, request.slice(0, -1).findLastIndex((byte) => byte < 128));
  const generate = async ({ start, first, count, levels }) => {
    const { answer } = await import(self.location.href);
    let puzzles = 0;
    for (let seed = first; seed < first + count; seed++) {
      const reply = await answer(Uint8Array.of(...start, seed % levels, (seed & 127) | 128, seed >> 7), () => {});
      if (reply.length > 2 * 81) puzzles++;
    }
    return puzzles;
  };
  const puzzles = await page.workers().at(-1).evaluate(generate, { start, first, count, levels: LEVELS.length });
  if (puzzles !== count) throw new Error(`The worker made ${puzzles} puzzles of ${count}`);
}
