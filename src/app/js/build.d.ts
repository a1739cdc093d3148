// What scripts/site/ supplies when it bundles these files.

declare const FIRST_STYLE: string;
/** Each language's name in itself, by its tag. */
declare const LANGUAGES: Record<string, string>;

declare module "#play" {
  export default function init(options: { module_or_path: URL }): Promise<unknown>;
  export function start(root: HTMLElement, language: string, catalogue: string): void;
}
