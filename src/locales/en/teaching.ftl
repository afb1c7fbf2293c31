## A deck's results

cmd-deck-results = See which cards of this server's decks are misplaced most
    .name = results
results-none = { $name } has no results yet. A game or quiz counts when it is over.
results-summary = Games and quizzes: { $games } · Answers: { $answers }
results-title = Most often misplaced
results-no-misses = Nobody has misplaced a card.
results-early = Too early
results-late = Too late
results-share = Wrong (%)
results-count = { $misses } of { $answers }
results-file = results
results-misses =
    { results-count } wrong, { $lean ->
        [early] too early
        [late] too late
        [mostly-early] mostly too early
        [mostly-late] mostly too late
       *[both] as often too early as too late
    }

## Reserved decks

refused-deck-reserved = “{ $name }” is reserved: only those who look after it can start a game with it. Choose other cards with `decks`.
refused-deck-in-quiz = “{ $name }” is reserved while a quiz on it is running. Wait for that to end, or choose other cards with `decks`.
refused-deck-empty = “{ $name }” has no cards yet. `/deck edit` adds them.
