// Made by `nonet generate`.

import { solutions } from "./sudoku.mjs";

export const EASY = "......72...2.6.9.5.53..9.4..347....6..8.1.4..1....659..9.4..36.8.5.7.2...76......";
export const HARD = "8.......6.4.8.25...7..6......81...59..4.8.3..39...54......3..2...29.4.3.9.......7";
export const [EASY_SOLUTION] = solutions(EASY);
export const [HARD_SOLUTION] = solutions(HARD);
