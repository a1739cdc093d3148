## Hints: unique rectangles, loops and BUGs

hint-deadly-look = Look at the <area>shaded cells</area> together.
hint-deadly = What if the <area>shaded cells</area> held nothing but { $digits }?
hint-deadly-danger = If the <area>shaded cells</area> held only { $digits }, those could swap, giving two solutions.
hint-deadly-danger-placed = No <area>shaded cell</area> is a given. If they held only { $digits }, those could swap,
  giving two solutions.
hint-grave-look = Count the candidates in each empty cell.
hint-grave = Only what is <area>shaded</area> has over two candidates. What if it had two?
hint-grave-danger = But for the <extra>circled extras</extra>, all candidates pair up in every cell and area, giving two
  solutions or none.
hint-deadly-one-solution = The puzzle has just one solution, so at least one <extra>extra candidate</extra> is true.

hint-deadly-one-cell = Only <extra>{ $roof }</extra>, outlined, can prevent that, so it <remove>can't be { $removed }</remove>.
hint-deadly-one-candidate = The puzzle has just one, so { $roof } must be <place>{ $extras }</place>.
hint-deadly-one-digit = { $count ->
    [one] So one of the <extra>outlined cells</extra> is { $extras }, and the
      <remove>crossed-out { $extras }</remove> would clash with it.
   *[other] So one of the <extra>outlined cells</extra> is { $extras }, and the
      <remove>crossed-out { $extras }s</remove> would clash with it.
  }

hint-deadly-naked = So an <extra>outlined cell</extra> joins <partner>{ $cells }</partner> to use up <remove>{ $digits }</remove>.
hint-deadly-naked-cells = { $size ->
    [one] One of the <extra>outlined cells</extra> must be { $extras }. In { $house },
      <partner>{ $cells }</partner> also has only { $digits } to choose from.
   *[other] One of the <extra>outlined cells</extra> must be { $extras }. In { $house },
      <partner>{ $cells }</partner> have only { $digits } to choose from.
  }
hint-deadly-naked-why = That makes as many cells as digits, so they use up { $digits }. That
  <remove>rules out the crossed-out candidates</remove> in the rest of { $houses }.

hint-deadly-hidden = So only one <extra>outlined cell</extra> can take one of { $digits }, and { $house } needs
  <partner>{ $cells }</partner> for the rest.
hint-deadly-hidden-places = In { $house }, the digits { $digits } fit only in the <extra>outlined cells</extra> and in
  <partner>{ $cells }</partner>. One outlined cell must be { $extras }, so they have room for just one of those digits.
hint-deadly-hidden-why = { $size ->
    [one] The other goes in <partner>{ $cells }</partner>, which <remove>can't be { $removed }</remove>.
   *[other] The others fill <partner>{ $cells }</partner>, so <remove>none of these can be { $removed }</remove>.
  }

hint-deadly-locked = One <extra>outlined cell</extra> is the { $digit } of { $house }, so the other takes an extra digit,
  <remove>not { $removed }</remove>.
hint-deadly-locked-places = In { $house }, the { $digit } fits only in the <extra>outlined cells</extra>, { $roof }, so
  one of them is { $digit }.
hint-deadly-locked-why = The other must then take an <extra>extra candidate</extra>. Whichever way round they are, the
  <remove>crossed-out candidates</remove> are false.

hint-deadly-lines = In { $lines }, the { $digit } fits only in the <area>shaded cells</area>.
hint-deadly-diagonal = In { $lines }, the { $digit } keeps to those cells, so <remove>{ $digit }</remove> in either
  <extra>outlined cell</extra> would force just that.
hint-deadly-diagonal-why = If one <extra>outlined cell</extra> were { $digit }, the two other corners could not be, so the
  opposite one would be { $digit } too. No extra candidate would be left, so <remove>neither is { $digit }</remove>.
hint-deadly-corner = In { $lines }, the { $digit } keeps to those cells, so <remove>{ $removed }</remove> in the
  <extra>outlined cell</extra> would force just that.
hint-deadly-corner-why = If <extra>{ $corner }</extra> were { $removed }, both corners beside it would be { $digit }, and the
  opposite one { $removed }. No extra candidate would be left, so it <remove>can't be { $removed }</remove>.
