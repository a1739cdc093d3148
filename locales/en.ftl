### Everything that Nonet says in English. docs/architecture.md describes the syntax, a subset of Fluent.

language-name = English

## Plurals and lists

# The plural category of a number.
plural = { $number ->
    [1] one
   *[other] other
  }
list-all-two = { $first } and { $second }
list-any-two = { $first } or { $second }
list-more = { $first }, { $second }
sentence-joint = { $first } { $second }

## The page

board = Sudoku board
timer = Time
menu = Menu
pause = Pause
resume = Resume
new-game = New game
undo = Undo
redo = Redo
notes = Notes
corner = Corner
colour = Colour
pick = Select
hint = Hint
check = Check
erase = Erase
key = { $count ->
    [0] { $digit }, all placed
   *[other] { $digit }, { $count } left
  }
level-beginner = Beginner
level-easy = Easy
level-medium = Medium
level-hard = Hard
level-expert = Expert
level-master = Master
level-extreme = Extreme
# The title of a puzzle from a link, until it has been graded.
level-unknown = Sudoku
variant-classic = Classic
variant-4x4 = 4×4
variant-6x6 = 6×6
variant-diagonal = Diagonal
variant-jigsaw = Jigsaw
variant-killer = Killer
kind = { $variant } · { $level }

## Cells, as a screen reader says them

cell-given = Row { $row }, column { $column }: { $digit }, given
cell-digit = Row { $row }, column { $column }: { $digit }
cell-wrong = Row { $row }, column { $column }: { $digit }, wrong
cell-notes = { $digits ->
    [0] Row { $row }, column { $column }: empty
    [one] Row { $row }, column { $column }: note { $digits }
   *[other] Row { $row }, column { $column }: notes { $digits }
  }
cell-answer = Row { $row }, column { $column }: the { $digit } goes here
cell-cross = Row { $row }, column { $column }: empty, ruled out
cell-hidden = Row { $row }, column { $column }: hidden
# Adds one of the states below to what is said of a cell.
cell-state = { $cell }; { $state }
cell-clashes = clashes
cell-corners = { $digits ->
    [one] corner mark { $digits }
   *[other] corner marks { $digits }
  }
cell-hinted = part of the hint
cell-marked = the hint marks { $digits }
cell-removed = the hint removes { $digits }
colour-name = { $number ->
    [1] red
    [2] orange
    [3] yellow
    [4] green
    [5] teal
    [6] blue
    [7] purple
    [8] pink
   *[other] grey
  }
cell-region = region { $number }
cell-diagonal = on a diagonal
cell-cage = { $count }-cell cage of { $sum }

## Notices that cannot wait for a second download

notice-close = Dismiss
notice-unsaved = This browser is not letting Nonet save. You can play on, but closing the page will lose your moves.
notice-backup = Download a backup
notice-not-loaded = Part of Nonet did not load. Check your connection, then try again.

## When the app cannot run. The loader reads these itself, so each is one plain line.

failure-unsupported = Nonet cannot start here. It needs a web server, JavaScript, WebAssembly, and a browser no older than Safari 16.4, Chrome 105 or Firefox 114.
failure-load = Nonet did not load. Check your connection, then reload the page.
failure-crash = Sorry, something went wrong in Nonet. Reload the page to carry on from your last saved move.

## Later: everything from here on loads after the board

paused = Paused
paused-resume = Carry on
step-up = Next digit
step-down = Previous digit

## Checking

remark-full = The board is full, but something in it is wrong.
remark-checked = { $count ->
    [0] Every digit so far is right.
    [one] One digit is wrong.
   *[other] { $count } digits are wrong.
  }
remark-rewind = Rewind

## The menu

sheet-close = Close
menu-game = This game
fill-notes = Fill all notes
rewind = Rewind to my first mistake
restart = Restart
reveal-cell = Reveal the selected cell
show-solution = Show the solution
needs = Techniques needed
needs-working = Working through the puzzle…
needs-rating = Rated { $rating } on the Sudoku Explainer scale. From the givens, hints would use:
needs-steps = { $count ->
    [one] once
   *[other] { $count } times
  }
share = Share
print = Print
embed = Embed
solver = Solver
daily = Daily puzzle
learn = Learn
stats = Statistics
intro = How to play
learn-this = Learn this
review = Review

## Bookmarks

bookmarks = Bookmarks
bookmarks-about = A bookmark keeps the board as it is now, so that you can try an idea and come back.
bookmark-add = Bookmark this board
bookmark-return = Go back to { $time }
bookmark-remove = Remove the bookmark at { $time }
cells-left = { $count ->
    [one] { $count } cell to go
   *[other] { $count } cells to go
  }

## New games

level-beginner-about = Many givens; one box at a time
level-easy-about = Singles only; no notes needed
level-medium-about = Pairs and pointing; notes help
level-hard-about = Triples, X-Wings and other patterns
level-expert-about = Finned fish, rectangles and colouring
level-master-about = Chains, loops and almost locked sets
level-extreme-about = Forcing chains and nets
new-game-keeps = Your current game is kept, under My games in the menu.
variant = Variant
variant-4x4-about = The digits 1 to 4, for a first Sudoku.
variant-6x6-about = The digits 1 to 6, in boxes of three by two.
variant-diagonal-about = Each of the two long diagonals also holds every digit once.
variant-jigsaw-about = Irregular regions take the place of the boxes.
variant-killer-about = The digits in a dashed cage differ, and add up to its number.
killer-beginner-about = Many givens
killer-easy-about = Some givens, and small sums
killer-medium-about = No givens; combinations and the rule of 45
killer-hard-about = Sums over several rows, columns or boxes
killer-expert-about = Longer sums, and patterns on top
killer-master-about = Chains on top of the sums
killer-extreme-about = Forcing chains on top of the sums
cage-combinations = The cage’s combinations
cage-ways = { $sum } =
cage-impossible = These digits cannot make { $sum }.

## The list of games, and backups

games = My games
games-playing = In progress
games-finished = Finished
games-none-playing = No game is in progress. When you start a new game, the one that you leave waits here.
games-none-finished = The games that you solve are kept here.
games-progress = { $count ->
    [one] { $time } played, { $count } cell to go
   *[other] { $time } played, { $count } cells to go
  }
games-won = Solved in { $time }
games-shown = Solution shown
games-on-screen = Playing now
games-more = Show more
games-unreadable = { $count ->
    [one] One saved game is damaged or comes from a newer version. It is kept, and goes into backups.
   *[other] { $count } saved games are damaged or come from a newer version. They are kept, and go into backups.
  }
backup-export = Export a backup
backup-import = Import a backup
backup-working = Reading the backup…
backup-added = { $count ->
    [0] No new games.
    [one] Added one game.
   *[other] Added { $count } games.
  }
backup-updated = { $count ->
    [one] One game gained moves.
   *[other] { $count } games gained moves.
  }
backup-unchanged = { $count ->
    [one] One game was here already.
   *[other] { $count } games were here already.
  }
backup-unreadable = { $count ->
    [one] One game in the file is damaged or comes from a newer version, and was left out.
   *[other] { $count } games in the file are damaged or come from a newer version, and were left out.
  }
backup-too-large = The file is larger than { $limit } MB, so it was not read.
backup-foreign = The file is not a Nonet backup. Nothing was changed.
backup-damaged = The backup is damaged or cut short at line { $line }. Nothing was changed.
backup-newer = The backup comes from a newer version of Nonet. Reload to get that version. Nothing was changed.
backup-partial = The stored games could not be read just now, so the backup holds only those played since the page loaded.

## Settings

settings = Settings
setting-input = Input
setting-input-cell = Cell first
setting-input-cell-about = Choose a cell, then its digit.
setting-input-digit = Digit first
setting-input-digit-about = Choose a digit, then each cell that takes it.
setting-input-stepper = Stepper
setting-input-stepper-about = Choose a cell, then step its digit up or down.
setting-checking = Show errors
setting-checking-solution = Wrong digits
setting-checking-clashes = Clashes only
setting-checking-off = Off
setting-notes = Notes
setting-notes-manual = By hand
setting-notes-automatic = Automatic
setting-tools = Corner marks and colours
setting-tools-basic = Off
setting-tools-all = On
setting-timer = Timer
setting-timer-shown = Shown
setting-timer-hidden = Hidden
setting-theme = Theme
setting-theme-system = System
setting-theme-light = Light
setting-theme-dark = Dark
setting-theme-contrast = High contrast
verbatim = { $text }
setting-language = Language
setting-language-browser = Browser’s

## Shortcuts. Each has the keys or gesture, and what it does. A bar parts keys that are drawn apart.

shortcuts = Shortcuts
shortcuts-keys = Keys
shortcuts-gestures = Touch and mouse
shortcut-move-keys = Arrows|Home|End
shortcut-move = Move
shortcut-reach-keys = Shift+Arrows|Ctrl+A
shortcut-reach = Select several cells, or all
shortcut-pick-keys = S
shortcut-pick = Pick cells one by one with Space
shortcut-digit-keys = 1–9
shortcut-digit = Enter a digit
shortcut-note-keys = Shift+1–9|Alt+1–9
shortcut-note = Enter a note
shortcut-step-keys = +|−
shortcut-step = Step the digit
shortcut-erase-keys = Backspace|0
shortcut-erase = Erase
shortcut-pens-keys = N|M|K
shortcut-pens = Notes, corner marks, colours
shortcut-fill-keys = F
shortcut-fill = Fill all notes
shortcut-undo-keys = Ctrl+Z|Ctrl+Y
shortcut-undo = Undo, redo
shortcut-hint-keys = H
shortcut-hint = Hint, its next stage, then apply it
shortcut-inference-keys = ,|.
shortcut-inference = Step through a hint
shortcut-check-keys = V|Shift+V
shortcut-check = Check; rewind to my first mistake
shortcut-bookmark-keys = G|Shift+G
shortcut-bookmark = Set a bookmark; go back to it
shortcut-read-keys = R|C|B
shortcut-read = Have a screen reader say the row, column or box
shortcut-pause-keys = P
shortcut-pause = Pause
shortcut-close-keys = Esc
shortcut-close = Close, or let go of the selection
shortcut-drag-keys = Drag|Shift+click
shortcut-drag = Select several cells
shortcut-double-keys = Double tap
shortcut-double = Fill a cell’s last candidate
shortcut-hold-keys = Hold a key
shortcut-hold = Enter a note
shortcut-cage-keys = X
shortcut-cage = Have it say the cage and its combinations

## What a screen reader hears after an action

said-sentence = { $words }.
said-entered = Entered.
said-marked-up = Marks changed.
said-erased = Erased.
said-hint-applied = Hint applied.
said-went-back = Went back.
said-undone = Undone.
said-redone = Redone.
said-unchanged = No change.
said-resumed = The game goes on.
said-bookmark = Bookmark set.
said-other-tab = Another tab changed the board.
said-cells = { $count ->
    [0] No cell is selected
    [one] One cell
   *[other] { $count } cells
  }
said-selected = { $count ->
    [0] No cell selected.
    [one] One cell selected.
   *[other] { $count } cells selected.
  }
said-picking-on = Select mode on. Each cell that you choose joins or leaves the selection.
said-picking-off = Select mode off.
said-pen-digit = Writing digits.
said-pen-note = Writing notes.
said-pen-corner = Writing corner marks.
said-pen-colour = Colouring.
said-holding = Each cell that you choose gets key { $digit }.
said-holding-eraser = Each cell that you choose is erased.
said-blank = blank
said-row = Row { $number }: { $digits }.
said-column = Column { $number }: { $digits }.
said-box = Box { $number }: { $digits }.
said-missing = { $digits ->
    [0] Nothing is missing.
   *[other] Missing: { $digits }.
  }
said-cell = row { $row } column { $column }
said-candidate = { $digit } at { $place }
said-marked = Marked: { $places }.
said-place = Place { $places }.
said-remove = Remove { $places }.
said-region = Region { $number }: { $digits }.
said-cage = Cage of { $sum }: { $places }.
said-combination = ({ $digits })
said-combinations = { $ways ->
    [0] Its digits cannot make that sum.
   *[other] It can hold { $ways }.
  }

## The end of a game

won = Solved!
won-after-solution = after seeing the solution
won-mistakes = { $count ->
    [one] Mistake
   *[other] Mistakes
  }
won-hints = { $count ->
    [one] Hint
   *[other] Hints
  }
won-another = Play another
shown = The solution
shown-about = This does not count as a win. Undo takes you back to where you were.

## Notices

notice-damaged = A saved game could not be read. It has been left as it is.
notice-newer = A game was saved by a newer version of Nonet, and has been left as it is. Reload to get that version.
notice-engine-dead = Hints and new games did not load. Check your connection, then try again.
notice-no-puzzle = No puzzle of that level was found. Please try again.
link-length = { $found ->
    [one] The puzzle is malformed: it has { $found } character instead of { $expected }.
   *[other] The puzzle is malformed: it has { $found } characters instead of { $expected }.
  }
link-symbol = The puzzle is malformed: its character { $place } is “{ $symbol }”, not a digit or a dot.
link-full = The puzzle has no empty cell, so there is nothing to play.
link-clash = The puzzle has no solution: it repeats a digit in a row, column or box.
link-unsolvable = The puzzle has no solution. One of its digits may be mistyped.
link-ambiguous = The puzzle has more than one solution. One of its digits may be missing.
notice-attribute = “{ $value }” is not a value for { $attribute }. Use { $choices }.
link-progress = The link’s digits or notes are damaged or cut short.
link-rules = The link’s rules are damaged or cut short.
link-newer = The link comes from a newer version of Nonet. Reload to get that version.
link-too-hard = Nonet gave up on checking that this puzzle has one solution, so it cannot be played here.

## Around a hint

hint-look = Where to look
hint-more = More
hint-why = Why?
hint-stage = { $stage } of 3
hint-searching = Looking for a step
hint-trying = Trying: { $technique }
hint-cancel = Cancel
hint-step-through = Step through
hint-previous = Previous inference
hint-next = Next inference
hint-inference = Step { $number } of { $count }
hint-close = Close the hint
hint-place-action = { $count ->
    [one] Place the { $digit }
   *[other] Place the digits
  }
hint-remove-action = { $count ->
    [one] Remove the { $digit }
   *[other] Remove them
  }
hint-wrong = { $count ->
    [one] A wrong digit
   *[other] Wrong digits
  }
hint-wrong-why = { $count ->
    [one] The <remove>circled { $digit }</remove> is wrong: the puzzle cannot be finished with it there. Take it out before you go on.
   *[other] The <remove>{ $count } circled digits</remove> are wrong: the puzzle cannot be finished with any of them there. Take them out before you go on.
  }
hint-wrong-action = { $count ->
    [one] Erase the { $digit }
   *[other] Erase them
  }
hint-struck = A missing note
hint-struck-why = You took the <cause>{ $digit }</cause> out of the notes of the <area>shaded cell</area>, but nothing rules it out there.
hint-struck-action = Put the { $digit } back

## Hints: places and names

# These phrases stand inside sentences, never at the start.
cell-in-words = row { $row }, column { $column }
cell-in-short = r{ $row }c{ $column }
cell-in-list = (row { $row }, column { $column })
candidate-in-cell = { $digit } at { $cell }
house-row = row { $number }
house-column = column { $number }
house-box-top-left = the top-left box
house-box-top = the top-middle box
house-box-top-right = the top-right box
house-box-left = the middle-left box
house-box-centre = the centre box
house-box-right = the middle-right box
house-box-bottom-left = the bottom-left box
house-box-bottom = the bottom-middle box
house-box-bottom-right = the bottom-right box
house-region = region { $number }
house-falling-diagonal = the falling diagonal
house-rising-diagonal = the rising diagonal
house-extra = extra region { $number }
any-cage = a cage
any-diagonal = a diagonal
any-extra = an extra region
houses-rows = rows { $numbers }
houses-columns = columns { $numbers }
# One of those $numbers, for a language that needs an ordinal there.
houses-number = { $number }

technique-full-house = Last cell
technique-hidden-single-box = Hidden single
technique-hidden-single-line = Hidden single
technique-naked-single = Naked single
technique-pointing = Pointing
technique-claiming = Claiming
technique-locked-pair = Locked pair
technique-naked-pair = Naked pair
technique-hidden-pair = Hidden pair
technique-locked-triple = Locked triple
technique-naked-triple = Naked triple
technique-hidden-triple = Hidden triple
technique-naked-quad = Naked quad
technique-hidden-quad = Hidden quad
technique-x-wing = X-Wing
technique-swordfish = Swordfish
technique-jellyfish = Jellyfish
technique-skyscraper = Skyscraper
technique-two-string-kite = Two-string kite
technique-turbot-fish = Turbot fish
technique-empty-rectangle = Empty rectangle
technique-xy-wing = XY-Wing
technique-xyz-wing = XYZ-Wing
technique-direct-pointing = Direct pointing
technique-direct-claiming = Direct claiming
technique-direct-hidden-pair = Direct hidden pair
technique-direct-hidden-triple = Direct hidden triple
technique-unique-rectangle-1 = Unique rectangle 1
technique-bug-plus-1 = BUG+1
technique-finned-x-wing = Finned X-Wing
technique-sashimi-x-wing = Sashimi X-Wing
technique-w-wing = W-Wing
technique-unique-rectangle-2 = Unique rectangle 2
technique-unique-rectangle-4 = Unique rectangle 4
technique-hidden-rectangle = Hidden rectangle
technique-unique-rectangle-3 = Unique rectangle 3
technique-unique-rectangle-5 = Unique rectangle 5
technique-unique-rectangle-6 = Unique rectangle 6
technique-avoidable-rectangle-1 = Avoidable rectangle 1
technique-avoidable-rectangle-2 = Avoidable rectangle 2
technique-colour-trap = Colour trap
technique-colour-wrap = Colour wrap
technique-finned-swordfish = Finned Swordfish
technique-sashimi-swordfish = Sashimi Swordfish
technique-wxyz-wing = WXYZ-Wing
technique-unique-loop = Unique loop
technique-finned-jellyfish = Finned Jellyfish
technique-sashimi-jellyfish = Sashimi Jellyfish
technique-multi-colours-1 = Multi-colours 1
technique-multi-colours-2 = Multi-colours 2
technique-medusa = 3D Medusa
technique-vwxyz-wing = VWXYZ-Wing
technique-uvwxyz-wing = UVWXYZ-Wing
technique-remote-pair = Remote pair
technique-x-chain = X-chain
technique-xy-chain = XY-chain
technique-sue-de-coq = Sue de Coq
technique-continuous-loop = Continuous loop
technique-aic = Alternating chain
technique-discontinuous-loop = Discontinuous loop
technique-als-xz = ALS-XZ
technique-grouped-continuous-loop = Grouped loop
technique-grouped-aic = Grouped chain
technique-grouped-discontinuous-loop = Grouped broken loop
technique-als-xy-wing = ALS-XY-Wing
technique-als-chain = ALS chain
technique-death-blossom = Death Blossom
technique-digit-forcing-chain = Digit forcing chain
technique-nishio = Nishio
technique-cell-forcing-chain = Cell forcing chain
technique-house-forcing-chain = House forcing chain
technique-dynamic-net = Forcing net
technique-dynamic-net-plus = Forcing net with patterns
technique-nested-net = Nested forcing net
technique-case-analysis = Case analysis
technique-dual-two-string-kite = Dual kite
technique-dual-empty-rectangle = Dual empty rectangle
technique-franken-swordfish = Franken Swordfish
technique-franken-jellyfish = Franken Jellyfish
technique-finned-franken-x-wing = Finned Franken X-Wing
technique-finned-franken-swordfish = Finned Franken Swordfish
technique-finned-franken-jellyfish = Finned Franken Jellyfish
technique-finned-mutant-x-wing = Finned mutant X-Wing
technique-finned-mutant-jellyfish = Finned mutant Jellyfish
technique-finned-mutant-squirmbag = Finned mutant Squirmbag
technique-finned-mutant-whale = Finned mutant Whale
technique-template-set = Template placement
technique-template-delete = Template elimination
technique-three-strong-links = Three strong links
technique-four-strong-links = Four strong links
technique-bug = BUG
technique-aligned-pair-exclusion = Aligned pair exclusion
technique-cage-last-cell = Last cell of a cage
technique-cage-combinations = Cage combinations
technique-innie = Innie
technique-outie = Outie
technique-cage-fit = Cage fit
technique-cage-digit = Required digit
technique-wide-innie-outie = Wide innie or outie
technique-cage-claim = Caged digit
technique-innie-outie-sum = Innie or outie sum
technique-large-innie-outie-sum = Large innie or outie sum
technique-leftovers = Law of leftovers

## Hints: sentences that several techniques share

# The first two stages of a hint have room for 70 characters, and the third for 230.
hint-look-house = Look at <area>{ $house }</area>.
hint-look-digit = Look at the <area>cells where the { $digit } can still go</area>.
hint-one-of-outlined = { $removed ->
    [one] So one of the <cause>outlined cells</cause> is { $digit }, and the
      <remove>crossed-out { $digit }</remove> would clash with it.
   *[other] So one of the <cause>outlined cells</cause> is { $digit }, and the
      <remove>crossed-out { $digit }s</remove> would clash with it.
  }

## Hints: singles

hint-full-house = Only one cell is empty there. Which digit is missing?
hint-full-house-why = Every digit but the { $digit } is already in <area>{ $house }</area>, so the
  <place>{ $digit }</place> goes in its last empty cell: { $cell }.

hint-single-further-rule = No digit repeats in <extra>{ $kinds }</extra>.

hint-hidden-single = Find the only place for the { $digit } in <area>{ $house }</area>.
hint-hidden-single-missing = There is no { $digit } in <area>{ $house }</area> yet.
hint-hidden-single-last = It has only one empty cell, so the <place>{ $digit }</place> goes there: { $cell }.
hint-hidden-single-seen = { $circled ->
    [one] The <cause>circled { $digit }</cause> rules out every empty cell in it but one, so the
      <place>{ $digit }</place> goes there: { $cell }.
   *[other] The <cause>circled { $digit }s</cause> rule out every empty cell in it but one, so the
      <place>{ $digit }</place> goes there: { $cell }.
  }
hint-hidden-single-earlier = Earlier steps ruled out every empty cell in it but one, so the
  <place>{ $digit }</place> goes there: { $cell }.
hint-hidden-single-seen-and-earlier = { $circled ->
    [one] The <cause>circled { $digit }</cause> and earlier steps together rule out every empty cell in it
      but one, so the <place>{ $digit }</place> goes there: { $cell }.
   *[other] The <cause>circled { $digit }s</cause> and earlier steps together rule out every empty cell in it
      but one, so the <place>{ $digit }</place> goes there: { $cell }.
  }

hint-naked-single = Only one digit fits in the <partner>outlined cell</partner>. Which one?
hint-naked-single-seen = { $seen ->
    [one] The <cause>circled digit</cause> rules out { $seen } for the <partner>outlined cell</partner>.
   *[other] The <cause>circled digits</cause> rule out { $seen } for the <partner>outlined cell</partner>.
  }
hint-naked-single-earlier = Earlier steps ruled out { $earlier } for that cell.
hint-naked-single-left = That leaves only the <place>{ $digit }</place> for { $cell }.

## Hints: pointing and claiming

hint-confined = See how the places for the { $digit } line up in <area>{ $base }</area>.
hint-confined-places = In <area>{ $base }</area>, the { $digit } fits only in the <cause>marked cells</cause>,
  and they all lie in <partner>{ $cover }</partner>.
hint-confined-why = One of them must be the { $digit }, so <remove>no other cell</remove> in
  <partner>{ $cover }</partner> can be.

## Hints: pairs, triples and quads

hint-naked-subset = { $size ->
    [2] Find two cells there that can take only the same two digits.
    [3] Find three cells there with only three digits between them.
   *[other] Find four cells there with only four digits between them.
  }
hint-naked-subset-cells = { $size ->
    [2] The <cause>two outlined cells</cause> can only be { $options }, so they use up both digits.
    [3] The <cause>three outlined cells</cause> can only be { $options }, so they use up all three digits.
   *[other] The <cause>four outlined cells</cause> can only be { $options }, so they use up all four digits.
  }
hint-naked-subset-why = That <remove>rules out { $removed }</remove> in the rest of <area>{ $houses }</area>.

hint-hidden-subset = { $size ->
    [2] Find two digits that fit only in the same two cells there.
    [3] Find three digits with only three cells between them there.
   *[other] Find four digits with only four cells between them there.
  }
hint-hidden-subset-places = { $size ->
    [2] In <area>{ $house }</area>, the digits { $digits } fit only in the <cause>two outlined cells</cause>.
    [3] In <area>{ $house }</area>, the digits { $digits } fit only in the <cause>three outlined cells</cause>.
   *[other] In <area>{ $house }</area>, the digits { $digits } fit only in the <cause>four outlined cells</cause>.
  }
hint-hidden-subset-why = They need one cell each, which <remove>rules out { $removed }</remove> in those cells.

## Hints: patterns that lead straight to a single

hint-direct-confined = In <area>{ $base }</area>, the { $digit } fits only in the <partner>outlined cells</partner>,
  all in { $cover }.
hint-direct-confined-single = That keeps it out of the rest of { $cover }, which leaves the <place>{ $digit }</place>
  one place in <area>{ $house }</area>: { $cell }.
hint-direct-subset = In <area>{ $house }</area>, the digits { $digits } fit only in the
  <partner>outlined cells</partner>.
hint-direct-subset-single = They use up those cells, which leaves the <place>{ $digit }</place> one place: { $cell }.
hint-direct-seen = The other cells are ruled out by <cause>what is circled</cause>.
hint-direct-earlier = The other cells are filled, or ruled out by placed digits or earlier steps.

## Hints: a step written out with no picture

transcript-name = { $name }.
transcript-place = Place { $items }.
transcript-remove = Remove { $items }.
transcript-circled = Circled: { $items }.
transcript-outlined = Outlined: { $items }.
transcript-marked = Marked: { $items }.

## Hints: cages

hint-look-cage = Look at the <area>outlined cage</area>.
hint-cage-last-cell = Only one cell of the <area>cage</area> is empty. What completes its sum?
hint-cage-last-cell-why = { $circled ->
    [0] The <area>outlined cage</area> adds up to { $sum } and has just one cell, so the <place>{ $digit }</place>
      goes there: { $cell }.
   *[other] The <area>outlined cage</area> adds up to { $sum }. Take away <cause>what is circled</cause>, and its last
      cell is <place>{ $working }</place>: { $cell }.
  }
hint-cage-needs = { $circled ->
    [0] The <area>outlined cage</area> adds up to { $sum }.
   *[other] The empty cells of the <area>outlined cage</area> add up to { $working }.
  }
hint-cage-combinations = Which different digits can make up the <area>cage</area>'s sum?
hint-cage-combinations-are = { $combinations ->
    [0] List the ways to make that with no digit twice in the cage.
   *[other] With no digit twice in the cage, that can only be { $combinations }.
  }
hint-cage-combinations-why = That <remove>rules out { $removed }</remove> there.
hint-cage-fit = Which ways to make the <area>cage</area>'s sum fit its candidates?
# $combinations is empty where there are too many to list.
hint-sum-fitting = { $combinations ->
    [0] Try each way to make that from the candidates.
   *[other] The candidates allow only { $combinations }.
  }
hint-sum-unused = <remove>What is crossed out</remove> never fits.
hint-cage-digit = Find a digit that the <area>cage</area> can't do without.
hint-cage-digit-why = That always takes the { $digit }, so it is in a <cause>marked cell</cause>, and in
  <remove>none that sees them all</remove>.
hint-cage-claim = Find a digit that the <partner>house</partner> can get only from the <area>cage</area>.
hint-cage-claim-places = In <partner>{ $house }</partner>, the { $digit } fits only in the <area>outlined cage</area>.
hint-cage-claim-fitting = { $combinations ->
    [0] Try each way to make its { $sum } with the { $digit } there.
   *[other] With the { $digit } there, its empty cells can only be { $combinations }.
  }

## Hints: innies and outies

hint-look-area = Look at the <area>shaded area</area> as a whole.
hint-innie = Add up <partner>what is shaded</partner>. How much does the <area>outline</area> still need?
hint-outie = Add up <partner>what is shaded</partner>. How much sticks out of the <area>outline</area>?
hint-overhang-houses = The digits of <area>{ $houses }</area> add up to { $whole }.
hint-overhang-area = The <area>outlined area</area> adds up to { $whole }.
hint-overhang-cages = { $cages ->
    [one] The <partner>shaded cage</partner> makes { $sum }.
   *[other] The <partner>shaded cages</partner> make { $sum }.
  }
hint-innie-why = { $circled ->
    [0] So the cell left over is <place>{ $working }</place>: { $cell }.
   *[other] Allowing for <cause>what is circled</cause>, the cell left over is <place>{ $working }</place>: { $cell }.
  }
hint-outie-why = { $circled ->
    [0] So the cell that sticks out is <place>{ $working }</place>: { $cell }.
   *[other] Allowing for <cause>what is circled</cause>, the cell that sticks out is <place>{ $working }</place>:
      { $cell }.
  }
hint-innies-why = { $circled ->
    [0] So the cells left over make { $working }.
   *[other] With <cause>what is circled</cause>, those left over make { $working }.
  }
hint-outies-why = { $circled ->
    [0] So the cells that stick out make { $working }.
   *[other] With <cause>what is circled</cause>, those outside make { $working }.
  }

## Hints: leftovers

hint-look-lines = Look at <area>{ $lines }</area>.
hint-leftovers = Compare the cells that are only <area>shaded</area> with those only <partner>outlined</partner>.
hint-leftovers-match = { $count ->
    [one] The <partner>outlined region</partner> holds the same digits as <area>{ $lines }</area>, so the cells that
      they don't share must match.
   *[other] The <partner>{ $count } outlined regions</partner> hold the same digits as <area>{ $lines }</area>, so the
      cells that they don't share must match.
  }
hint-leftovers-lines = No <cause>cell that is only outlined</cause> can be { $removed }, so
  <remove>none that is only shaded</remove> can.
hint-leftovers-regions = No <cause>cell that is only shaded</cause> can be { $removed }, so
  <remove>none that is only outlined</remove> can.

## Hints: fish

hint-fish = Compare the places for the { $digit } in <area>{ $base }</area>.
hint-fish-places = In <area>{ $base }</area>, the { $digit } fits only in the <cause>marked cells</cause>,
  which all lie in <partner>{ $cover }</partner>.
hint-fish-why = { $size ->
    [2] The two shaded lines need one { $digit } each, which uses up both outlined lines:
      <remove>no other { $digit }</remove> fits in those.
    [3] The three shaded lines need one { $digit } each, which uses up all three outlined lines:
      <remove>no other { $digit }</remove> fits in those.
   *[other] The four shaded lines need one { $digit } each, which uses up all four outlined lines:
      <remove>no other { $digit }</remove> fits in those.
  }

## Hints: two links on one digit

hint-two-links = Each <area>shaded area</area> has two places for the { $digit }. How do they connect?
hint-two-links-places = In <area>{ $first }</area> and in <area>{ $second }</area>, the { $digit } must be at one
  end of the solid line.
hint-two-links-grouped = { $jigsaw ->
    [1] In the <area>shaded region</area>, the { $digit } keeps to one row and one column.
   *[other] In the <area>shaded box</area>, the { $digit } keeps to one row and one column.
  }
hint-two-links-grouped-places = In <area>{ $first }</area> and in <area>{ $second }</area>, the { $digit } must be
  in a cell at one end of the solid line.
hint-two-links-why = It can't be at both ends of the <partner>dashed line</partner>.

## Hints: wings

hint-wing = Try each digit of the <area>shaded cell</area>. What does it force nearby?
hint-wing-pivot = The <area>shaded cell</area> is { $options }.
hint-wing-branch = If it is <partner>{ $shared }</partner>, that leaves only { $digit } in { $cell }.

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

## Hints: dual kites and empty rectangles

hint-dual-kite = { $jigsaw ->
    [1] Two kites start from the same <partner>two cells</partner> of a region.
   *[other] Two kites start from the same <partner>two cells</partner> of a box.
  }
hint-dual-rectangle = { $jigsaw ->
    [1] Two empty rectangles turn on the same <area>shaded region</area>.
   *[other] Two empty rectangles turn on the same <area>shaded box</area>.
  }
hint-dual-why = { $digits ->
    [one] Each puts the { $digits } in one of its <cause>outlined ends</cause>, and so rules out a
      <remove>crossed-out { $digits }</remove> of its own.
   *[other] They are on { $digits }. Each puts its digit in one of its <cause>outlined ends</cause>, and so rules out a
      <remove>crossed-out note</remove> of its own.
  }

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
hint-net-sum = With { $digit } in { $cell }, the <area>shaded cage</area> can no longer add up to { $sum }, so
  <partner>{ $cell } is not { $digit }</partner>.
hint-net-emptied-cell = Now no digit is left for <area>{ $cell }</area>, which is impossible.
hint-net-emptied-house = Now the { $digit } has no place left in <area>{ $house }</area>, which is impossible.
hint-net-end-is = So the first supposition is wrong: <place>{ $cell } is { $digit }</place>.
hint-net-end-is-not = So the first supposition is wrong: <remove>{ $cell } is not { $digit }</remove>.
hint-net-back-is = So the latest supposition fails. Going back to just before it, <cause>{ $cell } is { $digit }</cause>.
hint-net-back-is-not = So the latest supposition fails. Going back to just before it,
  <partner>{ $cell } is not { $digit }</partner>.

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

## Hints: unique rectangles, loops and BUGs

hint-deadly-look = Look at the <area>shaded cells</area> together.
hint-deadly = What if the <area>shaded cells</area> held nothing but { $digits }?
hint-deadly-danger = If the <area>shaded cells</area> held only { $digits }, those could swap, giving two solutions.
hint-deadly-danger-placed = No <area>shaded cell</area> is a given. If they held only { $digits }, those could swap,
  giving two solutions.
hint-grave-look = Count the candidates in each empty cell.
hint-grave = Only what is <area>shaded</area> has over two candidates. What if it had two?
hint-grave-danger = But for the <extra>marked extras</extra>, all candidates pair up in every cell and area, giving two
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
hint-colours-premise-houses = Each solid line joins the only two { $digit }s of a house, so either every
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

## Reading puzzles

read-at = Line { $line }: { $fault }.
read-no-puzzle = There is no puzzle here. Give a line of 81 cells, or 9 rows of 9.
read-too-large = The file is too large: the limit is { $limit } MB.
read-too-many = The file has too many puzzles: the limit is 100,000.
read-row-length = { $found ->
    [one] row { $row } has { $found } cell, not 9
   *[other] row { $row } has { $found } cells, not 9
  }
read-row-symbol = row { $row } has “{ $symbol }”, which is neither a digit nor a blank
read-row-count = { $found ->
    [one] the grid has { $found } row, not 9
   *[other] the grid has { $found } rows, not 9
  }
read-line-length = { $found ->
    [one] the puzzle has { $found } cell, not 81
   *[other] the puzzle has { $found } cells, not 81
  }
read-line-symbol = cell { $cell } is “{ $symbol }”, which is neither a digit nor a blank
read-doubtful = the puzzle has { $cells } cells, not 81, and as a { $size }×{ $size } puzzle it does not have exactly one solution
read-not-small = a { $size }×{ $size } puzzle needs { $size } rows of { $size } cells or a line of { $cells }, with digits up to { $size }
read-only-solution = the row has a full grid, but no puzzle beside it
read-several = there are several puzzles; give each its own line
read-not-a-puzzle = this is not a puzzle; start a comment with #
read-unsupported = this kind of { $form } data is not supported
read-unknown-link = short links and links to unknown sites are not supported
read-progress = the saved progress does not fit the puzzle above it
read-damaged = the puzzle’s data is damaged or cut short
read-unpacks-too-large = the link unpacks to more than any puzzle needs
read-line-too-long = the line is too long
read-too-many-rows = too many rows follow each other; put an empty line between grids
read-rule = the puzzle has { $rule }, which Nonet cannot import from this format
read-rule-size = a size of { $size }×{ $size }
read-rule-regions = irregular or extra regions
read-rule-diagonals = diagonals
read-rule-cages = killer cages
read-rule-uneven-regions = regions of the wrong size
read-rule-cage-without-sum = a cage with no sum
read-rule-cage-sum = a cage whose sum no different digits make
read-rule-overlapping-cages = cages that overlap
read-rule-thermometers = thermometers
read-rule-anti-knight = the anti-knight rule
read-rule-anti-king = the anti-king rule
read-rule-drawings = drawings or shading
read-rule-written = written rules of its own
read-rule-other = the rule “{ $name }”

## Studio: everything from here on loads with the screens beside the game

place-close = Back to the game
place-unknown = No such page
place-unknown-about = This address names no screen of Nonet. Your game is still here.
level = Level
copy = Copy
copy-done = Copied.
copy-failed = The browser would not copy it. Select the text and copy it yourself.
place-back = Back
page-previous = Previous page
page-next = Next page
copy-text = Copy the text

## The solver

solver-blank = Blank
solver-empty = Bring a puzzle
solver-empty-about = Type its givens row by row, or paste it, or open or drop a file.
solver-text = Paste a puzzle or a link
solver-file = Open a file
solver-file-failed = The browser could not read that file.
solver-clear = Clear
solver-none = No solution
solver-culprits = The <remove>{ $count } circled givens</remove> cannot all be right.
solver-corrections = One change would give a proper puzzle:
solver-no-correction = No change to a single cell gives a proper puzzle, so check them against the original.
solver-change = Row { $row }, column { $column }: make it { $digit }
solver-erase = Row { $row }, column { $column }: erase it
solver-several = { $number } solutions
solver-countless = More than { $number } solutions
solver-open = They differ in the <area>{ $count } shaded cells</area>. A given may be missing.
solver-all-open = They leave every empty cell open.
solver-first = Show the first solution
solver-complete = Add givens to make it unique
solver-added = { $count ->
    [one] The <cause>circled given</cause> was added.
   *[other] The <cause>{ $count } circled givens</cause> were added.
  }
solver-one = One solution
solver-grade = { $level }, rated { $rating }
solver-play = Play
solver-solution = Show solution
solver-list = { $number } puzzles
solver-entry = Puzzle { $number }
solver-givens = { $count ->
    [one] One given
   *[other] { $count } givens
  }
solver-jump = Go to puzzle number
solver-more-faults = { $count ->
    [one] One more puzzle cannot be read.
   *[other] { $count } more puzzles cannot be read.
  }
walk = Walk through
walk-back = Previous step
walk-next = Next step
walk-from-givens = The play that came with this puzzle has a mistake, so the path starts from the givens.
walk-all = All steps here
walk-all-done = That is every step that Nonet knows.
walk-is = { $cell } = { $digit }
walk-is-not = { $cell } ≠ { $digit }
export = As text
export-text = The puzzle as text
export-save = Save as a file
format-line = Line
format-grid = Grid
format-candidates = Candidates
format-sdk = .sdk
format-hodoku = HoDoKu
format-link = Link

## The course

learn-progress = { $done } of { $count } lessons
learn-next = Next: { $lesson }
learn-done = Done
learn-read = Read
learn-practised = Practised
learn-why = Why it holds
learn-spot = How to spot it
title-hidden-single-box = Hidden single in a box
title-hidden-single-line = Hidden single in a line
intro-row = Every <area>row</area> holds each digit from 1 to 9 exactly once. Which is missing from this one?
intro-column = So does every <area>column</area>. Which digit is missing here?
intro-box = So does every <area>box</area> of nine cells. Which digit is missing?
intro-together = A cell is in a row, a column and a box at once. Which digit is in none of <area>this cell’s three</area>?
intro-wrong = There is <remove>a { $digit } there already</remove>. Try another.
intro-right = Yes, the <place>{ $digit }</place>.
intro-done = Yes, the <place>{ $digit }</place>. Those are all the rules: fill the grid this way. You never need to guess, and Hint always shows a next step.
intro-next = Next
intro-play = Play a beginner game
intro-lesson = First lesson
practise = Practise
practice = Practice: { $technique }
practice-place = Find a digit that this technique places: { $technique }. Choose the cell, then the digit.
practice-remove = Find a candidate that this technique removes: { $technique }. Choose the cell, then the digit.
practice-right = That is right.
practice-show = Show me
practice-another = Another
practice-stand-in = Here an easier technique would also make progress.
order = Puzzle to order
order-kind = A whole game that
order-needing = Needs one technique
order-only = Needs only those I tick
order-make = Make the puzzle
order-needing-it = Play a puzzle that needs it
order-unchosen = Choose a technique first.
order-none = No such puzzle was found. Try again, or choose other techniques.

## Daily puzzles, statistics and the review

daily-streak = { $count ->
    [0] No streak yet
   *[other] { $count }-day streak
  }
daily-day-solved = { $date }, solved
daily-earlier = Previous month
daily-later = Next month
stats-none = Play a game, and your figures will appear here.
stats-about = With help means a hint, a revealed cell, a restart, or a puzzle that was partly or once solved. A game whose solution was shown is not a win.
stats-games = { $count ->
    [one] One game
   *[other] { $count } games
  }
stats-wins = Wins
stats-best = Best
stats-median = Median
stats-unassisted = Unaided
stats-assisted = With help
stats-trend = Your last { $count } wins, from { $first } to { $last }
review-missing = No finished game with this address is stored in this browser.
review-replay = Replay
review-at = { $time }, move { $number } of { $count }
review-at-mistake = { $time }, move { $number } of { $count }: a mistake
review-at-hint = { $time }, move { $number } of { $count }: a hint
review-mistakes = { $count ->
    [0] no mistakes
    [one] 1 mistake
   *[other] { $count } mistakes
  }
review-hints = { $count ->
    [0] no hints
    [one] 1 hint
   *[other] { $count } hints
  }
review-pauses = Longest pauses
review-pause = { $length } long, at { $time }
review-easiest = Easiest step: { $technique }
result-share = Share your result
result-game = Nonet Sudoku
result-daily = Nonet daily, { $date }
result = { $name } · { $level } · { $time }, { $mistakes }, { $hints }

## Sharing

share-subject = Link to
share-puzzle = The puzzle
share-position = My position
share-puzzle-about = The link opens this puzzle from the start.
share-position-about = The link opens this puzzle with your digits and notes.
share-link = Link
share-code = QR code of the link
share-invitation = Try this Sudoku.
share-failed = The browser would not share it. Copy it instead.

## Printing

print-source = What to print
print-current = This puzzle
print-booklet = A booklet
print-count = Puzzles, up to { $most }
print-bad-count = Enter a number of puzzles from 1 to { $most }.
print-levels = Levels
print-per-page = On each page
print-paper = Paper
print-a4 = A4
print-letter = Letter
print-extras = Include
print-solutions = Solutions
print-codes = QR codes
print-again = Other puzzles
print-making = Making puzzles…
print-ready = { $pages ->
    [one] One page is ready.
   *[other] { $pages } pages are ready.
  }
print-unfinished = The puzzles are not ready yet. Print again when they are.
print-preview = The first page
print-puzzle-number = Puzzle { $number }
print-solution = Solution
print-solution-number = Solution { $number }
print-footer = Nonet · Page { $page } of { $pages }

## Practice answers

practice-filled = That cell is already filled. Choose an empty one.
practice-clash = The <cause>circled { $digit }</cause> is in <area>{ $house }</area>, so { $cell } cannot be { $digit }.
practice-clash-seen = The <cause>circled { $digit }</cause> rules out a { $digit } in { $cell }.
practice-gone = The { $digit } has already been ruled out of { $cell }.
practice-not-a-candidate = There is nothing to remove there.
practice-not-the-answer = No digit clashes with it yet, but { $digit } is not the answer in { $cell }.
practice-is-the-answer = The <cause>{ $digit }</cause> is the answer in { $cell }, so no sound step can remove it.
practice-true = That is true.
practice-unshown = The technique that you are practising does not show it here.
practice-shown-by = The easiest one that does is: { $technique }.
practice-shown-in-line = It is the only place in a line. Look for a digit with only one place in a box.

## Embedding

embed-puzzle = Puzzle
embed-fresh = New for each visitor
embed-this = The one I am playing
embed-page-language = The page’s
embed-controls = Controls
embed-controls-full = Full
embed-controls-minimal = Minimal
embed-about = Paste this into your page. It loads Nonet from this site, which must allow that (CORS). Or copy Nonet’s folder to your own site, and change the address.
embed-snippet = HTML for your page

## Lessons

# A course in the order of the teaching ladder: a term is explained in the first lesson that needs it.
lesson-full-house-idea = Sudoku has one rule: every row, column and box must hold each digit exactly once. Rows, columns
  and boxes are all called houses, and when a house has one empty cell left, its missing digit goes there.
lesson-full-house-why = The house needs that digit somewhere, and every other cell is taken. There is nothing to guess.
lesson-full-house-spot = Look for a house that is nearly full, and count up through the digits until one is missing.
  Check again each time you place a digit.

lesson-hidden-single-box-idea = When a digit has only one possible place in a box, it goes there, even if other digits
  would fit that cell too.
lesson-hidden-single-box-why = A digit can't repeat in a row or column, so each copy on the board blocks its whole row
  and column. The box still needs the digit, and just one of its empty cells is not blocked.
lesson-hidden-single-box-spot = Pick a digit that appears often. Run your eye along the rows and columns that hold it,
  into each box that lacks it.

lesson-hidden-single-line-idea = The same idea works in a line, which means a row or a column. When a digit has only one
  possible place in a line, it goes there.
lesson-hidden-single-line-why = The line must hold the digit somewhere. Each of its other empty cells already has that
  digit in its box or in the line that crosses it, so only one cell can take it.
lesson-hidden-single-line-spot = Choose a line with few empty cells and work out which digits it lacks. Try each of
  those against every gap.

lesson-naked-single-idea = The digits that could still go in a cell are its candidates. When a cell has just one
  candidate, that is its digit.
lesson-naked-single-why = Two cells see each other when they share a house, and then they can't hold the same digit. If
  a cell sees every digit but one, only that one can fill it.
lesson-naked-single-spot = Try cells where a crowded row, column and box meet. Count through the digits, dropping each
  one that the cell sees.

lesson-direct-pointing-idea = When a digit's places in a box all lie in one line, they point along it, blocking the rest
  of it just as a placed digit would. Here that leaves a hidden single in another box.
lesson-direct-pointing-why = You don't know which of those cells gets the digit, but one of them must. Whichever it is,
  the line has its copy, and can't take another in the next box.
lesson-direct-pointing-spot = When scanning leaves two or three places in a row or column of a box, carry on scanning
  along that line.

lesson-direct-claiming-idea = When a digit's places in a line all lie in one box, the line claims that box's copy of the
  digit. Here that leaves a hidden single in a parallel line.
lesson-direct-claiming-why = The line has to get its digit inside that box, and the box can hold only one. So other
  lines through the box must find theirs outside it.
lesson-direct-claiming-spot = When a line's places for a digit all fall in one box, check the other two lines that run
  the same way through that box.

lesson-direct-hidden-pair-idea = When two digits fit only in the same two cells of a house, they reserve those cells.
  Here that leaves a third digit with just one place in the house.
lesson-direct-hidden-pair-why = The two digits need a cell each, so they fill both, in one order or the other. Any other
  digit has to go elsewhere.
lesson-direct-hidden-pair-spot = Watch for two digits that block the same cells of a box. Treat the two cells left to
  them as full, and scan the box for its other digits.

lesson-pointing-idea = When a digit's places in a box all lie in one line, remove it from the rest of that line. This
  may place nothing yet, so keep track with notes: small digits that list each cell's candidates.
lesson-pointing-why = The box must have the digit, and wherever it goes, it lands in that line. A second copy further
  along would repeat it.
lesson-pointing-spot = Fill in your notes, then take one digit at a time. Look for a box where its notes all sit in one
  row or column.

lesson-claiming-idea = When a digit's places in a line all lie in one box, remove it from the rest of that box. This is
  pointing the other way round.
lesson-claiming-why = The line must have the digit, and can only get it inside that box. That uses up the box's one
  copy, so none is left for its other cells.
lesson-claiming-spot = Follow one digit along each row and column. If its notes there stay within a single box, look for
  more of them in that box to remove.

lesson-locked-pair-idea = Two cells that share both a box and a line have only the same two candidates. Remove those two
  digits from the rest of the box and the rest of the line.
lesson-locked-pair-why = The cells see each other, so one takes each digit. Whichever way round they go, the box and the
  line both have their copies.
lesson-locked-pair-spot = Look for two matching cells with two notes each, in one row or column of a box. Remember to
  clear both houses.

lesson-naked-pair-idea = Two cells of a house have only the same two candidates. Remove those digits from the other
  cells of that house. Unlike a locked pair, this one clears just one house.
lesson-naked-pair-why = If another cell of the house took either digit, both cells of the pair would be left with the
  other one, and they can't both have it.
lesson-naked-pair-spot = Whenever a cell has just two notes, look along its row, down its column and around its box for
  a twin.

lesson-hidden-pair-idea = Two digits fit only in the same two cells of a house. Remove every other candidate from those
  two cells.
lesson-hidden-pair-why = The house needs both digits, and has just two cells for them. If anything else took one of
  those cells, one of the two digits would have nowhere to go.
lesson-hidden-pair-spot = Other notes hide the pair, so count places instead of reading cells. Find the digits that
  appear only twice in a house, and see whether two of them share their cells.

lesson-direct-hidden-triple-idea = Three digits fit only within the same three cells of a house, and so reserve them.
  Here that leaves a fourth digit with just one place, and you need no notes to see it.
lesson-direct-hidden-triple-why = Three digits need three cells, so they fill them all, whatever the order. The fourth
  digit is pushed out into the one place it has left.
lesson-direct-hidden-triple-spot = Look for three digits already placed in one line, and follow it into a box that lacks
  them. They all block the same cells there, so count what remains.

lesson-locked-triple-idea = Three cells that share a box and a line have only three candidates between them. Remove
  those digits from the rest of the box and the rest of the line.
lesson-locked-triple-why = The three cells need three different digits, and have only three to choose from. So all three
  are used there, for both houses at once.
lesson-locked-triple-spot = Check wherever a line crosses a box in three empty cells, and count the different notes. A
  cell need not have all three.

lesson-naked-triple-idea = Three cells of a house have only three candidates between them. Remove those digits from the
  other cells of the house.
lesson-naked-triple-why = If another cell took one of those digits, the three cells would have just two left to share,
  and one would stay empty.
lesson-naked-triple-spot = Look at the cells of a house with two or three notes. They need not match: three cells with
  two notes each can make a triple, as long as only three digits appear in all.

lesson-hidden-triple-idea = Three digits fit only within the same three cells of a house. Remove every other candidate
  from those cells.
lesson-hidden-triple-why = Each of the three digits needs a cell of its own. Give one of those cells to anything else,
  and three digits are left with two cells.
lesson-hidden-triple-spot = List the digits that have two or three places in a house, and look for three that keep to
  the same three cells. A digit need not appear in all of them.

lesson-x-wing-idea = In two rows, a digit fits only in the same two columns. Remove it from the rest of those columns.
  This is the smallest fish, and like every fish it also works with rows and columns swapped.
lesson-x-wing-why = Each row needs the digit, and they can't both use one column. So they take opposite corners of the
  rectangle, and both columns get their copy.
lesson-x-wing-spot = Take one digit and find the rows where it has exactly two places. Look for two that line up, then
  try columns.

lesson-skyscraper-idea = A digit's only two places in a house form a strong link: if one is false (not that digit), the
  other is true. Take two in parallel lines, with one end of each lined up as a base. Cells that see both other ends,
  the tops, lose the digit.
lesson-skyscraper-why = The base cells see each other, so they can't both be true: that is a weak link. One is false,
  which makes its top true.
lesson-skyscraper-spot = Look for an X-Wing with one corner slid out of line.

lesson-two-string-kite-idea = A digit has a strong link in a row and another in a column, and one end of each lies in
  the same box. Remove the digit from the cell that sees both far ends.
lesson-two-string-kite-why = The two ends in the box can't both hold the digit. Whichever lacks it sends the digit to
  the far end of its string, so at least one far end is true.
lesson-two-string-kite-spot = Find a box where such a row and column both start. Follow them out, and check where their
  far ends' lines cross.

lesson-turbot-fish-idea = Two strong links on one digit are joined by a weak link. Remove the digit from cells that see
  both free ends. Skyscrapers and kites are special cases, and this name covers the other shapes.
lesson-turbot-fish-why = The joined ends see each other, so at least one is false. Its strong link then makes a free end
  true.
lesson-turbot-fish-spot = Remember that boxes have strong links too. Start from a box with two places for a digit, and
  see whether either one sees an end of another strong link.

lesson-empty-rectangle-idea = In one box, a digit keeps to one row and one column. A strong link elsewhere has its near
  end on one of those lines. Outside the box, the other line's cell that sees the far end loses the digit.
lesson-empty-rectangle-why = If the far end is true, it rules that cell out. If not, the near end is true, and pushes
  the box's digit into the other line, which rules it out too.
lesson-empty-rectangle-spot = Look for a box where a digit's notes form an L, a T or a cross.

lesson-xy-wing-idea = Call three digits X, Y and Z. A cell with only X and Y, the pivot, sees two pincers: one with only
  X and Z, the other with only Y and Z. Remove Z from cells that see both pincers.
lesson-xy-wing-why = If the pivot is X, the first pincer must be Z. If it is Y, the second must be. Either way, one
  pincer holds Z.
lesson-xy-wing-spot = Look only at cells with two notes. Try each as a pivot, and search its houses for two others that
  complete a set of three digits.

lesson-xyz-wing-idea = This is an XY-Wing whose pivot also has Z, so its candidates are X, Y and Z. Remove Z from cells
  that see the pivot and both pincers.
lesson-xyz-wing-why = If the pivot is X or Y, one pincer is forced to Z. Otherwise the pivot is Z itself. So one of the
  three cells holds Z.
lesson-xyz-wing-spot = Start from a cell with three notes, with one pincer in its box and one in its line. The removals
  lie where that box and line overlap.

lesson-swordfish-idea = In three rows, a digit fits only within the same three columns. Remove it from the rest of those
  columns. It is an X-Wing one size up.
lesson-swordfish-why = The three rows each need the digit, and each must use a different column. That fills all three
  columns, leaving no copy for any other row.
lesson-swordfish-spot = For one digit, list the rows with two or three places, and look for three that use only three
  columns in all. A row need not use every one. Then swap rows and columns.

lesson-unique-rectangle-1-idea = Four cells in two rows, two columns and two boxes share a pair of candidates, and only
  one corner has extra candidates. Remove the pair from that corner.
lesson-unique-rectangle-1-why = If all four corners held just those two digits, you could swap them and get a second
  solution. Assuming that the puzzle has one solution, this deadly pattern can't happen, so that corner takes an extra.
lesson-unique-rectangle-1-spot = Look for three cells with the same two notes at the corners of a rectangle. Check that
  it covers exactly two boxes.

lesson-bug-plus-1-idea = Every empty cell has two candidates, except one with three. Its extra is the digit that appears
  three times in each of its houses, and that digit goes there.
lesson-bug-plus-1-why = Without the extra, all candidates would pair up in every cell and house: a BUG, or bivalue
  universal grave. Any solution would have a twin that takes each cell's other candidate. Assuming one solution, the
  extra must be true.
lesson-bug-plus-1-spot = Check late in a puzzle, when nearly every cell has two notes. Count each digit in the odd
  cell's row.

lesson-finned-x-wing-idea = An X-Wing would work but for stray candidates in its lines, called fins, all in the box of
  one corner. Of the candidates it would remove, remove only those that see every fin.
lesson-finned-x-wing-why = Either a fin is true, or none is and the X-Wing holds. A candidate that is ruled out in both
  cases must be false.
lesson-finned-x-wing-spot = When a line has too many places for an X-Wing, see whether the spare ones share a box with a
  corner. The removals are inside that box.

lesson-sashimi-x-wing-idea = This is a finned X-Wing in which the corner beside the fins is missing. Of the candidates
  that the X-Wing would remove, you can still remove those that see every fin.
lesson-sashimi-x-wing-why = If a fin is true, it rules them out. If none is, that line has just one corner left, which
  forces the other line's digit into the opposite corner. That rules them out too.
lesson-sashimi-x-wing-spot = Start from a line with two places. Find a parallel line that matches one of them, and has
  all its other places in the fourth corner's box.

lesson-w-wing-idea = Two cells have only the candidates X and Y, and each sees a different end of a strong link on X.
  Remove Y from cells that see both of them.
lesson-w-wing-why = If both cells were X, they would rule out both ends of the link, and its house would have no place
  for X. So at least one of them is Y.
lesson-w-wing-spot = Find two matching cells with two notes that don't see each other. For each of their digits, look
  for a house whose two places bridge them.

lesson-unique-rectangle-2-idea = Two corners of a unique rectangle have only the pair, and the other two, on one side,
  have the same single extra. Remove that extra digit from cells that see both of those corners.
lesson-unique-rectangle-2-why = If neither took the extra, the four corners would form the deadly pattern. Assuming one
  solution, one of the two must hold it.
lesson-unique-rectangle-2-spot = Find two matching cells with two notes in a line. Look across from them for two cells
  with the same notes and one more.

lesson-unique-rectangle-4-idea = Two corners on one side of a unique rectangle have extras, and in a house they share,
  one digit of the pair fits only in them. Remove the pair's other digit from both.
lesson-unique-rectangle-4-why = One of the two corners must take the first digit. If its neighbour took the second, the
  deadly pattern would be complete. Assuming one solution, the neighbour takes an extra instead.
lesson-unique-rectangle-4-spot = Ignore what the extras are. Look for a strong link on one of the pair's digits between
  the two corners that have them.

lesson-naked-quad-idea = Four cells of a house have only four candidates between them. Remove those digits from the
  other cells of the house.
lesson-naked-quad-why = Four cells need four different digits, so they use up all they have. If any of those went
  elsewhere in the house, one of the cells would be left with nothing.
lesson-naked-quad-spot = Try houses with many empty cells. Set aside cells with five or more notes, then add the rest
  together one by one, watching for the total to stay at four digits.

lesson-hidden-rectangle-idea = One corner of a unique rectangle has only the pair. In the opposite corner's row and
  column, one digit of the pair fits only within the rectangle. That opposite corner loses the pair's other digit.
lesson-hidden-rectangle-why = If it took that other digit, both its neighbours would take the first, and the remaining
  corner would complete the deadly pattern. Assuming one solution, that can't happen.
lesson-hidden-rectangle-spot = Start from a cell with two notes, however crowded the other corners are. Look for two
  strong links on one digit that meet diagonally opposite.

lesson-unique-rectangle-3-idea = Only two corners of a unique rectangle have extras, and they share a house. Treat their
  extras as one cell, which can form a naked pair, triple or quad with other cells there.
lesson-unique-rectangle-3-why = Assuming one solution, one of the two corners must take an extra. With the other cells,
  that uses up all the set's digits. The same count can give a hidden set, since the corners have room for only one of
  the pair.
lesson-unique-rectangle-3-spot = Pool the extras, then search the house for cells made of those digits.

lesson-unique-rectangle-5-idea = In a unique rectangle, two opposite corners, or any three, have the same single extra,
  and there are no other extras. Remove that digit from cells that see all of those corners.
lesson-unique-rectangle-5-why = That digit is the only way out of the deadly pattern. Assuming one solution, at least
  one of those corners holds it, so a cell that sees them all can't.
lesson-unique-rectangle-5-spot = Look for a unique rectangle 2 with the extras placed diagonally. The removals lie in
  the rectangle's two boxes, along its sides.

lesson-unique-rectangle-6-idea = Only two opposite corners of a unique rectangle have extras, and one digit of the pair
  forms an X-Wing on the rectangle. Remove that digit from the two corners with extras.
lesson-unique-rectangle-6-why = The X-Wing puts the digit on one diagonal or the other. On the diagonal with the extras,
  it would leave both plain corners with the pair's other digit: the deadly pattern. Assuming one solution, it takes the
  other diagonal.
lesson-unique-rectangle-6-spot = When two matching cells with two notes lie diagonally, test each of their digits for an
  X-Wing.

lesson-avoidable-rectangle-1-idea = You have filled three corners of a rectangle in two boxes, and two opposite ones
  match. The empty corner can't match the corner opposite it. No corner may be a given, a digit that the puzzle started
  with.
lesson-avoidable-rectangle-1-why = With no given to pin them, the two digits could swap around the rectangle and make a
  second solution. Assuming that there is just one, the rectangle can't be completed that way.
lesson-avoidable-rectangle-1-spot = Look among your own digits for three corners of a rectangle that use only two
  digits.

lesson-avoidable-rectangle-2-idea = You have filled two corners of a rectangle in two boxes, with no givens in it. Each
  empty corner has two candidates: one that would complete a deadly pattern, and the same extra. Cells that see both
  lose that extra.
lesson-avoidable-rectangle-2-why = If neither took the extra, the rectangle's two digits could swap. Assuming one
  solution, one of those corners must hold it.
lesson-avoidable-rectangle-2-spot = Find two of your own digits in a line. Look across for cells that offer them the
  other way round, plus one shared note.

lesson-colour-trap-idea = Follow one digit's strong links, painting their ends in two alternating colours. Any other
  candidate for that digit that sees both colours can be removed.
lesson-colour-trap-why = Each link has exactly one true end, and connected links flip together. So one colour is all
  true and the other all false. A candidate that sees both is ruled out whichever wins.
lesson-colour-trap-spot = Choose a digit that has just two places in many houses. Colour outwards as far as the links
  go, then check its uncoloured notes.

lesson-colour-wrap-idea = Colour one digit's strong links, as for a colour trap. If two candidates of the same colour
  see each other, remove every candidate of that colour.
lesson-colour-wrap-why = A colour is either all true or all false. If this one were true, a house would hold the digit
  twice. So it is false, and the other colour is true everywhere.
lesson-colour-wrap-spot = As you colour each cell, check its row, column and box for the same colour. One clash settles
  the whole group.

lesson-hidden-quad-idea = Four digits fit only within the same four cells of a house. Remove every other candidate from
  those cells.
lesson-hidden-quad-why = The house needs all four digits, and they take a cell each. That fills the four cells, leaving
  no room in them for anything else.
lesson-hidden-quad-spot = These are rare, so look for smaller sets first. In a house that is almost empty, set aside
  digits with five or more places, and see whether four of the rest keep to four cells.

lesson-jellyfish-idea = In four rows, a digit fits only within the same four columns. Remove it from the rest of those
  columns. It is a Swordfish one size up.
lesson-jellyfish-why = The four rows need four copies of the digit, each in a different column. With only four columns
  on offer, they use up every one.
lesson-jellyfish-spot = Choose a digit that has hardly been placed. List the columns open to it in each row, and look
  for four rows that use only four in all. Then swap rows and columns.

lesson-finned-swordfish-idea = A Swordfish would work but for fins: stray candidates in its three lines, all in one box.
  Of the candidates it would remove, remove only those that see every fin.
lesson-finned-swordfish-why = If a fin is true, it rules out the digit in every cell that it sees. If none is, the plain
  Swordfish holds. These candidates lose either way.
lesson-finned-swordfish-spot = When three rows almost keep to three columns, check that the strays share a box. Look for
  removals where the fish's columns pass through that box.

lesson-sashimi-swordfish-idea = This is a finned Swordfish in which one line, without its fins, would have just one
  place left. It removes just what a finned Swordfish would.
lesson-sashimi-swordfish-why = The count does not need the missing places. If no fin is true, three rows still fill
  three columns. So a candidate elsewhere in those columns that sees every fin loses either way.
lesson-sashimi-swordfish-spot = Find two rows that keep to three columns. Then look for a third with one place in those
  columns, and its others together in a box that one of them crosses.

lesson-wxyz-wing-idea = An almost locked set is some cells of one house with one more digit between them than cells.
  Take one with three cells, and an outside cell with just two of its digits, X and Z. If that cell sees every X in the
  set, remove any Z that sees every Z in both.
lesson-wxyz-wing-why = Either the outside cell is Z, or it is X. Then the set loses X, and needs all its other digits,
  including Z.
lesson-wxyz-wing-spot = Start from a cell with two notes, and search the houses nearby.

lesson-unique-loop-idea = A loop of six or more cells shares a pair of candidates, with exactly two cells in each house
  that it visits. Use its extras just as in unique rectangles 1 to 4.
lesson-unique-loop-why = If the loop held only the pair, you could swap the two digits all the way round, and every
  house would still be right. Assuming one solution, some extra must be true.
lesson-unique-loop-spot = When many cells share the same two notes, hop between them by row and column, and try to get
  back to the start.

lesson-finned-jellyfish-idea = A Jellyfish would work but for fins in its four lines, all in one box. Of the candidates
  it would remove, remove only those that see every fin.
lesson-finned-jellyfish-why = With no true fin, the four rows fill the four columns, and the removals follow. With a
  true fin, the cells that see it lose the digit anyway.
lesson-finned-jellyfish-spot = Work on one digit with many places left. When four rows nearly fit four columns, see
  whether all the strays share a box that one of those columns crosses.

lesson-sashimi-jellyfish-idea = This is a finned Jellyfish in which one line, without its fins, would have just one
  place left. It removes just what a finned Jellyfish would.
lesson-sashimi-jellyfish-why = Either a fin is true and rules out what it sees, or the four rows fill the four columns.
  A row with just one place counts as well as any other.
lesson-sashimi-jellyfish-spot = Find three rows that keep to four columns. Look for a fourth with one place in those
  columns, and all its others in one box.

lesson-multi-colours-1-idea = Colour two separate groups of one digit's strong links, each with its own two colours. If
  a colour of one group sees a colour of the other, remove candidates that see both of the opposite colours.
lesson-multi-colours-1-why = The two colours that see each other can't both be true. At least one is false, so at least
  one of their opposites is true.
lesson-multi-colours-1-spot = When one group gives nothing, leave it coloured and start a second. Look for a house where
  the two groups meet.

lesson-multi-colours-2-idea = Colour two separate groups of one digit's strong links. If one colour sees both colours of
  the other group, remove every candidate of that colour.
lesson-multi-colours-2-why = One of the other group's colours must be true, and either would rule out a candidate of
  this colour. Candidates of one colour stand or fall together, so all of them are false.
lesson-multi-colours-2-spot = With two groups coloured, take each colour in turn and list the colours that it sees. The
  two clashes can come from different cells.

lesson-medusa-idea = A cell with just two candidates is a strong link too, so colouring can cross from digit to digit.
  Remove any candidate that clashes with both colours, or a whole colour that leads to something impossible.
lesson-medusa-why = Exactly one colour is true. It can't be one that puts two digits in a cell, repeats a digit in a
  house, empties a cell or leaves a digit no place.
lesson-medusa-spot = Start among cells with two notes. Colour candidates rather than cells, and look for clashes within
  cells as well as houses.

lesson-vwxyz-wing-idea = This is a WXYZ-Wing one size up: an almost locked set of four cells, and an outside cell with
  only X and Z that sees every X in the set. Remove any Z that sees every Z in both.
lesson-vwxyz-wing-why = If the outside cell is not Z, it is X. That leaves the set four digits for four cells, so one of
  them is Z.
lesson-vwxyz-wing-spot = Look for four cells in a house with five digits in all, then for a cell nearby with just two of
  those.

lesson-uvwxyz-wing-idea = The largest of these wings has an almost locked set of five cells, and an outside cell with
  only X and Z that sees every X in the set. Remove any Z that sees every Z in both.
lesson-uvwxyz-wing-why = The set has six digits and can spare only one. If the outside cell takes X from it, the set
  must hold Z. Otherwise the outside cell is Z.
lesson-uvwxyz-wing-spot = Start from the cell with two notes. In a nearby house with many gaps, try leaving cells out
  until six digits remain.

lesson-remote-pair-idea = Four or more cells with the same two candidates form a chain, each seeing the next. Cells that
  see two of them an odd number of steps apart lose both digits.
lesson-remote-pair-why = Neighbours in the chain must differ, so the two digits alternate along it. Cells an odd number
  of steps apart hold one each, whichever way round it starts.
lesson-remote-pair-spot = When one pair of notes keeps turning up, walk from cell to cell, counting odd, even, odd,
  even. Look for cells that see one of each.

lesson-x-chain-idea = On one digit, links alternate strong, weak, strong, and the chain starts and ends with a strong
  one. Remove the digit from cells that see both ends.
lesson-x-chain-why = If the first end is false, its strong link makes the next candidate true. The weak link makes the
  next false, and so on until the last is true. So at least one end is true.
lesson-x-chain-spot = Mark a digit's strong links, and join those whose ends see each other. Here a strong link can also
  serve as a weak one.

lesson-xy-chain-idea = Cells with two candidates each form a chain, every cell seeing the next and passing on a shared
  digit. If both ends have the same digit left over, remove it from cells that see both.
lesson-xy-chain-why = If the first cell is not that digit, it takes its other one. That forces the second cell, which
  forces the third, until the last takes the leftover digit. So one end holds it.
lesson-xy-chain-spot = Pick a cell with two notes, suppose one false, and follow the forced cells until that digit turns
  up again.

lesson-sue-de-coq-idea = Take two or three cells where a box and a line cross. Add some from the line, and some with
  different digits from the box, until you have as many cells as digits. Remove each digit from the rest of the house
  that confines it.
lesson-sue-de-coq-why = Within the pattern, each digit is confined to the line or the box, so it fills at most one cell.
  Filling them all takes every digit.
lesson-sue-de-coq-spot = Look for two such cells with four digits: two matching a cell in the line, two a cell in the
  box.

lesson-continuous-loop-idea = Strong and weak links alternate around a closed loop, on any digits. For each weak link,
  remove the candidates that clash with both its ends. Two candidates in one cell count as a weak link too.
lesson-continuous-loop-why = Cut any weak link, and what remains is a chain with at least one true end. So every weak
  link has exactly one true end, which leaves no room for a rival.
lesson-continuous-loop-spot = Whenever you finish a chain, check whether its ends clash. If they do, go round and
  collect removals at every weak link.

lesson-aic-idea = Strong and weak links take turns, through houses and within cells, with a strong link at each end.
  Remove any candidate that clashes with both ends.
lesson-aic-why = If one end is false, the links force true, false, true in turn, until the other end is true. The ends
  may even be different digits: if their cells see each other, each loses the other's digit.
lesson-aic-spot = Start at a strong link and suppose one end false. At each true candidate, look for something that
  clashes with it and with your start.

lesson-als-xz-idea = Two almost locked sets, ALS for short, share digits X and Z. Every X in one sees every X in the
  other, which links them. Remove any Z that sees every Z in both.
lesson-als-xz-why = The sets can't both hold X. One has lost its spare digit and needs all the rest, including Z. With
  two linking digits, each set loses one and keeps everything else.
lesson-als-xz-spot = Start with small sets, where a line and a box meet. A single cell with two notes is a set too.

lesson-grouped-continuous-loop-idea = This is a continuous loop that also passes through a group or an almost locked
  set. A group is a digit's places where a box and a line cross, and is true if any of them is.
lesson-grouped-continuous-loop-why = As before, each weak link has exactly one true end, so whatever clashes with both
  ends goes. A set in the loop loses just one linking digit, so it keeps all its other digits.
lesson-grouped-continuous-loop-spot = When a loop nearly closes, try treating a digit's neighbouring places in a box as
  one.

lesson-grouped-aic-idea = This is an alternating chain that passes through groups or almost locked sets. Remove any
  candidate that clashes with both ends, counting every cell of a group.
lesson-grouped-aic-why = If a house has a digit in only two groups, one must be true. If an almost locked set loses one
  digit, it holds all the others. Both are strong links, so the chain works as usual.
lesson-grouped-aic-spot = When a chain stalls at a house with three or four places, see whether they split into two
  groups.

lesson-als-xy-wing-idea = This is an XY-Wing made of almost locked sets. A pivot set is linked to one pincer set by X
  and to another by Y. Remove any Z that sees every Z in both pincers.
lesson-als-xy-wing-why = If the first pincer lacks Z, it needs X, so the pivot loses X and needs Y. Then the second
  pincer loses Y and needs Z. So one pincer holds Z.
lesson-als-xy-wing-spot = When two linked sets give no removal, look for a third that is linked to one of them by a
  different digit.

lesson-als-chain-idea = Four or more almost locked sets form a chain, each linked to the next, with no set using the
  same digit for both its links. If both end sets have another digit Z, remove any Z that sees every Z in both.
lesson-als-chain-why = If the first set lacks Z, it needs its linking digit. The next set loses that and needs its own
  next link, and so on until the last needs Z.
lesson-als-chain-spot = Build it like an XY-chain, and use a larger set wherever no cell with two notes carries on.

lesson-death-blossom-idea = Each candidate of one cell, the stem, sees all of that digit's places in an almost locked
  set, its petal. If all the petals have another digit Z, remove any Z that sees every Z in them.
lesson-death-blossom-why = The stem must take one of its candidates. That robs one petal of its spare digit, so that
  petal needs all the rest, including Z.
lesson-death-blossom-spot = Choose a stem with two or three notes. Find a small set for each, and look for a digit
  common to them all.

lesson-digit-forcing-chain-idea = Take one candidate and follow two chains: one in which it is true, and one in which it
  is false. Whatever both chains prove, you can place or remove.
lesson-digit-forcing-chain-why = The candidate is either true or false, and there is no third case. You don't need to
  know which, since both lead to the same result.
lesson-digit-forcing-chain-spot = Choose a candidate on a strong link, so that both cases force something. Mark each
  case's consequences in its own colour, and look for where they agree.

lesson-nishio-idea = Suppose that a candidate is true, or false, and follow what that does to its digit alone. If some
  house ends up with no place for the digit, the opposite is right.
lesson-nishio-why = Every house needs the digit once. Each step was forced, so if a house is left without it, only the
  supposition can be to blame.
lesson-nishio-spot = Choose a digit with a few copies placed and a tangle of notes. Try one place, cross out what it
  sees, and follow the hidden singles.

lesson-cell-forcing-chain-idea = Try each candidate of one cell in turn, and follow a chain from it. Whatever all the
  chains prove, you can place or remove.
lesson-cell-forcing-chain-why = The cell must take one of its candidates, so one of the chains starts from the truth. If
  they all agree, it does not matter which.
lesson-cell-forcing-chain-spot = Choose a cell with three notes, near many cells with two. Follow the first case a few
  steps, then see whether the others can reach any of the same results.

lesson-house-forcing-chain-idea = Try each place for a digit in one house, and follow a chain from it. Whatever all the
  chains prove, you can place or remove.
lesson-house-forcing-chain-why = The digit has to go somewhere in the house, so the cases cover every possibility. A
  result that holds in all of them holds in the solution.
lesson-house-forcing-chain-spot = Look for a digit with three places in a house, each of which forces something straight
  away. Check every place: a single case left out spoils the proof.

lesson-dynamic-net-idea = In a chain, each step follows from the one before. In a net, a step can combine several
  earlier ones. Suppose something, and follow all the singles that result.
lesson-dynamic-net-why = Every step is forced, so a supposition that empties a cell, or leaves a digit no place, must be
  wrong. And if you try every case and all agree, their shared result must be right.
lesson-dynamic-net-spot = Start where a supposition removes many notes. Keep its consequences apart from what you know,
  so that you can take them back.

lesson-dynamic-net-plus-idea = This is a forcing net that uses more than singles. Under the supposition, it also follows
  pointing, claiming, naked and hidden pairs, and X-Wings.
lesson-dynamic-net-plus-why = Those patterns hold on any board, including the one that your supposition creates. Their
  removals are as forced as any single, so a contradiction, or a result shared by every case, still counts.
lesson-dynamic-net-plus-spot = When a net runs out of singles, don't give it up yet. Check the houses that have just
  lost notes for a pair, or for a digit that now lines up.

lesson-nested-net-idea = When a forcing net stalls, make a second supposition inside the first. Disprove that one, and
  use its opposite to carry on with the outer net.
lesson-nested-net-why = If the two suppositions together are impossible, then whenever the first holds, the second is
  false. That is one more forced step, though only within the first supposition.
lesson-nested-net-spot = Keep a careful record of what depends on which supposition. For the inner one, pick a cell that
  is down to two notes, and undo its consequences once it fails.

lesson-case-analysis-idea = This is the last resort, for when nothing else works. Suppose something, and split into
  further cases, as deeply as needed, until every one ends in a contradiction.
lesson-case-analysis-why = The cases cover every way that the supposition could hold. If they all fail, it is wrong, and
  its opposite is proved. That differs from guessing, since you keep only what you have proved.
lesson-case-analysis-spot = Split where there are only two options and both force a lot. Set a bookmark before each
  split, so that you can come back.

lesson-cage-last-cell-idea = A killer Sudoku has cages, drawn with dashed lines. The digits of a cage add up to the
  small number in its corner, and none repeats. When a cage has one empty cell left, the sum gives its digit.
lesson-cage-last-cell-why = The sum is fixed and the other digits are known, so only one number can make up the
  difference.
lesson-cage-last-cell-spot = Each time you place a digit, look at its cage. If one cell is left, take the cage's digits
  away from its sum.

lesson-cage-combinations-idea = A set of different digits that makes a cage's sum is a combination. A digit that is in
  none of them can't go in the cage.
lesson-cage-combinations-why = Two cells that make 4 must be 1 and 3, since 2 and 2 would repeat. Whichever combination
  is the true one, it has no room for other digits.
lesson-cage-combinations-spot = Start with sums that are very low or very high for their number of cells. In two cells,
  3, 4, 16 and 17 have one combination each, and so do 6, 7, 23 and 24 in three.

lesson-innie-idea = Every house adds up to 45. When the cages inside a house cover all of it but one cell, that cell,
  the innie, makes up the rest.
lesson-innie-why = A house holds 1 to 9 once each, and they make 45. If the cages inside it make 38, the cell left over
  is 45 − 38 = 7.
lesson-innie-spot = Look for a row, column or box whose edge cuts only one cage. Placed digits count as known, so look
  again as the grid fills.

lesson-outie-idea = When some cages cover a house and stick out of it by one cell, that cell, the outie, is the amount
  by which they pass 45.
lesson-outie-why = The cages hold the whole house, which makes 45, and one cell more. If they make 49, that cell is 49 −
  45 = 4.
lesson-outie-spot = Follow the edge of a house, and count the empty cells that its cages have outside it. You want just
  one.

lesson-cage-fit-idea = A combination counts only if its digits can go into the cage's cells, one candidate each. A
  candidate that no such arrangement uses can go.
lesson-cage-fit-why = Say two cells make 10, and one can only be 1 or 2. Then the other is 9 or 8, since nothing else
  would complete the sum.
lesson-cage-fit-spot = Go back to a cage whenever one of its cells loses a candidate. Start from its cell with the
  fewest, and ask what each would leave for the others.

lesson-cage-digit-idea = When every combination left to a cage has the same digit, the cage must hold it. A cell that
  sees all its places in the cage can't.
lesson-cage-digit-why = Three cells that make 8 are 1+2+5 or 1+3+4. Either way one of them is the 1, so if they share a
  row, the rest of that row has no 1.
lesson-cage-digit-spot = Look for cages with only two or three combinations, and compare them. It pays most when the
  cage lies within one house.

lesson-wide-innie-outie-idea = Innies and outies also work on several houses at once. Two add up to 90, three to 135 and
  four to 180.
lesson-wide-innie-outie-why = Houses that don't overlap make 45 each. A cage that crosses from one into another is
  wholly inside the group, so its sum can be used.
lesson-wide-innie-outie-spot = Run along each line between two rows or columns, looking for one that few cages cross.
  Then try neighbouring boxes in twos and threes.

lesson-cage-claim-idea = When a digit's places in a house all lie in one cage, the cage must hold that digit there.
  Combinations without it can go.
lesson-cage-claim-why = The house needs the digit, and can get it only from those cells. The rest of the cage can't
  repeat it, and must make up the rest of the sum.
lesson-cage-claim-spot = When a digit is down to two or three places in a house, check whether they share a cage.

lesson-innie-outie-sum-idea = When a house has two or three innies, or as many outies, you still know their sum. Treat
  them like a cage, and keep only the candidates that can make it.
lesson-innie-outie-sum-why = The arithmetic is the same as for one cell. But these cells are not a real cage, so two
  that don't see each other may hold the same digit.
lesson-innie-outie-sum-spot = Work out the sum wherever few cells are left over. One that is very low or very high rules
  out the most.

lesson-large-innie-outie-sum-idea = A sum of innies or outies can span several houses, and have up to four cells. Only
  the candidates that can make it stay.
lesson-large-innie-outie-sum-why = Each house adds 45, and the cages account for all but those cells. However far apart
  they lie, they must make up the difference.
lesson-large-innie-outie-sum-spot = Try bands of rows or columns, and groups of boxes. Compare the sum with the least
  and the most that the cells' candidates could make.

lesson-leftovers-idea = In a jigsaw, irregular regions take the place of boxes. Where some rows or columns nearly match
  as many regions, the cells left over on one side hold the same digits as those on the other.
lesson-leftovers-why = Three rows hold each digit three times, and so do three regions. Take away the cells that they
  share, and what remains must still be equal. So a digit that one side can't have is ruled out of the other.
lesson-leftovers-spot = Lay a ruler between two rows or columns. Look for a place where the regions cross it by only a
  few cells each way.
