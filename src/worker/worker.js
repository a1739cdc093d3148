// Carries bytes to and from the engine. It runs as a worker, or on the page where none may start.

// Trunk does not hash the engine's file names, so the page's build stamp travels on as a query.
const { search } = new URL(import.meta.url);

/** @type {Promise<{ answer(request: Uint8Array, listener: object): Uint8Array }>} */
const engine = import(`./nonet-worker.js${search}`).then(async (module) => {
  await module.default({ module_or_path: new URL(`nonet-worker_bg.wasm${search}`, import.meta.url) });
  return new module.Engine();
});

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
