
## Hints: almost locked sets

hint-sets-look = { $size ->
    [1] Look at the candidates of the <area>shaded cell</area>.
   *[other] Look at the candidates of the <area>shaded cells</area>.
  }
hint-sets = Each outlined set has one digit to spare. Which digits link them?
hint-sets-almost-locked = Each outlined set has one digit more than cells, so it can lack only one.
hint-sets-linked = { $sets ->
    [2] They can't both hold the { $link }, as the dashed line shows.
   *[other] Sets joined by a dashed line can't both hold its digit.
  }
hint-sets-ends-clash = { $removed ->
    [one] So a <area>shaded set</area> holds { $digits }, and the <remove>crossed-out candidate</remove> would clash.
   *[other] So a <area>shaded set</area> holds { $digits }, and the <remove>crossed-out candidates</remove> would clash.
  }
hint-sets-start = { $size ->
    [1] The <area>shaded cell</area>, { $cells }, is { $options }. If it is <partner>not { $link }</partner>, it is
      <cause>{ $kept }</cause>.
   *[other] The <area>shaded cells</area> can only be { $options }, which is one digit to spare. If they
      <partner>lack the { $link }</partner>, they hold all the rest, including <cause>{ $kept }</cause>.
  }
hint-sets-suppose = Now suppose that the first set <cause>does hold the { $link }</cause>.
hint-sets-loses = { $size ->
    [1] Then the <area>shaded cell</area>, { $cells }, <partner>can't be { $lost }</partner>, so it is
      <cause>{ $kept }</cause>.
   *[other] Then the <area>shaded cells</area> <partner>can't hold the { $lost }</partner>. That leaves
      just { $rest }, one for each cell, so they hold <cause>{ $kept }</cause>.
  }
hint-sets-in-an-end = Either way, one of the two <area>shaded sets</area> holds <cause>{ $digits }</cause>.
hint-sets-sees-both = { $removed ->
    [one] The <remove>crossed-out candidate</remove> sees every place for its digit in both, so it can go.
   *[other] Each <remove>crossed-out candidate</remove> sees every place for its digit in both, so it can go.
  }

hint-sets-doubly-linked = They can't both hold the { $first }, nor both the { $second }, so each takes one of those
  and all its other digits. That rules out <remove>what is crossed out</remove>.
hint-sets-needs-a-link = { $size ->
    [1] The <area>shaded cell</area>, { $cells }, must be <cause>{ $links }</cause>.
   *[other] The <area>shaded cells</area> can only be { $options }. With just one digit to spare, they
      must hold <cause>{ $links }</cause>.
  }
hint-sets-one-link-each = Every { $first } in one set sees every { $first } in the other, and so does every { $second }.
  So one set holds the { $first } and lacks the { $second }, and the other holds the { $second } and lacks the { $first }.
hint-sets-all-locked = With its spare digit gone, each set holds all its other digits. Whichever set has the
  { $first } and whichever the { $second }, <remove>what is crossed out</remove> would clash.

hint-blossom = Try each digit of the <area>shaded cell</area>. What do the outlined sets lose?
hint-blossom-why = Whether <area>{ $stem }</area> is { $options }, it takes that digit from a set, which must then hold
  { $digits }. That rules out <remove>what is crossed out</remove>.
hint-blossom-suppose = Suppose that { $stem } <cause>is { $digit }</cause>.
hint-blossom-some-set = Whatever <area>{ $stem }</area> is, one of the outlined sets holds <cause>{ $digits }</cause>.
hint-blossom-sees-all = { $removed ->
    [one] The <remove>crossed-out candidate</remove> sees every place for its digit in those sets, so it can go.
   *[other] Each <remove>crossed-out candidate</remove> sees every place for its digit in those sets, so it can go.
  }

## Hints: Sue de Coq

hint-sue-de-coq = Count the outlined cells, and the digits that could fill them.
hint-sue-de-coq-why = The { $size } outlined cells have just enough digits: <cause>{ $first-count } of them in { $first }</cause>
  and <partner>{ $second-count } in { $second }</partner>. All are needed there, which rules out
  <remove>what is crossed out</remove>.
hint-sue-de-coq-house = The marked candidates, { $digits }, all lie in <area>{ $house }</area>. Each digit fits there only
  once, so they can fill at most { $count } of the outlined cells.
hint-sue-de-coq-all-used = There are { $size } outlined cells, so every marked digit is used, and
  <remove>can't go elsewhere</remove> in its house.
hint-sue-de-coq-free = { $digits ->
    [one] The { $digits } must go <extra>where the houses cross</extra>, so it leaves the rest of both.
   *[other] The digits { $digits } must go <extra>where the houses cross</extra>, so they leave the rest of both.
  }

## Hints: aligned pair exclusion

hint-aligned-pair = Which pairs of digits can the <area>shaded cells</area> take together?
hint-aligned-pair-why = { $removed ->
    [one] The <area>shaded cells</area> can't take both digits of an <cause>outlined cell</cause>, since both see it.
      That leaves the <remove>crossed-out candidate</remove> with no partner in the other shaded cell.
   *[other] The <area>shaded cells</area> can't take both digits of an <cause>outlined cell</cause>, since both see it.
      That leaves each <remove>crossed-out candidate</remove> with no partner in the other shaded cell.
  }
hint-aligned-pair-suppose = If { $cell } were <remove>{ $digit }</remove>, the outlined cells that lose it would take
  their <cause>other digits</cause>. Then { $other } <partner>could not be { $options }</partner>, and it has
  nothing else.
