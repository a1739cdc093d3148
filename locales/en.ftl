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
won-choose = Change level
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
link-newer = The link comes from a newer version of Nonet. Reload to get that version.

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
hint-two-links-grouped = In the <area>shaded box</area>, the { $digit } keeps to one row and one column.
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

hint-dual-kite = Two kites start from the same <partner>two cells</partner> of a box.
hint-dual-rectangle = Two empty rectangles turn on the same <area>shaded box</area>.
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
read-several = there are several puzzles; give each its own line
read-not-a-puzzle = this is not a puzzle; start a comment with #
read-unsupported = this kind of { $form } data is not supported
read-unknown-link = short links and links to unknown sites are not supported
read-progress = the saved progress does not fit the puzzle above it
read-damaged = the puzzle’s data is damaged or cut short
read-unpacks-too-large = the link unpacks to more than any puzzle needs
read-line-too-long = the line is too long
read-too-many-rows = too many rows follow each other; put an empty line between grids
read-rule = the puzzle has { $rule }, and only classic Sudoku is supported
read-rule-size = a size other than 9×9
read-rule-regions = irregular or extra regions
read-rule-diagonals = diagonals
read-rule-cages = killer cages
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
