// Starts the engine that lies beside the bundle that holds this file.

/** @typedef {(technique: string) => void} Progress */
/** @typedef {{ request: Uint8Array, trying?: Progress, resolve(reply: Uint8Array | null): void }} Question */

const url = new URL("worker.js", import.meta.url);

/** A worker must come from the page's own origin, but may then import its code from another. */
const script = url.origin === self.origin ? url : URL.createObjectURL(new Blob([`import ${JSON.stringify(url)}`], { type: "text/javascript" }));

/** `ask` gives null if the engine died or was closed. */
export function connect() {
  /** @type {Question[]} */
  const waiting = [];
  /** @type {(question: Question) => void} */
  let send = ({ request }) => worker?.postMessage(request);
  /** @param {Uint8Array | string | null} message */
  const receive = (message) => (typeof message === "string" ? waiting[0]?.trying?.(message) : waiting.shift()?.resolve(message));

  function close() {
    worker?.terminate();
    send = () => receive(null);
    waiting.splice(0).forEach(({ resolve }) => resolve(null));
  }

  /** Where the page may not start a worker, the same module runs here. */
  function runOnPage() {
    send = ({ request }) => import(url.href).then((engine) => engine.answer(request, () => {})).then(receive, close);
    waiting.forEach(send);
  }

  /** @type {Worker | undefined} */
  let worker;
  try {
    worker = new Worker(script, { type: "module" });
    worker.onmessage = ({ data }) => receive(data);
    // A worker that never started reports a plain event.
    worker.onerror = (event) => (event instanceof ErrorEvent ? close() : runOnPage());
  } catch {
    runOnPage();
  }

  return {
    close,
    /** @param {Uint8Array} bytes a view of the app's memory @param {Progress} [trying] */
    ask: (bytes, trying) =>
      new Promise((resolve) => {
        const question = { request: bytes.slice(), trying, resolve };
        waiting.push(question);
        send(question);
      }),
  };
}
