### Everything that Nonet says in English. docs/architecture.md describes the syntax, a subset of Fluent.

## Plurals and lists

# The plural category of a number.
plural = { $number ->
    [1] one
   *[other] other
  }
list-all-two = { $first } and { $second }
list-any-two = { $first } or { $second }
list-more = { $first }, { $second }

## The page

app-name = Nonet

## Hints: places and names

