// Runs before the first paint, so that the page never shows in a theme that the player did not choose.

try {
  document.documentElement.dataset.theme = localStorage.getItem("nonet.theme") ?? "system";
} catch {
  // Storage is blocked, so no theme was chosen.
}
