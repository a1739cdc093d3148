import { readFile } from "node:fs/promises";

/** Presses a button that downloads a file, and gives the file's text. */
export async function downloaded(player, button) {
  const [download] = await Promise.all([player.page.waitForEvent("download"), player.press(button)]);
  return readFile(await download.path(), "utf8");
}

export async function exportBackup(player) {
  await player.choose("My games");
  const text = await downloaded(player, "Export a backup");
  await player.closeSheet();
  return text;
}

/** Imports a file, given by its text or as `{ path }`, and gives the report. The list of games stays open. */
export async function importBackup(player, file) {
  if (await player.page.getByRole("dialog").isVisible()) await player.closeSheet();
  await player.choose("My games");
  const chosen = file.path ?? { name: "backup.json", mimeType: "application/json", buffer: Buffer.from(file) };
  await player.page.locator("[type=file]").setInputFiles(chosen);
  const report = player.page.locator(".report").filter({ hasText: /\S/, hasNotText: "Reading the backup" });
  return report.textContent({ timeout: 120_000 });
}

/** Waits until the list of games shows exactly this many, each with its thumbnail. */
export const listShows = (player, count) =>
  player.page.waitForFunction((count) => document.querySelectorAll(".games .thumbnail").length === count, count);
