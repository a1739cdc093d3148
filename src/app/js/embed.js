// Defines <nonet-sudoku>. It hosts the app in a shadow root, and element.rs does what the attributes ask.

import { embed } from "#play";
import { closestLanguage, failures, language, styles, words } from "./assets.js";
import { failure, isSupported, loadModule, stored } from "./load.js";

/** @typedef {import("./embed-types").NonetState} State */

const ownStyle = new CSSStyleSheet();
ownStyle.replaceSync(OWN_STYLE);

/** The storage keys of the boards on this page that have no `id`. @type {Set<string>} */
const numbered = new Set();

/** @param {string} className @param {(Node | string)[]} children */
function div(className, ...children) {
  const element = Object.assign(document.createElement("div"), { className });
  element.append(...children);
  return element;
}

/** One run of the app, from the element's arrival in a page until it leaves. */
class Link extends EventTarget {
  #element;
  #key;
  #ending = new AbortController();
  #placeholder = div("nonet placeholder", div("stage", div("screen", div("board"))));
  #frame = div("frame", div("sizer"), this.#placeholder);
  #observer = new IntersectionObserver((changes) => this.#see(changes.some((change) => change.isIntersecting)), { rootMargin: "200px" });
  #isStarted = false;
  #listening = new Promise((resolve) => this.addEventListener("listening", resolve));
  /** @type {State | null} */
  state = null;

  /** @param {HTMLElement} element */
  constructor(element) {
    super();
    this.#element = element;
    this.#key = this.#chooseKey();
    this.#placeholder.dataset.theme = this.get("theme") ?? "system";
    element.shadowRoot?.replaceChildren(this.#frame);
    this.#observer.observe(element);
    failures.addEventListener("crash", () => this.#fail("crash"), { signal: this.#ending.signal });
  }

  /** `language` is no attribute, but what they all come to. @param {string} name @returns {string | undefined} */
  get(name) {
    if (name !== "language") return this.#element.getAttribute(name)?.trim() || undefined;
    const around = this.#element.parentElement?.closest("[lang]")?.getAttribute("lang");
    return language([this.get("lang"), stored(`${this.#key}.language`), around].find((tag) => tag && closestLanguage(tag)) ?? "");
  }

  /** @param {string} news @param {State | null} state */
  report(news, state) {
    this.state = state;
    if (news === "failed") this.#fail("load");
    else if (news === "listening") this.dispatchEvent(new Event(news));
    // The host's listeners may call back in, so they wait until the app has finished its turn.
    else if (news !== "state") queueMicrotask(() => this.#element.dispatchEvent(new CustomEvent(news, { detail: state, bubbles: true, composed: true })));
    if (news === "ready") this.#placeholder.remove();
  }

  /** @param {string} order @param {(string | undefined)[]} values */
  send(order, ...values) {
    this.dispatchEvent(new MessageEvent("message", { data: [order, ...values] }));
  }

  /** Starts the app if need be, and sends the order once it listens. @param {string} order @param {(string | undefined)[]} values */
  call(order, ...values) {
    this.#start();
    this.#listening.then(() => this.send(order, ...values));
  }

  close() {
    this.#ending.abort();
    this.#observer.disconnect();
    numbered.delete(this.#key);
    this.#listening.then(() => {
      this.send("leaving");
      this.dispatchEvent(new Event("close"));
    });
  }

  #chooseKey() {
    const chosen = this.get("storage-key") ?? (this.#element.id && `${location.pathname}#${this.#element.id}`);
    if (chosen) return `nonet:${chosen}`;
    for (let number = 1; ; number++) {
      const key = `nonet:${location.pathname}:${number}`;
      if (numbered.size < numbered.add(key).size) return key;
    }
  }

  /** @param {boolean} isNear */
  #see(isNear) {
    if (isNear || this.#isStarted) this.call(isNear ? "shown" : "hidden");
  }

  async #start() {
    if (this.#isStarted) return;
    this.#isStarted = true;
    if (!isSupported()) return this.#fail("unsupported");
    const spoken = this.get("language") ?? "";
    try {
      const [catalogue] = await Promise.all([words(spoken, "first"), loadModule()]);
      if (!this.#ending.signal.aborted) embed(this.#frame, this, this.#key, spoken, catalogue);
    } catch (error) {
      console.error(error);
      this.#fail("load");
    }
  }

  /** @param {Parameters<typeof failure>[1]} cause */
  async #fail(cause) {
    const message = div("failure", (await failure(this.get("language") ?? "", cause)) ?? FAILURE_TO_LOAD);
    message.setAttribute("role", "alert");
    message.dataset.theme = this.#placeholder.dataset.theme;
    this.#frame.replaceChildren(div("sizer"), message);
  }
}

class NonetSudoku extends HTMLElement {
  static observedAttributes = ["level", "variant", "puzzle", "lang", "theme", "controls", "storage-key"];

  /** @type {Link | undefined} */
  #link;

  constructor() {
    super();
    this.attachShadow({ mode: "open" }).adoptedStyleSheets = [...Object.values(styles), ownStyle];
  }

  connectedCallback() {
    this.#link ??= new Link(this);
  }

  /** An element that is only being moved keeps its app. */
  async disconnectedCallback() {
    await undefined;
    if (this.isConnected) return;
    this.#link?.close();
    this.#link = undefined;
  }

  /** @param {string} name @param {string | null} before @param {string | null} now */
  attributeChangedCallback(name, before, now) {
    if (before === now || !this.#link) return;
    if (name !== "storage-key") return this.#link.send(name);
    this.#link.close();
    this.#link = new Link(this);
  }

  /** @param {string} [level] @param {string} [variant] */
  newGame(level, variant) {
    this.#link?.call("newGame", level?.toString(), variant?.toString());
  }

  /** @param {string} puzzle */
  openPuzzle(puzzle) {
    this.#link?.call("openPuzzle", String(puzzle));
  }

  getState() {
    this.#link?.send("state");
    return this.#link?.state ?? null;
  }
}

if (!customElements.get("nonet-sudoku")) customElements.define("nonet-sudoku", NonetSudoku);
