// The release's words and styles, which lie beside the bundle that holds this file.

/** The app's style sheets. Made in script, they pass a Content-Security-Policy and can serve many shadow roots. */
export const styles = { first: new CSSStyleSheet(), later: new CSSStyleSheet(), studio: new CSSStyleSheet() };
styles.first.replaceSync(FIRST_STYLE);

/** Hears `crash` when the app panics. */
export const failures = new EventTarget();

/** @type {Map<string, Promise<string>>} */
const downloads = new Map();

/** Fetches a file once, or again after a failure. @param {string} path */
function download(path) {
  const text =
    downloads.get(path) ??
    fetch(new URL(path, import.meta.url)).then((response) => {
      if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
      return response.text();
    });
  downloads.set(path, text);
  text.catch(() => downloads.delete(path));
  return text;
}

/** The longest of our tags that `tag` starts with, such as `es` for `es-MX`. @param {string} tag */
export function closestLanguage(tag) {
  const fits = (/** @type {string} */ ours) => `${tag}-`.toLowerCase().replaceAll("_", "-").startsWith(`${ours.toLowerCase()}-`);
  return Object.keys(LANGUAGES).filter(fits).sort().pop();
}

/** @param {string} wanted */
export const language = (wanted) => [wanted, ...navigator.languages].map(closestLanguage).find(Boolean) ?? "en";

export const languages = () => Object.entries(LANGUAGES).flat();

/** @param {string} language @param {string} part */
export const words = (language, part) => download(`locales/${language}.${part}.ftl`);

/** @param {keyof typeof styles} part */
export async function loadStyle(part) {
  const css = await download(`${part}.css`);
  if (styles[part].cssRules.length === 0) styles[part].replaceSync(css);
  return css;
}

export const defineElement = () => import(new URL("embed.js", import.meta.url).href);

/** @param {string} message */
export function crashed(message) {
  console.error(message);
  failures.dispatchEvent(new Event("crash"));
}
