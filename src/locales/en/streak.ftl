cmd-streak = Play Streak: one timeline and three lives, alone or together
    .name = streak
cmd-streak-mode = Alone and in private (default), or together in this channel
    .name = mode
streak-mode-alone = alone
streak-mode-together = together

streak-name = Streak
streak-seat = In my language
streak-rules =
    ## Streak
    One timeline and **three lives**. How many cards can you place? There is no clock.
    1. **Place the card** before, between or after the others. Equal years are right either way. The easier cards come first.
    2. **It is revealed** and takes its true place, so the gaps get narrower.
    3. **A miss costs a life.** Your score is the number of right cards.
    {""}
    {""}**Alone** it is private, you can break off and go on, and your best is kept for each theme. **Together** a channel shares the lives: anyone may place a card, but nobody two in a row.
    -# Start with `/streak` or `/streak mode:together`.

streak-intro-alone = **Streak.** Place each card. A miss costs a life.
streak-intro-together = Anyone may place the card, but nobody two in a row. A miss costs you all a life.
streak-standing =
    { $lives ->
        [one] { $hearts } 1 life · **Score { $score }**
       *[other] { $hearts } { $lives } lives · **Score { $score }**
    }
streak-right-alone = { party-own-right }
streak-wrong-alone = { quiz-wrong }
streak-right-together = ✅ { $name } is right.
streak-wrong-together = ❌ { $name } misses with “{ $gap }”.
streak-best-alone = Your best: { $score }
streak-best-together = Record: { $score }
streak-new-best-alone = 🏆 Your new best!
streak-new-best-together = 🏆 A new record!
streak-score =
    { $score ->
        [one] 🔥 Streak: { $score } card
       *[other] 🔥 Streak: { $score } cards
    }
streak-no-cards-left = That was the last card.
streak-again = Play again
streak-beat-it = Beat it
streak-running = You have a game of Streak going ({ $cards }), and your score is { $score }. To play other cards, end it and then ask again.
streak-not-shared = Your result was not shared: in this channel Discord shows my answers only to you.

refused-streak-twice = You placed the last card, so someone else must place this one. Meanwhile `/streak` gives you a game of your own.
refused-streak-not-yours = That game is someone else's. `/streak` starts your own.
refused-streak-shared = You have shared this result already. Press **Play again** for another.
refused-placed-already = That card has been placed already, so nothing was changed. Try the next one.
