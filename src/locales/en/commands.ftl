# A command's or option's description has at most 100 characters. Its name is in lower case and has no spaces.
# The English names are promised to users and never change.

cmd-chronology = Play Chronology: build your timeline, push your luck
    .name = chronology
cmd-chronology-mode = Classic (default), or party, in which everyone plays at once
    .name = mode
cmd-chronology-target = Cards needed to win (default 10)
    .name = target
cmd-annodomini = Play Anno Domini: build one hidden row, bluff and challenge
    .name = annodomini
cmd-annodomini-preset = Classic (default), or Short with fewer cards and a smaller penalty
    .name = preset
cmd-annodomini-hand = Cards dealt to each player or team (default 9, or 7 in Short)
    .name = hand
cmd-annodomini-direction = The direction of play (default: to the left)
    .name = direction
cmd-annodomini-ends-only = Cards may go only at the two ends of the row
    .name = ends-only

cmd-option-decks = The decks to shuffle together, with commas between them
    .name = decks
cmd-option-theme = An era, place or subject, such as Rome, WW2, Japan or space
    .name = theme
cmd-option-years = A range, such as 1900-1950, 19th century, before 1500 or since 1945
    .name = years
cmd-option-difficulty = How hard the cards are to date
    .name = difficulty
cmd-option-clock = Time for each decision, such as 90s, 10m, 24h, 3 days or none
    .name = clock
cmd-option-language = The language of the board (default: the server's)
    .name = language
cmd-option-pictures = Show pictures (default), or play in text alone
    .name = pictures

cmd-game = The game in this channel, and your other games
    .name = game
cmd-game-board = Bring the board, and any self-paced quiz or Streak, down to the end of the chat
    .name = board
cmd-game-hand = See your hand or timeline privately, and play from there
    .name = hand
cmd-game-mine = List your games in all servers, those that wait for you first
    .name = mine
cmd-game-away = Keep your cards and be passed over until you are back
    .name = away
cmd-game-back = Take your turns again after being away
    .name = back
cmd-game-leave = Leave the game for good
    .name = leave
cmd-game-kick = Remove a player from the game (for the host)
    .name = kick
cmd-game-pause = Stop the game and its clock (for the host)
    .name = pause
cmd-game-resume = Go on with a paused game
    .name = resume
cmd-game-end = End the game (for the host), or vote to end it
    .name = end
cmd-game-player = Who is to be removed
    .name = player
cmd-game-computer = Hand the seat and its cards to a computer
    .name = computer

cmd-rules = Learn a game in one screen
    .name = rules
cmd-rules-game = Which game
    .name = game

preset-classic = Classic
preset-short = Short
direction-left = To the left
direction-right = To the right
language-en = English
language-de = Deutsch
language-fr = Français
language-it = Italiano
# One of the words that the clock option reads as "no clock".
clock-none = none
