
## Hints: finned, Franken and mutant fish

hint-fish-mixed = Compare the places for the { $digit } in the <area>shaded areas</area>.
hint-fish-finned-places = { $fins ->
    [one] In <area>{ $base }</area>, the { $digit } fits only in <partner>{ $cover }</partner> or in the
      <extra>fin, { $fins }</extra>.
   *[other] In <area>{ $base }</area>, the { $digit } fits only in <partner>{ $cover }</partner> or in the
      <extra>fins</extra> outside them.
  }
hint-fish-finned-why = Either a fin is { $digit }, or the shaded areas use up every outlined one. Both cases
  rule out <remove>what is crossed out</remove>.
hint-fish-mixed-places = In the <area>shaded areas</area>, every <cause>place for the { $digit }</cause> lies
  in as many <partner>outlined areas</partner>.
hint-fish-mixed-why = The shaded areas need one { $digit } each, which uses up all the outlined ones and rules out
  <remove>what is crossed out</remove>.
hint-fish-mixed-finned-places = { $fins ->
    [one] In the <area>shaded areas</area>, the { $digit } fits only in as many
      <partner>outlined areas</partner> or in the <extra>fin, { $fins }</extra>.
   *[other] In the <area>shaded areas</area>, the { $digit } fits only in as many
      <partner>outlined areas</partner> or in the <extra>fins</extra>.
  }
hint-fish-siamese = The <area>shaded areas</area> hold two fish on the { $digit }, each with its own
  <extra>fins</extra>. They share all their <partner>outlined areas</partner> but one, and each rules out some of the
  <remove>crossed-out { $digit }s</remove>.
hint-fish-base = The { $digit } must go once in each of <area>{ $base }</area>. The <cause>marked cells</cause> are
  its only places there.
hint-fish-cover = All those places lie in <partner>{ $cover }</partner>.
hint-fish-cover-but-fins = Apart from <extra>fins</extra>, those places lie in <partner>{ $cover }</partner>.
hint-fish-endo-fin = A place in two shaded areas counts as a fin.
hint-fish-count = So the <area>shaded areas</area> supply the { $digit } of every <partner>outlined area</partner>.
hint-fish-no-fin = { $fins ->
    [one] If the <extra>fin</extra> is not { $digit }, the <area>shaded areas</area> supply the { $digit } of
      every <partner>outlined area</partner>.
   *[other] If no <extra>fin</extra> is { $digit }, the <area>shaded areas</area> supply the { $digit } of
      every <partner>outlined area</partner>.
  }
hint-fish-cannibal = Any { $digit } where two outlines overlap would take both, and leave too few for the rest.
hint-fish-ruled-out = { $removed ->
    [one] That leaves no room for the <remove>crossed-out { $digit }</remove>.
   *[other] That leaves no room for the <remove>crossed-out { $digit }s</remove>.
  }
hint-fish-fin = { $fins ->
    [one] If the <extra>fin, { $fins },</extra> is { $digit }, no cell that its arrows point to can be.
   *[other] If one of the <extra>fins, { $fins },</extra> is { $digit }, no cell that the arrows point to can be.
  }
hint-fish-either-way = { $removed ->
    [one] Either way, the <remove>crossed-out { $digit }</remove> is impossible.
   *[other] Either way, the <remove>crossed-out { $digit }s</remove> are impossible.
  }
