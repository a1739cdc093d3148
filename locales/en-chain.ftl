## Hints: chains

hint-chain-look = Look at how the candidates of the <area>shaded cells</area> link up.
hint-chain-try = Suppose the <cause>outlined cell</cause> is { $digit }. What follows in the <area>shaded ones</area>?
hint-chain-try-without = { $count ->
    [one] Suppose the <cause>outlined cell</cause> is not { $digit }, and follow the <area>shaded ones</area>.
   *[other] Suppose no <cause>outlined cell</cause> is { $digit }, and follow the <area>shaded ones</area>.
  }

# $first, $last, $cells and $source are one cell, or a choice such as “r4c7 or r4c8”.
hint-chain-open = If there is <partner>no { $digit } in { $first }</partner>, the arrows force
  <cause>{ $last_digit } into { $last }</cause>.
hint-chain-open-end = So either { $digit } is in <partner>{ $first }</partner> after all, or { $last_digit } is in
  <cause>{ $last }</cause>.
hint-chain-clash = { $removed ->
    [one] So one of the two outlined ends is true, and the <remove>crossed-out candidate</remove> clashes with both.
   *[other] So one of the two outlined ends is true, and each <remove>crossed-out candidate</remove> clashes with both.
  }
hint-chain-unlike = The true end fills its own cell, and keeps its digit out of the other.
hint-chain-ring = The arrows form a loop, so either all the candidates <cause>where solid arrows end</cause> are true,
  or all those <partner>where they start</partner>.
hint-chain-ring-end = That closes the loop. If { $digit } is in { $first } instead, the loop runs backwards, and
  every <cause>true</cause> and <partner>false</partner> along it swaps.
hint-chain-ring-links = So each dashed arrow has one true end, whichever way the loop runs.
hint-chain-ring-sets = Each <extra>shaded set</extra> loses one of its two linked digits, and keeps all its others.
hint-chain-either-way = { $removed ->
    [one] Either way, the <remove>crossed-out candidate</remove> is ruled out.
   *[other] Either way, the <remove>crossed-out candidates</remove> are ruled out.
  }
hint-chain-refutes = If { $first } were { $digit }, the arrows would lead back to show that it is not. So the
  <remove>crossed-out { $digit }</remove> is false.
hint-chain-refutes-end = But we supposed that { $first } is { $digit }. It cannot be both, so the
  <remove>crossed-out { $digit }</remove> is false.
hint-chain-proves = If { $first } were not { $digit }, the arrows would lead back to show that it is. So the
  <place>{ $digit }</place> goes there.
hint-chain-proves-end = But we supposed that { $first } is not { $digit }. It cannot be both, so the
  <place>{ $digit }</place> goes there.

hint-chain-suppose = Suppose that <cause>{ $first } is { $digit }</cause>.
hint-chain-suppose-not = Suppose that there is <partner>no { $digit } in { $first }</partner>.
hint-chain-strong-cell = Without the <partner>{ $known }</partner>, all that is left for { $cells } is
  <cause>{ $digit }</cause>.
hint-chain-strong-house = Then the { $digit } in <area>{ $house }</area> can only go in <cause>{ $cells }</cause>.
hint-chain-strong-set = Without the <partner>{ $known }</partner>, a set of <extra>{ $size } shaded cells</extra> has
  only { $rest }, and needs them all. So <cause>{ $digit } is in { $cells }</cause>.
hint-chain-weak-cell = Then the <cause>{ $known }</cause> fills { $cells }, which cannot also be <partner>{ $digit }</partner>.
hint-chain-weak-house = With <cause>{ $digit } in { $source }</cause>, <area>{ $house }</area> has its { $digit }, so there
  is <partner>none in { $cells }</partner>.
hint-chain-weak-seen = With <cause>{ $digit } in { $source }</cause>, there can be <partner>none in { $cells }</partner>.

hint-w-wing = Both <cause>outlined cells</cause> have { $pair }. Can they both avoid the { $digit }?
hint-w-wing-bridge = If both <cause>outlined cells</cause> were { $other }, there would be no place left for the
  { $other } in <area>{ $house }</area>.

hint-remote-pair = The <area>shaded cells</area> all have { $pair }. Follow them from <cause>the outline</cause>.
hint-remote-pair-turns = Each cell along the arrows sees the next, so they take { $pair } in turn: the
  <area>shaded cells</area> one digit, and the <cause>outlined cells</cause> the other.
hint-remote-pair-swapped = If { $first } is { $digit } instead, the <area>shaded</area> and
  <cause>outlined cells</cause> just swap digits.
hint-remote-pair-why = A cell that sees one of each kind can be <remove>neither digit</remove>.
