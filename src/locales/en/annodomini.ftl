annodomini-name = Anno Domini
annodomini-seat = My hand
annodomini-pitch = Get rid of your cards by placing them in one row whose dates stay hidden. Bluff, or challenge the player before you.
annodomini-deal = { $cards } cards each
annodomini-preset = { $preset }: { $cards } penalty cards
annodomini-to-the-right = play goes to the right
annodomini-ends-only = ends only
annodomini-rules =
    ## Anno Domini
    Be first to **get rid of your { $cards } cards**. Nobody sees the dates, not even of their own. 2 to 10 players or teams; four take about 25 minutes.
    1. **On your turn, place a card** { $gaps ->
        [ends] at either end of the row
       *[any] anywhere in the row
    }, earliest first. Nothing is checked: you may bluff.
    2. **Or challenge.** The row is revealed. If it is out of order anywhere, whoever placed last draws { $placerDraws }, even if their own card was right. If it is in order, you draw { $challengerDraws }. Then a new row opens { $preset ->
        [short] with a card from the hand.
       *[classic] with a card from the pile.
    }
    3. **Your last card** reveals the row. In order: you win. If not, you draw { $placerDraws }.
    4. **Opening a row with one card left?** You draw two more and must lay all three in order.
    5. **Not your turn?** Press **I doubt it**, once a row. The reveal says who saw it coming.
    {""}
    {""}**Tips.** When you place a card you answer for the whole row, so challenge a row you doubt. Bluff with your hardest cards while the row is short, and keep a very old or very new one for last.
    -# Start with `/annodomini`. Your hand comes by DM, or press **My hand**. If your time runs out, you draw 2.

annodomini-row = **The row**, earliest first
annodomini-row-title = The row
annodomini-row-empty = The row is empty, and opens with a card from the hand.
annodomini-row-alt = The row, earliest first: { $cards }
annodomini-whole-row = Whole row
annodomini-earliest = earliest
annodomini-latest = latest
annodomini-placed-by = placed by { $side }
annodomini-holds =
    { $count ->
        [0] no cards
        [one] one card
       *[other] { $count } cards
    }
annodomini-task-one-card = An opening with one card: draw two and lay all three in order.

annodomini-hand =
    { $count ->
        [one] **Your hand**, one card
       *[other] **Your hand**, { $count } cards
    }
annodomini-card = Card { $number }
annodomini-pick-opener = Pick a card to open the row with.
# The neighbours are named by their numbers.
annodomini-gap-before = Before { $before }
annodomini-gap-between = Between { $after } and { $before }
annodomini-gap-after = After { $after }
annodomini-one-card-opening = **You open with one card, so you have drawn two.** Lay all three in order to take the game.
annodomini-pick-earliest = Which is the **earliest**?
annodomini-pick-second =
    First: { $first }
    Which comes **second**? The other goes last, and the three are revealed.
annodomini-challenge = Challenge
annodomini-confirm = Challenge this row? If it is out of order, { $placer } draws { $placerDraws } cards. If it is in order, you draw { $challengerDraws }.
annodomini-confirm-challenge = Confirm challenge

annodomini-placed =
    { $number ->
        [0] { $side } places a card.
       *[other] { $side } places number { $number }.
    }
annodomini-reveal-challenge = 🔍 { $side } challenges { $placer }.
annodomini-reveal-lastCard = 🔍 { $side } has no cards left, so the row is revealed.
annodomini-reveal-oneCardOpening = 🔍 { $side } opens with one card, and lays three.
annodomini-in-order = ✅ **The row is in order.**
annodomini-broken = ❌ **The row is out of order.**
# These two stand on a board that shows the next row already.
annodomini-was-in-order = ✅ **That row was in order.**
annodomini-was-broken = ❌ **That row was out of order.**
annodomini-out-of-place = out of place
annodomini-from-the-pile = from the pile
annodomini-drew =
    { $count ->
        [0] { $side } draws nothing: the pile has run out.
        [one] { $side } draws one card.
       *[other] { $side } draws { $count } cards.
    }
annodomini-timed-out = ⏱️ { $side } ran out of time, so the turn moves on.
annodomini-missed-turn = 💤 { $side } misses a turn, which counts as a timeout.
annodomini-reshuffled = 🔀 The pile ran out, so the discards were shuffled into a new one. Some cards will come again.
annodomini-row-withdrawn = Whoever placed last has gone, so the row is discarded unseen.
annodomini-winning-row = The winning row: { $cards } cards in order
annodomini-award-bluff =
    { $count ->
        [one] 🎭 Boldest bluff that stood: { $names }, one year out
       *[other] 🎭 Boldest bluff that stood: { $names }, { $count } years out
    }
annodomini-award-challenge =
    { $count ->
        [one] 🔍 Sharpest challenge: { $names }, of a row one year out
       *[other] 🔍 Sharpest challenge: { $names }, of a row { $count } years out
    }
annodomini-award-row = 🧱 Longest row in order: { $names }, { $count } cards
