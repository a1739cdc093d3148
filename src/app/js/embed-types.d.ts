// The <nonet-sudoku> element, which embed.js defines.

export type NonetLevel = "beginner" | "easy" | "medium" | "hard" | "expert" | "master" | "extreme";

export type NonetVariant = "classic" | "4x4" | "6x6" | "diagonal" | "jigsaw" | "killer";

export interface NonetState {
  /** The puzzle, row by row, with `.` for a blank. */
  givens: string;
  /** The same with the player's digits. */
  grid: string;
  /** The givens with their rules, as `openPuzzle` and the `puzzle` attribute take them. */
  puzzle: string;
  variant: NonetVariant;
  /** Null for a moment after a puzzle is opened, until it has been graded. */
  level: NonetLevel | null;
  /** `fresh` is before the first move. `shown` means that the player asked for the solution. */
  status: "fresh" | "playing" | "solved" | "shown";
  seconds: number;
  mistakes: number;
  hints: number;
}

export interface NonetEventMap extends HTMLElementEventMap {
  /** A game is on the board: the first, or a new one. */
  ready: CustomEvent<NonetState>;
  /** The board changed: a digit, a note, an undo. */
  move: CustomEvent<NonetState>;
  solved: CustomEvent<NonetState>;
}

export interface NonetSudoku extends HTMLElement {
  /** Starts a game, by default of the level and variant of the one on the board, which is kept. */
  newGame(level?: NonetLevel, variant?: NonetVariant): void;
  /** Opens a puzzle, written as for the `puzzle` attribute. */
  openPuzzle(puzzle: string): void;
  /** Null until the first `ready`. */
  getState(): NonetState | null;

  addEventListener<K extends keyof NonetEventMap>(
    type: K,
    listener: (this: NonetSudoku, event: NonetEventMap[K]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(type: string, listener: EventListenerOrEventListenerObject, options?: boolean | AddEventListenerOptions): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "nonet-sudoku": NonetSudoku;
  }
}
