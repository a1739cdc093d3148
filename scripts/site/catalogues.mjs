import { mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";

/**
 * A language is one file in the source, but the first move should not wait for all of it, so this cuts each file
 * at its "## Later" and "## Studio" headings. Gives each language's name by its tag.
 */
export function writeCatalogues(folder) {
  mkdirSync(folder);
  const names = {};
  for (const file of readdirSync("locales").filter((name) => name.endsWith(".ftl")).sort()) {
    const [tag, source] = [basename(file, ".ftl"), readFileSync(join("locales", file), "utf8")];
    const [first, later, studio] = source.split(/^## (?:Later|Studio).*/m);
    for (const [part, text] of Object.entries({ first, later, studio })) {
      writeFileSync(join(folder, `${tag}.${part}.ftl`), text.replace(/^(#.*)?\r?\n/gm, ""));
    }
    names[tag] = /^language-name = (.+)/m.exec(source)[1];
  }
  return names;
}
