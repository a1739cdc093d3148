// Starts the app's module, for the page and for the element.

import init from "#play";
import { words } from "./assets.js";

/** The smallest module with a SIMD type in it. */
const SIMD_MODULE = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123]);

export const isSupported = () => self.WebAssembly?.validate(SIMD_MODULE) && CSS.supports("container-type", "size");

/** @type {Promise<unknown> | undefined} */
let loading;

/** Loads the module once for all boards, or again after a failure. */
export function loadModule() {
  loading ??= init({ module_or_path: new URL("play.wasm", import.meta.url) });
  loading.catch(() => (loading = undefined));
  return loading;
}

/**
 * The app cannot speak for itself when it has failed, so this reads a one-line message from its catalogue.
 * @param {string} language
 * @param {"unsupported" | "load" | "crash"} cause
 */
export async function failure(language, cause) {
  return new RegExp(`^failure-${cause} = (.+)`, "m").exec(await words(language, "first").catch(() => ""))?.[1];
}

/** @param {string} key */
export function stored(key) {
  try {
    return localStorage.getItem(key) ?? "";
  } catch {
    return "";
  }
}
