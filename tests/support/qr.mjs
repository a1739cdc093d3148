import assert from "node:assert/strict";
import jsQR from "jsqr";
import { PNG } from "pngjs";

/** Reads a QR code from the element's pixels, as a camera would. It must be dark on light. */
export async function scan(locator) {
  const { data, width, height } = PNG.sync.read(await locator.screenshot());
  const code = jsQR(new Uint8ClampedArray(data), width, height, { inversionAttempts: "dontInvert" });
  assert.ok(code, "the code cannot be read");
  return code.data;
}
