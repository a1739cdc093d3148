
## Hints: templates

hint-template = In what ways can all the missing { $digit }s fit the <area>shaded cells</area>?
hint-template-ways = Try every way to fit all the missing { $digit }s into the <area>shaded cells</area> with no clash.
hint-template-taken = { $taken ->
    [one] Leave out the <partner>outlined cell</partner>, which another digit needs.
   *[other] Leave out the <partner>outlined cells</partner>, which other digits need.
  }
hint-template-claim = Every way uses <cause>{ $cells }</cause>, so no other digit can.
hint-template-set = { $placed ->
    [one] Every way uses the same cell, so <place>the { $digit } goes there</place>.
   *[other] Every way uses the same { $placed } cells, so <place>{ $digit }s go there</place>.
  }
hint-template-delete = { $removed ->
    [one] No way uses the <remove>crossed-out { $digit }</remove>.
   *[other] No way uses any of the <remove>crossed-out { $digit }s</remove>.
  }
