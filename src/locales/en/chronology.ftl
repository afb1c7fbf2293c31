chronology-name = Chronology
chronology-seat = My timeline
chronology-pitch = Place events on your own timeline. Go on for more, or secure what you have.
chronology-mode = Classic: one at a time
chronology-settings = first to { $target } cards
chronology-preference = Pick your starting category
chronology-rules =
    ## Chronology
    Be first to have **{ $target } cards** in your timeline. You start with one. 2 to 8 players or teams; four take about 20 minutes.
    1. **The die names a pile.** On white you pick it; on black the reader does, who is the player before you.
    2. **Place the card** before, between or after yours. Equal years are right either way, and before 1700 the decade is enough.
    3. **Right?** The card is yours, but **at risk**. **Go on** for another, or **Secure** to keep your cards for good and end your round.
    4. **Wrong?** You lose your cards at risk. With three or more players the card goes round, still hidden, and whoever places it takes it secured. The player before you sits that out.
    5. **Not your turn?** Tap a gap to guess along in secret. The reveal says who knew.
    {""}
    {""}**Tips.** Wide gaps are safe, so go on while your timeline is short, and secure once three cards are at risk. Watch where the others miss: that narrows the date down for you.
    -# Start with `/chronology`. If your time runs out, it counts as a miss, or your cards are secured.

chronology-pick-white = 🎲 The die shows ⬜ **white**: { $side } picks the pile.
chronology-pick-black = 🎲 The die shows ⬛ **black**: the reader, { $side }, picks the pile for { $owner }.
chronology-die-colour = 🎲 The die shows { $category }.
chronology-die-white = 🎲 The die showed white, and the pile is { $category }.
chronology-die-black = 🎲 The die showed black, and the pile is { $category }.
chronology-die-none = { $category }.
chronology-going-round = 🔁 The missed card goes round ({ $category }).
chronology-ask-placing = Where does this go?
chronology-ask-goingRound = Place it right to take it secured.
chronology-must-place = { $side } has to place:
chronology-must-choose = { $side } may go on or secure.
chronology-go-on-or-secure =
    { $atRisk ->
        [one] **Go on** and risk this card, or **Secure** it and end the round?
       *[other] **Go on** and risk { $atRisk } cards, or **Secure** them and end the round?
    }
chronology-secure = Secure
chronology-pile = Pile { $label }
chronology-black-pile = **On black**, a slow game does not wait for the reader. When that is you, which pile should the next player get?

chronology-timeline-of = Timeline of { $side }
chronology-other-timeline = Read a timeline in full
chronology-at-risk = at risk
chronology-lost-card = lost
chronology-secured = secured
chronology-progress =
    { $atRisk ->
        [0] { $cards }/{ $target }
       *[other] { $cards }/{ $target }, { $atRisk } at risk
    }
chronology-winning-timeline =
    { $cards ->
        [one] The winning timeline: one card
       *[other] The winning timeline: { $cards } cards
    }
chronology-award-run = 🔥 Longest run: { $names }, { $count } cards
chronology-award-gap =
    { $count ->
        [one] 🎯 Narrowest gap: { $names }, one year
       *[other] 🎯 Narrowest gap: { $names }, { $count } years
    }
chronology-award-fall = 💥 Hardest fall: { $names }, { $count } cards lost

chronology-picked = { $side } picks { $category }.
chronology-right = ✅ { $side } is right: { $card }
chronology-taken = ✅ { $side } is right and takes the card secured: { $card }
chronology-missed = ❌ { $side } misses with “{ $gap }”: { $card }
chronology-missed-briefly = ❌ { $side } misses with “{ $gap }”.
chronology-lost =
    { $count ->
        [one] { $side } loses the card at risk.
       *[other] { $side } loses { $count } cards at risk.
    }
chronology-secures =
    { $count ->
        [one] 🔒 { $side } secures one card.
       *[other] 🔒 { $side } secures { $count } cards.
    }
chronology-discarded = Nobody takes the card. It was { $card }
chronology-withdrawn = The card in play is discarded unseen.
chronology-last-card = The last card has been played, so the longest timeline takes the game.
chronology-timed-out-picking = ⏱️ { $side } ran out of time, so I picked a pile at random.
chronology-timed-out-placing = ⏱️ { $side } ran out of time, which counts as a miss.
chronology-timed-out-goOnOrSecure = ⏱️ { $side } ran out of time, so I secured their cards.
chronology-timed-out-goingRound = ⏱️ { $side } ran out of time, and passes.
chronology-stepped-out = { $side } misses this turn, which counts as a timeout.
