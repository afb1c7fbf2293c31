# The name is the same in every language, because the bot's status shows it to everyone.
cmd-play = Choose a game and play
    .name = play

play-title = What happened when?
play-button = Play
play-chronology = Build your timeline, push your luck.
play-party = The same, with up to 24 at once.
play-annodomini = One hidden row. Bluff or challenge.
play-streak = Just you, with three lives.
play-quiz = Live, for the whole channel.
daily-name = Daily puzzle
play-daily = Eight new cards each day.
play-streak-together = Streak together
play-against-computer = Against a computer:
