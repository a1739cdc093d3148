
## Hints: dual kites and empty rectangles

hint-dual-kite = Two kites start from the same <partner>two cells</partner> of a box.
hint-dual-rectangle = Two empty rectangles turn on the same <area>shaded box</area>.
hint-dual-why = { $digits ->
    [one] Each puts the { $digits } in one of its <cause>outlined ends</cause>, and so rules out a
      <remove>crossed-out { $digits }</remove> of its own.
   *[other] They are on { $digits }. Each puts its digit in one of its <cause>outlined ends</cause>, and so rules out a
      <remove>crossed-out note</remove> of its own.
  }
