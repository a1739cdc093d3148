// What scripts/site/ supplies when it bundles sw.js.

/** The release's folder, such as `assets/0123456789ab`. */
declare const RELEASE: string;
declare const FILES: string[];
