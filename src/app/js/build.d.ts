// What scripts/site/ supplies when it bundles these files.

declare const FIRST_STYLE: string;
/** What the page or the element adds to that. */
declare const OWN_STYLE: string;
/** The English for when no catalogue can be fetched. */
declare const FAILURE_TO_LOAD: string;
/** Each language's name in itself, by its tag. */
declare const LANGUAGES: Record<string, string>;

declare module "#play" {
  export default function init(options: { module_or_path: URL }): Promise<unknown>;
  export function start(root: HTMLElement, language: string, catalogue: string): void;
  export function embed(root: HTMLElement, link: EventTarget, storageKey: string, language: string, catalogue: string): void;
}
