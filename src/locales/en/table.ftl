## Names

category-other = Other
someone = Someone
team-name = Team { $letter }
computer-name = Computer { $number } ({ $strength })
strength-easy = easy
strength-medium = medium
strength-hard = hard
at-random = At random
game-in-channel = { $game } in { $place }
game-of-people = { $game } with { $place }

## Buttons

button-join = Join
button-leave = Leave
button-start = Start
button-add-computer = Add computer
button-settings = Settings
button-seating = Teams and order
button-rematch = Rematch
button-other-game = Play { $game }
button-go-on = Go on
button-more = More
button-away = I'm away
button-back = I'm back
button-hand-over = Hand my seat to a computer
button-pause = Pause
button-resume = Resume
button-end = End game
button-confirm-end = Yes, end the game
button-vote-end = Vote to end
button-refresh = Refresh
button-go-back = Back
button-to-channel = Go to the game
button-new-thread = Play in a new thread
button-notes = Read the notes
button-report = Report a card
button-rules = Rules
button-rules-of = { $game } rules
page-previous = Previous page
page-next = Next page ({ $page } of { $count })

## Opening a game

open-lobby = Your lobby is open in { $channel }. Press **Start** when everyone has joined, or **Add computer** to play alone.
open-lobby-ready = Your lobby is open in { $channel }. Press **Start** there.
open-begun = Play starts in { $channel }.
open-busy = This channel has a game already; `/game board` shows it. Another game needs another channel or a thread.
open-going-already = This channel has that game going already. Its board is at the end of the chat now.
open-no-threads = I could open a thread for you if I had { $permissions } here.
open-thread-refused = Discord would not let me open a thread here. Start the game in another channel, or in a thread that exists already.
open-wrong-channel = On this server, games start in { $channels }.
open-missing-permissions = I need { $permissions } in this channel. Ask someone who manages the server to allow that, then try again.
open-no-pictures = This game is played in text, because I lack { $permissions } here.
open-cannot-post = Discord would not let me post here, so no game was opened. In a private thread, mention me first. Elsewhere, ask someone who manages the server to check my permissions and AutoMod.
open-not-added = This server has my commands, but I am not a member of it, so I cannot post here. Someone who manages the server can [add me]({ $link }).
# As Discord's own settings name them.
permission-ViewChannel = View Channel
permission-SendMessages = Send Messages
permission-SendMessagesInThreads = Send Messages in Threads
permission-CreatePublicThreads = Create Public Threads
permission-AttachFiles = Attach Files

## The lobby

lobby-host = { $name } (host)
lobby-alert = { $host } is looking for players for { $game }.
lobby-starts = starts
lobby-clock = { $clock } per move
lobby-no-clock = no clock
lobby-decks = { deck-cards }: { $decks }
lobby-english-only = Only in English: { $decks }
lobby-too-few-cards = { $sides } players or teams need { $needed } cards, and these decks have { $cards }. Under **Settings**, the host can add decks or shorten the game.
lobby-slow = A slow game: you get a notice when it is your turn. Set your time zone and quiet hours with `/me`.
lobby-pick-team = Pick your team
lobby-strength = The computer's strength
lobby-remove-computer = Remove computer { $number }
lobby-ended = The { $game } lobby was closed.
lobby-idle = The { $game } lobby was closed, because nobody started the game.
lobby-deserted = The { $game } lobby was closed, because everyone left.
seating-teams = **Teams.** Everyone is dealt into a team at random, and may then pick another in the lobby.
seating-team-count =
    { $teams ->
        [0] No teams
       *[other] { $teams } teams
    }
seating-first = **Who starts?**
settings-decks = Decks
settings-deck = { $deck } ({ $cards })
settings-clock = Clock
settings-preset = Preset
settings-hand = Cards in a hand
settings-target = Cards to win
settings-mode = Mode

## The board

turn-person = **Your turn,** { $mentions }
turn-team = **Your turn,** { $side }: { $mentions }
turn-yours = **It is your turn.**
turn-other = { $side } is to play.
turn-computer = { $side } is thinking…
turn-own-language = In English: **{ $button }** lets you read and play in your language.
deadline-live = ⏱️ Time is up { $relative }.
deadline-slow = ⏱️ Time is up { $relative }, on { $time }.
deadline-near = ⏳ **Not long now:** time is up { $relative }.
warning = ⏳ { $mentions }, your turn in { $game }: your time is up { $relative }.
status-paused = ⏸️ **The game is paused.** Press **Resume** to go on.
status-waiting = 💤 **The game is waiting for players.** If you are away, press **I'm back**.
status-votes = Votes to end the game: { $votes } of the { $needed } needed.
side-away = away
gap-before = Before { $before }
gap-between = Between { $after } and { $before }
gap-after = After { $after }
card-source = Read more
card-illustration = The picture is an illustration.
more-cards =
    { $count ->
        [one] … and one more card
       *[other] … and { $count } more cards
    }
timeline-title = The timeline
art-alt = Pictures of: { $cards }
moment-next = Next: { $side }
moment-turning = 🔍 The cards are being turned over on the board.
more-player = **I'm away** keeps your cards. A turn that you skip can count as a timeout.
more-member = Any member can act for your team, so you can step out without a word. If you **leave**, your team plays on with its cards.
more-onlooker = You are watching this game.

## What just happened

news-joined = 👋 { $person } joins the game.
news-joined-team = 👋 { $person } joins { $side }.
news-left = { $person } has left the game.
news-kicked = { $person } was removed from the game.
news-handedOver = { $side } takes over the seat.
news-newHost = { $person } is the host now.
news-away = 💤 { $side } is away, and is passed over.
news-struckOut =
    { $game ->
        [annodomini] 💤 After timeouts in two turns, { $side } counts as away until they press **I'm back**.
       *[other] 💤 After timeouts in two rounds, { $side } counts as away until they press **I'm back**.
    }
news-struckOut-several = 💤 Away after two timeouts, until they press **I'm back**: { $sides }
news-back = { $side } is back.
news-acted-for-team = { $person }, for the team:

## The end

ending-winner =
    { $count ->
        [one] 🏆 { $names } wins!
       *[other] 🏆 A tie: each of { $names } wins!
    }
ending-by-default = Everyone else has left.
ending-ranked = ranked
ending-played = The game is over.
ending-ended = The game was ended early.
ending-idle = The game has ended, because nobody was playing.
ending-deserted = The game has ended, because everyone left.
evening-live = 🌙 Wins tonight, after { $games } games: { $score }
evening-slow = 🌙 Wins so far, after { $games } games: { $score }
end-question = End this game for everyone? It cannot be taken up again.

## Slow games

notice-turn =
    { $count ->
        [one] 🔔 { $mentions }, it is your turn in { $game }.
       *[other] 🔔 { $mentions }, it is your team's turn in { $game }.
    }
notice-choose = 🔔 { $mentions }, a card is waiting for you in { $game }.
notice-reminder = ⏳ { $mentions }, a reminder: it is still your turn in { $game }.
notice-turn-dm = 🔔 Your turn: { $where }
notice-reminder-dm = ⏳ A reminder: { $where } is still waiting for you.
dm-how-to-stop = `/me` stops these DMs
dm-until-your-turn = Others may have played since. You will be called when it is your turn.
lost-channel-access = I cannot post to your game of { $where }, so it is paused and no clock runs. Ask someone who manages the server to check my permissions there, then use `/game resume`.
lost-channel-blocked = The server's AutoMod or Discord's link filter stopped a message of your game of { $where }, so it is paused and no clock runs. A card or a name may be the cause. Ask someone who manages the server, then use `/game resume` or `/game end`.
mine-none = You are not in any game. Start one with `/play`.
mine-heading =
    { $count ->
        [0] **No game is waiting for you.**
        [one] **One game is waiting for you.**
       *[other] **{ $count } games are waiting for you.**
    }
mine-your-turn = **Your turn.**
mine-away = **You are away.**
mine-lobby = In the lobby.
mine-others = Waiting for the others.
mine-paused = Paused.
mine-lost = I cannot post in its channel.
mine-more = … and { $count } more
mine-leave = Leave a game
leave-question = Leave { $where }? You give up your seat and your cards.

## Private answers

done-left = You have left the game.
done-left-team = You have left the game, and your team plays on.
done-left-ended = You have left the game, and that has ended it.
done-handed-over = You have left the game, and a computer plays on in your seat.
done-away = You are away. Press **I'm back** on the board when you return.
done-paused = The game is paused, and its clock stands still.
done-resumed = The game goes on.
done-ended =
    { $game ->
        [quiz] The quiz has ended.
       *[other] The game has ended.
    }
done-voted = Your vote is counted. The game ends when most of the people playing agree, unless the host acts first.
done-kicked = They have been removed from the game.
done-board = The board is at the end of the chat now.
report-which = Which card do you want to report?
report-reason = What is wrong with this card?
report-thanks = Thank you. Your report goes, without your name, to those who look after the deck.
