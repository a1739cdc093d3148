// Carries bytes to and from the engine. It runs as a worker, or on the page where none may start.

import init, { Engine } from "#engine";

const engine = init({ module_or_path: new URL("worker.wasm", import.meta.url) }).then(() => new Engine());
// A failure is reported when an answer is asked for.
engine.catch(() => {});

/**
 * @param {Uint8Array} request
 * @param {(technique: string) => void} trying hears of the progress of a slow hint
 * @returns {Promise<Uint8Array | null>} null if the engine failed to load, or crashed
 */
export async function answer(request, trying) {
  try {
    return (await engine).answer(request, { trying });
  } catch (error) {
    console.error(error);
    return null;
  }
}

if (!("document" in self)) {
  /** @param {Uint8Array | string | null} message */
  const post = (message) => self.postMessage(message);
  self.onmessage = async ({ data }) => post(await answer(data, post));
}
