## Hints: colouring

# These phrases stand inside sentences, never at the start. A colour is a noun, the name of its candidates.
colour-cause = <cause>green</cause>
colour-partner = <partner>violet</partner>
colour-extra = <extra>orange</extra>
colour-area = <area>yellow</area>
colour-candidate = the { $digit } in { $cell }

hint-colours = From the <area>shaded cell</area>, colour the either-or pairs of { $digit }s alternately.
hint-multi-colours = From each <area>shaded cell</area>, colour either-or pairs of { $digit }s alternately.
hint-medusa-look = Look at the <area>shaded cell</area> and the candidates that depend on it.
hint-medusa = From the <area>shaded cell</area>, colour either-or pairs of any digit by turns.

hint-colours-premise = Each solid line joins the only two { $digit }s of a row, column or box, so either every
  <cause>green</cause> { $digit } is true or every <partner>violet</partner> one.
hint-multi-colours-premise = One end of each solid line is { $digit }: either <cause>green</cause> or
  <partner>violet</partner> is true, and either <extra>orange</extra> or <area>yellow</area>.
hint-medusa-premise = Just one end of each solid line is true, so either every <cause>green</cause> candidate is true
  or every <partner>violet</partner> one.

hint-colours-start = Start by colouring { $first } { $colour }. It may be true or false; all that gets its colour will be
  the same.
hint-colours-start-again = Start a second group, with two new colours, by colouring { $first } { $colour }.
hint-colours-house = In { $house }, the { $digit } fits only in { $from } and { $to }, so just one of them has it. It is
  { $colour } in { $from }, so colour it { $opposite } in { $to }.
hint-colours-cell = The cell { $from } can only be { $digit } or { $other }. Its { $digit } is { $colour }, so colour its
  { $other } { $opposite }.

hint-colours-trap = { $count ->
    [one] The <remove>crossed-out candidate</remove> clashes with both colours.
   *[other] Each <remove>crossed-out candidate</remove> clashes with both colours.
  }
hint-colours-trap-why = If { $colour } is true, { $first } rules out <remove>{ $removed }</remove>. If { $other } is true,
  { $second } does. Either way, it is false.
hint-colours-wrap = The dashed line shows { $colour } clashing with itself, so <remove>all of it is false</remove>.
hint-colours-wrap-why = Both { $first } and { $second } are { $colour }, but they can't both be true.
hint-colours-rules-out = If { $colour } is true, { $first } rules out { $second }.
hint-colours-empty-cell = If { $colour } were true, no digit would be left for { $cell }.
hint-colours-empty-house = If { $colour } were true, { $house } would have no place for the { $digit }.
hint-colours-false = So { $colour } is the false colour, and <remove>all its candidates are crossed out</remove>.

hint-colours-bridge = { $count ->
    [one] The dashed line's ends clash, so { $either } is true. The <remove>crossed-out candidate</remove> clashes with both.
   *[other] The dashed line's ends clash, so { $either } is true. Each <remove>crossed-out candidate</remove> clashes with both.
  }
hint-colours-bridges = The ends of a dashed line clash, so one of their opposite colours is true and rules out
  <remove>what is crossed out</remove>.
hint-colours-bridge-why = Since { $first } and { $second } can't both be true, { $colour } or { $other } is false. So
  { $either } is true.
hint-colours-blocked = The dashed lines show { $colour } clashing with both orange and yellow, so
  <remove>all of it is false</remove>.
hint-colours-blocked-why = If { $other } is true, { $second } rules out { $first }, which is { $colour }.
