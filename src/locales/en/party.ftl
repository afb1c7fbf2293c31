party-name = Party Chronology
party-seat = { chronology-seat }
party-preference = { chronology-preference }
party-pitch = Everyone places every card on their own timeline, at the same time. Secure your cards when the new one is too hard.
party-mode = Party: everyone at once
party-suggested = So many players? In a party game nobody waits.
party-switch = Play party
party-rules =
    ## Party Chronology
    Be first to have **{ $target } cards** in your timeline. You start with one. 2 to 24 players or teams, all at the same time.
    1. **Everyone gets the same card.** Press **My timeline** once: that message then brings you each new card.
    2. **Choose in secret.** Place the card, or **Secure** your cards at risk and let this one go. You can change your mind until all have chosen or time is up.
    3. **Right?** The card is yours, but **at risk**. Equal years are right either way, and before 1700 the decade is enough.
    4. **Wrong?** You lose your cards at risk.
    {""}
    {""}**Tip.** You see the card before you choose, so secure on the hard ones.
    -# Start with `/chronology mode:party`. If your time runs out, your cards are secured. Those who reach the target together share the win.

party-how = Press **My timeline** once, and play every card from there.
party-card = Card { $number } · chosen: { $chosen } of { $sides } (⏳ = not yet)
party-race = You: { $own } · { $rival }: { $cards }/{ $target }
party-chosen = ☑️ Chosen: **{ $choice }**
party-last-card =
    { $verdict ->
        [right] Last card: ✅ { $date }
        [wrong] Last card: ❌ { $date }
       *[other] Last card: { $date }
    }
party-or-secure = Or let this card go:

party-all-right = ✅ Right: { $names }
party-all-wrong = ❌ Wrong: { $names }
party-all-secured = 🔒 Secured: { $names }
party-all-noChoice = ⏱️ No choice: { $names }
party-own-right = ✅ **Right!**
party-own-wrong =
    { $count ->
        [0] ❌ **Wrong.**
        [one] ❌ **Wrong.** You lose one card.
       *[other] ❌ **Wrong.** You lose { $count } cards.
    }
party-own-secured =
    { $count ->
        [one] 🔒 You secured one card.
       *[other] 🔒 You secured { $count } cards.
    }
party-own-noChoice =
    { $count ->
        [0] ⏱️ You made no choice.
       *[other] ⏱️ You made no choice, so your cards are secured.
    }

party-award-run = { chronology-award-run }
party-award-gap = { chronology-award-gap }
party-award-fall = { chronology-award-fall }
