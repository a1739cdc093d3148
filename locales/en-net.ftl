
## Hints: forcing chains and nets

hint-net-look = Look at the <area>shaded cell</area>.
hint-net-try-is = Suppose that <area>{ $cell }</area> is { $digit }. What goes wrong?
hint-net-try-is-not = Suppose that <area>{ $cell }</area> is not { $digit }. What goes wrong?
hint-net-try-digit-is = Suppose that <area>{ $cell }</area> is { $digit }. Where can the other { $digit }s go?
hint-net-try-digit-is-not = Suppose that <area>{ $cell }</area> is not { $digit }. Where can the { $digit }s go?
hint-net-try-cases-is = This takes a case analysis. Start by supposing that <area>{ $cell }</area> is { $digit }.
hint-net-try-cases-is-not = This takes a case analysis. Suppose that <area>{ $cell }</area> is not { $digit }.
hint-net-try-both = Try <area>{ $cell }</area> with the { $digit } and without it. What follows both ways?
hint-net-try-cell = Try each digit of <area>{ $cell }</area>. What follows every time?
hint-net-try-house = Try each place for the { $digit } in the <area>shaded area</area>. What always follows?

hint-net-last-resort = This is a case analysis, the last resort.
hint-net-suppose-is = Suppose that the <extra>outlined cell</extra>, { $cell }, is { $digit }.
hint-net-suppose-is-not = Suppose that the <extra>outlined cell</extra>, { $cell }, is not { $digit }.
hint-net-empties-cell = { $count ->
    [one] One inference later, no digit is left for <area>{ $cell }</area>.
   *[other] After { $count } inferences, no digit is left for <area>{ $cell }</area>.
  }
hint-net-empties-house = { $count ->
    [one] One inference later, the { $digit } has no place left in <area>{ $house }</area>.
   *[other] After { $count } inferences, the { $digit } has no place left in <area>{ $house }</area>.
  }
hint-net-nested = { $count ->
    [one] One more supposition is disproved on the way.
   *[other] On the way, { $count } more suppositions are disproved.
  }
hint-net-so-is = That is impossible, so <place>{ $cell } is { $digit }</place>.
hint-net-so-is-not = That is impossible, so <remove>{ $cell } is not { $digit }</remove>.

hint-net-options-both = Either <area>{ $cell }</area> is { $digit }, or it is not.
hint-net-options-cell = The <area>shaded cell</area>, { $cell }, must take one of its { $count } candidates.
hint-net-options-house = The { $digit } must take one of its { $count } places in <area>{ $house }</area>.
hint-net-all-place = Each case leads to the same result: <place>{ $cell } is { $digit }</place>.
hint-net-all-remove = Each case leads to the same result: <remove>{ $cell } is not { $digit }</remove>.
hint-net-candidate = { $digit } in { $cell }
hint-net-all-clash = { $count ->
    [one] Every case leads to <cause>{ $ends }</cause>. The <remove>crossed-out candidate</remove> clashes with each
      of those.
   *[other] Every case leads to <cause>{ $ends }</cause>. The <remove>crossed-out candidates</remove> clash with each
      of those.
  }

hint-net-case-is = Case { $number } of { $count }: suppose that <cause>{ $cell } is { $digit }</cause>.
hint-net-case-is-not = Case { $number } of { $count }: suppose that <partner>{ $cell } is not { $digit }</partner>.
hint-net-suppose-too-is = Keeping all that, suppose also that <cause>{ $cell } is { $digit }</cause>.
hint-net-suppose-too-is-not = Keeping all that, suppose also that <partner>{ $cell } is not { $digit }</partner>.
hint-net-clash = Since { $cause } is { $digit }, <partner>{ $cell } is not { $digit }</partner>.
hint-net-clash-cell = Since { $cell } is { $other }, <partner>it is not { $digit }</partner>.
hint-net-last-digit = No other digit is left for the <area>shaded cell</area>, so <cause>{ $cell } is { $digit }</cause>.
hint-net-last-place = The { $digit } has no other place left in <area>{ $house }</area>, so
  <cause>{ $cell } is { $digit }</cause>.
hint-net-confined = The places left for the { $digit } in <area>{ $base }</area> all lie in { $cover }, so
  <partner>{ $cell } is not { $digit }</partner>.
hint-net-naked-pair = Only { $digits } are left for <area>{ $base }</area>. That naked pair uses up both digits in
  { $cover }, so <partner>{ $cell } is not { $digit }</partner>.
hint-net-hidden-pair = In <area>{ $base }</area>, the digits { $digits } now fit only in { $cover }. That hidden pair
  fills both cells, so <partner>{ $cell } is not { $digit }</partner>.
hint-net-x-wing = The places left for the { $digit } in <area>{ $base }</area> all lie in { $cover }. That is an X-Wing,
  so <partner>{ $cell } is not { $digit }</partner>.
hint-net-emptied-cell = Now no digit is left for <area>{ $cell }</area>, which is impossible.
hint-net-emptied-house = Now the { $digit } has no place left in <area>{ $house }</area>, which is impossible.
hint-net-end-is = So the first supposition is wrong: <place>{ $cell } is { $digit }</place>.
hint-net-end-is-not = So the first supposition is wrong: <remove>{ $cell } is not { $digit }</remove>.
hint-net-back-is = So the latest supposition fails. Going back to just before it, <cause>{ $cell } is { $digit }</cause>.
hint-net-back-is-not = So the latest supposition fails. Going back to just before it,
  <partner>{ $cell } is not { $digit }</partner>.
