## Commands

cmd-quiz = A quiz that the whole server can play at once
    .name = quiz
cmd-quiz-live = Start a live quiz: everyone places the same card at the same time
    .name = live
cmd-quiz-open = Open a self-paced quiz, which each person plays privately
    .name = open
cmd-quiz-schedule = Plan a quiz in this channel. Without options: list and cancel planned quizzes
    .name = schedule
cmd-quiz-cards = Cards to place (default 10)
    .name = cards
cmd-quiz-clock = Time for each live card, from 5s to 10m (default 30s)
    .name = clock
cmd-quiz-closes = How long a self-paced quiz stays open, from 1h to 14 days (default 24h)
    .name = closes
cmd-quiz-order = Shuffled (default), or in the order of your own deck
    .name = order
cmd-quiz-when = In the server's time zone, such as Friday 20:00, 25.12. 20:00 or in 2 hours
    .name = when
cmd-quiz-weekly = Repeat it every week
    .name = weekly
cmd-quiz-kind = Live (default) or self-paced
    .name = kind
cmd-daily = Play today's puzzle: eight cards, the same for everyone here
    .name = daily
quiz-order-shuffled = Shuffled
quiz-order-deck = The deck's own order
quiz-kind-live = Live
quiz-kind-open = Self-paced

## The board

quiz-name = Quiz
quiz-alert = A live quiz is about to begin. Anyone can play.
quiz-rules =
    ## Quiz
    Everyone builds the same timeline. Nobody joins: **whoever answers is playing.**
    1. **Place the card** before, between or after the others. Equal years are right either way.
    2. **It is revealed** and takes its true place, so the gaps get narrower.
    3. **A right answer scores** as many points as there were gaps. Speed scores nothing, and ties share a rank.
    {""}
    {""}**Live:** everyone answers in secret, and can change the answer until time is up. **Self-paced:** you play once, privately, and can break off and go on. The ranking appears when it closes.
    -# Start with `/quiz live` or `/quiz open`. `/daily` is today's puzzle.
quiz-settings-live = live, { $time } a card
quiz-settings-open = self-paced, open for { $time }
quiz-intro-live =
    ### A live quiz of { $cards } cards
    Whoever answers is playing. Put each card in its gap on the timeline: later cards score more, and speed does not count.
quiz-intro-open =
    ### A self-paced quiz of { $cards } cards
    Press **Play** to put each card in its gap on the timeline. You play once, privately, and can break off and go on.
quiz-hosted = Host: { $host } · Cards: { $decks }
quiz-closes = ⏱️ It closes { $relative }, on { $time }.
quiz-first-card = ⏱️ The first card comes { $relative }.
quiz-next-card = ⏱️ The next card comes { $relative }.
quiz-final-ranking = ⏱️ The final ranking comes { $relative }.
quiz-question = **Card { $number } of { $cards }**, for { $points } points. Where does it go?
quiz-answers =
    { $count ->
        [0] No answers yet.
        [one] One answer so far.
       *[other] { $count } answers so far.
    }
quiz-counting = ⏱️ Time is up.
quiz-status-paused = ⏸️ **The quiz is paused.** The host can resume it.
quiz-revealed = Card { $number }: { $card }
quiz-how-many-right =
    { $answers ->
        [0] Nobody answered.
       *[other] Right, for { $points } points: **{ $right } of { $answers }**
    }
quiz-votes = { $count } × { $gap }
quiz-the-cards = **The quiz's cards**
quiz-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
quiz-players =
    { $players ->
        [0] Nobody has played.
        [one] **Ranking** (one player)
       *[other] **Ranking** ({ $players } players)
    }
quiz-leader = { $rank }. { $name }: { quiz-points }
quiz-more-tied = and { $count } more with { quiz-points }
quiz-over = The quiz is over.
quiz-closed = The quiz has closed.
quiz-unanswered = Nobody answered { $cards } cards in a row, so the quiz has stopped.
quiz-ended-early = The quiz was ended early.
quiz-many-winners = 🏆 A tie: everyone in first place wins!
quiz-button-play = Play
quiz-button-own-language = Read the card in English
quiz-button-gaps = Choose a gap
quiz-button-skip = Skip ahead
quiz-button-end = End quiz
quiz-button-end-now = End it now
quiz-button-rank = My rank
quiz-button-csv = Results as CSV

## Private answers

quiz-confirmed = Your answer to card { $number }: **{ $gap }**. You can change it until time is up.
quiz-right = ✅ **Right!** You score { $points } points.
quiz-wrong = ❌ **Wrong.** You said “{ $gap }”.
quiz-finished = You have finished
quiz-score = { $right } of { $cards } right · **{ quiz-points }**
quiz-ranking-comes = The ranking appears when the quiz closes, { $relative }.
quiz-own-rank = You rank **{ $rank } of { $players }**.
quiz-no-rank = You have no rank here, because no answer of yours has been counted.
quiz-really-end = End the quiz for everyone? The points so far make the final ranking.
quiz-shuffled-anyway = The cards are shuffled: the bundled decks are listed oldest first, which would give the answers away.
quiz-csv-note = The results, per person and per card. A card's column holds the points won with it, and is empty without an answer.
quiz-csv-rank = Rank
quiz-csv-name = Name
quiz-csv-points = Points
quiz-csv-answered = Answered
quiz-csv-right = Right
quiz-csv-card = Card
quiz-csv-event = Event
quiz-csv-date = Date

## The daily

daily-title = Daily puzzle, { $day }
daily-announcement = Eight cards, the same for everyone here, until midnight. You play privately.
daily-not-shared = Your result was not shared: Discord keeps my answers to you private in this channel. Use `/daily` in another channel to share it there.
daily-streak =
    { $days ->
        [one] 🔥 Daily streak: one day
       *[other] 🔥 Daily streak: { $days } days
    }
daily-next = The next puzzle comes { $relative }, and the ranking an hour later.
daily-button-there = Go there
daily-button-reminder-off = Stop reminding me
daily-button-reminder-on = Remind me
daily-reminder-stopped = You get no more streak reminders.
daily-reminder-set = I will send you a DM before your streak breaks.
daily-reminder-when = Today's `/daily` ends { $relative }.
daily-reminder =
    { $days ->
        [one] 🔥 Your daily streak of one day is about to break.
       *[other] 🔥 Your daily streak of { $days } days is about to break.
    }
daily-teaser = **Today starts with:** { $card }
daily-hardest = Hardest card, with { $right } of { $answered } right: { $card }
daily-yesterday =
    { $players ->
        [one] **Yesterday,** with one player:
       *[other] **Yesterday,** with { $players } players:
    }
daily-rank = So far you are **number { $rank } of { $players }**.
daily-closes = ⏱️ Closes { $relative }
daily-button-play = Play today's puzzle
daily-button-share = Share my result
daily-button-yesterday = Yesterday's ranking

## Schedules

schedule-heading = **Planned quizzes**
schedule-none = No quiz is planned. Plan one with `/quiz schedule` and its option `when`.
schedule-once = Once, on { $time }
schedule-weekly = Weekly, next on { $time }
schedule-cancel = Cancel a planned quiz
schedule-zone = Times that you type are read in the server's time zone, { $zone }. `/setup` changes it.
schedule-planned = The quiz is planned.
schedule-cancelled = That quiz is cancelled.
schedule-gone = That quiz has started or been cancelled already.
schedule-skipped = A quiz that was planned here has been skipped.

## Refusals

refused-quiz-late = Too late: that card had closed, so this click does not count. The next card appears in the channel.
refused-quiz-paused = The quiz is paused, so this click does not count. Answer when it goes on.
refused-quiz-closed = This quiz has closed, so nothing was changed. Press **My rank** under its result.
refused-quiz-answered = That button was for another card, so nothing was changed. This is where you are.
refused-quiz-moved-on = The quiz has moved on already, so nothing was skipped.
refused-quiz-still-open = The ranking appears when the quiz closes. Try again then.
refused-quiz-gone = That quiz is no longer kept. Try `/daily` or `/quiz live`.
refused-quiz-clock = A live card takes from 5 seconds to 10 minutes, and “{ $typed }” is not such a time. Try `30s` or `2m`.
refused-quiz-closes = A self-paced quiz stays open from 1 hour to 14 days, and “{ $typed }” is not such a time. Try `24h` or `7 days`.
refused-quiz-too-few-cards = This quiz needs { $needed } cards, with the one that starts the timeline, and its decks have { $cards }. Lower `cards`, or add to `decks`.
refused-quiz-curators-only = Here, quizzes are run by those who manage the server and by the role that they chose. Ask one of them, or play `/daily`.
refused-daily-closed = That day's puzzle has closed. `/daily` opens today's.
refused-daily-unfinished = Finish today's puzzle first: `/daily` goes on where you stopped.
refused-daily-shared = You have shared this result already. `/daily` has a new puzzle tomorrow.
refused-quiz-played-before = You played this one before you erased your data, so a second try cannot count. The next one is open to you.
refused-daily-reminder-no-dms = The reminder comes by DM, and you have stopped those. Press **Allow DMs** in `/me`, then ask again.
refused-schedule-curators-only = Quizzes are planned by those who manage the server, and by the role that they choose with `/setup`. Ask one of them.
refused-schedule-when = Say when the quiz starts, with the option `when`, such as `Friday 20:00`.
refused-schedule-unreadable = I cannot read “{ $typed }” as a time to start. Write it like `in 2 hours`, `Friday 20:00` or `2031-05-16 20:00`.
refused-schedule-range = “{ $typed }” is in the past or more than a year away. Pick a time in the coming year.
refused-schedule-wrong-time = The option `clock` is for a live quiz, and `closes` for a self-paced one. Leave out the one that does not fit.
refused-schedule-full = A server can plan at most { $max } quizzes. Cancel one first: `/quiz schedule` lists them.
refused-schedule-missed = It could not start within an hour, because the channel had another game or I was offline or too busy. `/quiz live` starts one now.
