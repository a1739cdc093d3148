/**
 * @typedef {object} Port
 * @property {(request: Uint8Array, trying: (technique: string) => void) => Promise<Uint8Array | null>} ask
 *   null if the engine died or was closed
 * @property {() => void} close
 */

/**
 * Starts the engine that was deployed beside this file.
 * @param {string} build
 * @returns {Port}
 */
export function connect(build) {
  const url = new URL(`worker.js?${build}`, import.meta.url).href;
  try {
    return portTo(new Worker(url, { type: "module" }));
  } catch {
    // This page may not start a worker, so the same module runs here.
    return { ask: (request, trying) => import(url).then((engine) => engine.answer(request, trying)), close() {} };
  }
}

/**
 * @param {Worker} worker
 * @returns {Port}
 */
function portTo(worker) {
  /** @type {{ resolve(reply: Uint8Array | null): void, trying(technique: string): void }[]} */
  const waiting = [];
  let closed = false;
  const close = () => {
    closed = true;
    worker.terminate();
    waiting.splice(0).forEach(({ resolve }) => resolve(null));
  };
  worker.onmessage = ({ data }) => (typeof data === "string" ? waiting[0]?.trying(data) : waiting.shift()?.resolve(data));
  worker.onerror = close;
  return {
    ask: (request, trying) =>
      new Promise((resolve) => {
        if (closed) return resolve(null);
        waiting.push({ resolve, trying });
        worker.postMessage(request);
      }),
    close,
  };
}
