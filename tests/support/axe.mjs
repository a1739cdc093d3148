import assert from "node:assert/strict";
import axe from "axe-core";

/** Fails if any of axe's default rules finds a fault in the page as it stands. `label` names that state. */
export async function assertAccessible(page, label) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const faults = await page.evaluate(async () => {
    // Every rule still runs; axe only skips describing the elements that pass.
    const { violations } = await window.axe.run({ resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`));
  });
  assert.deepEqual(faults, [], `${label}:\n${faults.join("\n")}`);
}
