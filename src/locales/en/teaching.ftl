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

refused-deck-reserved = “{ $name }” is reserved: only those who manage the decks can start a game with it. Ask one of them, or choose other `decks`.
refused-deck-in-quiz = “{ $name }” is reserved while a quiz on it is running. Wait for that to end, or choose other cards with `decks`.
refused-deck-empty = “{ $name }” has no cards yet. `/deck edit` adds them.

## A quiz in class

cmd-quiz-private = Keep the ranking private: each sees their own place, and the host all of it
    .name = private-ranking
quiz-ranking-private = The ranking is private. Players: { $players }.
quiz-hardest = **Hardest cards**
quiz-stays-hidden = Nobody answered, so that card stays hidden.
quiz-in-date-order =
    ⚠️ These cards are in order of date, so “{ $first ->
        [oldest] After
       *[newest] Before
    }” always scores. Leave out `order` to shuffle them.
progress-button-show = Who has finished
progress-summary = **Finished: { $finished }** · Under way: { $begun }
progress-begun = { $name }: { $answered } of { $cards }
practice-button-start = Practise my misses
practice-question = **Practice**, { $left } to go. Where does it go?
practice-right = ✅ **Right!**
practice-wrong = ❌ **Wrong.** It will come again.
practice-done = You have placed them all. Your points stay as they were.
refused-no-misses = You misplaced no card in this quiz, so there is nothing to practise.
refused-practice-deck-reserved = “{ $name }” is reserved. You can practise once someone who manages the decks presses **Open to all** in `/deck edit`.
refused-practice-deck-in-quiz = “{ $name }” is reserved while a quiz on it is running. You can practise when that has ended.
