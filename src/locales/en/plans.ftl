## Planning a quiz

cmd-quiz-title = A name for it, such as Friday Quiz Night
    .name = title
cmd-quiz-rotate = A different theme each week: list them, such as Rome, Japan, space, or say all
    .name = rotate
cmd-quiz-ping = A role to ping when it starts
    .name = ping
cmd-quiz-event = Show it among the server's events, which every member can see (default: yes)
    .name = event
plan-events-hint = To have it among the server's events, [allow me to create events]({ $link }), then use `/quiz schedule` once more without options.
plan-will-be-skipped = Will be skipped.
plan-warning-channel =
    { $count ->
        [one] ⚠️ A planned quiz will be skipped, because its channel is closed to games:
       *[other] ⚠️ { $count } planned quizzes will be skipped, because their channels are closed to games:
    }
plan-warning-deck =
    { $count ->
        [one] ⚠️ A planned quiz uses this deck, and would be skipped:
       *[other] ⚠️ { $count } planned quizzes use this deck, and would be skipped:
    }

## Calling people

plan-weekly = Every week
plan-rotates = A new theme each week. After this one: { $theme }
plan-cancelled = Cancelled: { $name }, { $time }.
plan-call-live = ⏰ { $name } is about to begin!
plan-call-open = ⏰ { $name } is open to play!
plan-button-remind = Remind me
plan-button-forget = Stop reminding me
plan-reminder-once = ⏰ I will mention you here when it starts.
plan-reminder-weekly = ⏰ I will mention you here each week when it starts.
plan-reminder-off = I will not remind you of this quiz.

## Refusals

refused-plan-gone = That quiz has started or been cancelled already.
refused-plan-channel-closed = Its channel is closed to games in `/setup`.
refused-plan-deck-gone = Its deck has been deleted.
refused-plan-too-few = It needs { $needed } cards, and has only { $cards }.
refused-reminders-full = I can remind at most { $max } people of one quiz, and that many have asked.
refused-ping-not-yours = You may not ping “{ $role }” here, so neither will I. Pick a role that anyone may mention.
refused-ping-not-mine = I may not ping “{ $role }” here. Pick a role that anyone may mention, or allow me to mention all roles in this channel.
refused-rotation-clash = `rotate` takes the place of `theme`, and repeats the quiz each week. Leave out `theme` and `weekly`.
refused-rotation-short = Give `rotate` two or more themes, with commas between them, or `all`.
refused-rotation-too-few = With these options “{ $theme }” has { deck-cards }, and the quiz needs { $needed }. Leave that theme out, or widen the other options.
refused-rotation-none-fit = With these options, fewer than two themes have enough cards. Lower `cards`, or widen the other options.
