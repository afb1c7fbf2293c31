# A refusal says what to do next.

refused-over = This game is over. Start another with `/play`.
refused-no-game = That game is no longer kept. Start another with `/play`.
refused-no-game-here = There is no game in this channel. Start one with `/play`.
refused-only-self-paced = This channel has only a self-paced quiz or Streak, which are played and ended with their own buttons. `/game board` shows them.
refused-in-game-channel = Use this command in the game's channel. `/game mine` lists your games.
refused-stale = The game has moved on since that button was made, so nothing was changed. This screen shows how it stands now.
refused-not-your-turn = It is not your turn, so nothing was changed. The board will call you.
refused-not-next = Only whoever plays next can go on early. The game goes on by itself in a moment.
refused-not-playing = You are not in this game. Press **Join** to take a seat.
refused-not-at-table = That person is not in this game. Pick one of the players.
refused-already-playing = You are in this game already.
refused-kicked = You were removed from this game. You can join the next one.
refused-not-started = The game has not started yet. The host presses **Start** in the lobby.
refused-started = The game has started already. `/game board` shows it.
refused-host-only = Only the host, { $host }, or someone who may manage this channel can do that. Ask one of them.
refused-no-host = This has no host any more, so only someone who may manage this channel can do that. Ask one of them.
refused-no-seats = This game has no seats: whoever answers is playing.
refused-table-full = This game seats at most { $max } players or teams. For more people, the host can make teams in the lobby under **Teams and order**.{ $max ->
        [24] {""}
       *[other] {" "}Party Chronology seats 24.
    }
refused-crowded = One game takes at most { $max } people. Start another in a thread, or try `/quiz live`.
refused-too-few-sides = A game needs at least two players. Wait for someone to join, or press **Add computer**.
refused-one-team = Everyone is in one team. Someone must pick another team, or press **Add computer**.
refused-no-decks = A game needs at least one deck, so nothing was changed. Pick one.
refused-too-few-cards = This game needs { $needed } cards, and its decks have { $cards }. Choose more decks or a shorter game.
refused-no-cards-for-latecomer = There are too few cards left for another player. You can join the next game.
refused-no-such-team = There is no such team now. Pick one from the lobby's list.
refused-no-such-computer = That computer has been removed. Press **Add computer** for another.
refused-no-such-deck = There is no deck called “{ $deck }”. Choose a theme from `/deck list`, or among: { $decks }
refused-no-such-card = That card is not there. Pick one of those shown.
refused-no-such-gap = That gap is not open. Pick one of those shown.
refused-gap-tried = You have tried that gap already. Pick another.
refused-pile-empty = That pile is empty. Pick another.
refused-nothing-to-challenge = You can challenge only a row of two or more cards in which someone else placed last. Place a card instead.
refused-not-now = That cannot be done at this point. Use one of the buttons shown.
refused-paused = The game is paused. Press **Resume** or use `/game resume` to go on.
refused-not-paused = The game is not paused. `/game board` shows it.
refused-waiting = The game is waiting for players. It goes on when someone is back or joins.
refused-away = You are away. Press **I'm back** to play on.
refused-already-away = You are away already. Press **I'm back** when you return.
refused-not-away = You are not away, so there is nothing to do.
refused-teammates-present = Your teammates are still playing, so your team cannot be away. They can act for it while you step out.
refused-rematch-players-only = Only those who played can open the next game from here. You can join it once they have, or start your own with `/play`.
refused-draft-gone = That offer has been used or has lapsed. Use the game's command again.
refused-clock-unreadable = I cannot read “{ $typed }” as a time. Write it like `90s`, `10m`, `24h`, `3 days` or `none`.
refused-clock-range = A clock runs from 30 seconds to 7 days, and “{ $typed }” is outside that. Try `90s`, `24h` or `none`.

trouble-store = I cannot reach my storage just now, so nothing was changed. Please try again in a moment.
trouble-unknown = My storage did not answer in time, so I cannot tell whether that went through. Look at the board in a moment, and try again if nothing has changed.
trouble-busy = Too much happened at once, so nothing was changed. Please try again.
trouble-form-late = I was too slow to open the form. Please try again.
trouble-newer = I am being updated, so nothing was changed. Please try again in a minute.
trouble-unreadable = Sorry: this channel's game could not be read from my storage. It has been set aside for the bot's operator, and you can start a new one.
trouble-unknown-button = I do not know that button or command. Use `/game board` for fresh ones.
trouble-fault = Something went wrong on my side. Please try again; if it keeps happening, give the bot's operator this reference: { $reference }
