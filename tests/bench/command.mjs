// Times the release build of the command: rating beside qqwing, and solving and converting one puzzle and a million.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { closeSync, existsSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { report } from "./measure.mjs";

const NONET = fileURLToPath(new URL("../../target/release/nonet", import.meta.url));
const CORPUS = process.env.CORPUS ?? fileURLToPath(new URL("../../../shared/corpus", import.meta.url));
const LINK = new URL("../fixtures/formats/read/url_fpuzzles.txt", import.meta.url);
const TIME = "/usr/bin/time";
const ROUNDS = 3;
/** The top of each band of ratings, and the time that skfr, the fastest other rater, takes there as a multiple of qqwing's. */
const BANDS = [
  [2.3, 2.8],
  [4.8, 2.9],
  [6.4, 9.1],
  [7.4, 18],
  [8.4, 32],
  [Infinity, 160],
];

const folder = mkdtempSync(join(tmpdir(), "nonet-bench-"));
const [input, output] = ["input", "output"].map((name) => join(folder, name));
const linesOf = (file) => readFileSync(file, "utf8").trimEnd().split("\n");
const rounded = (number) => Number(number.toPrecision(3));

/** Runs a program from `input` to `output`. The time includes its start. */
function run(program, ...words) {
  const files = [openSync(input, "r"), openSync(output, "w")];
  const start = performance.now();
  const { error, status, stderr } = spawnSync(program, words, { stdio: [...files, "pipe"], encoding: "utf8" });
  const millis = performance.now() - start;
  files.forEach((file) => closeSync(file));
  assert.equal(status, 0, `${program} failed: ${error ?? stderr}`);
  return { millis, stderr };
}

function answered(pattern, count) {
  assert.equal(linesOf(output).filter((line) => pattern.test(line)).length, count);
}

const SOLUTION = /^[1-9]{81}$/;
const GIVENS = /^[.1-9]{81}$/;

function rateBand(puzzles, skfr) {
  writeFileSync(input, `${puzzles.join("\n")}\n`);
  let [ours, qqwing] = [Infinity, Infinity];
  for (let round = 0; round < ROUNDS; round++) {
    ours = Math.min(ours, run(NONET, "rate", "--quick", "--threads=1").millis);
    answered(/\t\d+\.\d$/, puzzles.length);
    qqwing = Math.min(qqwing, run("qqwing", "--solve", "--stats", "--one-line").millis);
    answered(SOLUTION, puzzles.length);
  }
  return {
    puzzles: puzzles.length,
    "Nonet µs": rounded((1000 * ours) / puzzles.length),
    "qqwing µs": rounded((1000 * qqwing) / puzzles.length),
    "Nonet ÷ qqwing": rounded(ours / qqwing),
    "skfr ÷ qqwing": skfr,
    "skfr ÷ Nonet": rounded((skfr * qqwing) / ours),
  };
}

function rating() {
  const rated = join(CORPUS, "rated.tsv");
  if (!CORPUS || !existsSync(rated)) return console.log("\nSkipped rating: there is no corpus with a rated.tsv.");
  if (spawnSync("qqwing", ["--version"]).error) return console.log("\nSkipped rating: qqwing is not installed.");
  const [, ...rows] = linesOf(rated).map((line) => line.split("\t"));
  const bands = BANDS.flatMap(([top, skfr], index) => {
    const bottom = BANDS[index - 1]?.[0] ?? 0;
    const puzzles = rows.flatMap(([puzzle, rating]) => (bottom < Number(rating) && Number(rating) <= top ? [puzzle] : []));
    const name = top === Infinity ? `above ${bottom}` : `to ${top}`;
    return puzzles.length ? [[name, rateBand(puzzles, skfr)]] : [];
  });
  report("nonet rate --quick, on one thread", Object.fromEntries(bands));
}

function peakMegabytes(...command) {
  if (!existsSync(TIME)) return `needs ${TIME}`;
  const [flag, pattern, unit] =
    process.platform === "darwin" ? ["-l", /(\d+) +maximum resident/, 1] : ["-v", /Maximum resident.*: (\d+)/, 1024];
  return rounded((run(TIME, flag, ...command).stderr.match(pattern)[1] * unit) / 1e6);
}

function timeList(text, count, answer, ...words) {
  writeFileSync(input, text);
  const times = Array.from({ length: ROUNDS }, () => run(NONET, ...words).millis);
  answered(answer, count);
  return { ms: rounded(Math.min(...times)), "peak MB": peakMegabytes(NONET, ...words) };
}

function lists() {
  writeFileSync(input, "");
  run(NONET, "generate", "--level=medium", "--count=2000", "--seed=1");
  const puzzles = linesOf(output).map((puzzle) => `${puzzle}\n`);
  const solve = (text, count, ...options) => timeList(text, count, SOLUTION, "solve", ...options);
  const convert = (text, count) => timeList(text, count, GIVENS, "convert", "--to=line");
  const repeated = (texts, count) => texts.join("").repeat(count / texts.length);
  // First, because a larger Node.js takes longer to start a program.
  const [solved, converted] = [solve(puzzles[0], 1), convert(readFileSync(LINK), 1)];
  const million = repeated(puzzles, 1e6);
  report("nonet solve, on medium puzzles", {
    "one puzzle": solved,
    "a million, one thread": solve(million, 1e6, "--threads=1"),
    "a million, all cores": solve(million, 1e6),
  });
  const labelled = puzzles.map((puzzle, index) => `${index} ${puzzle.trimEnd()} 1.5\n`);
  const grids = puzzles.map((puzzle) => puzzle.replace(/.{9}/g, "$&\n"));
  report("nonet convert --to line", {
    "one f-puzzles link": converted,
    "100,000 lines with id and rating": convert(repeated(labelled, 1e5), 1e5),
    "100,000 grids": convert(repeated(grids, 1e5), 1e5),
    "a million lines": convert(million, 1e6),
  });
}

try {
  rating();
  lists();
} finally {
  rmSync(folder, { recursive: true });
}
