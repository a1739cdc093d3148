### Everything that Nonet says in English. docs/architecture.md describes the syntax, a subset of Fluent.

## Lists

list-all-two = { $first } and { $second }
list-any-two = { $first } or { $second }
list-more = { $first }, { $second }

## The page

app-name = Nonet

## Hints: places and names

