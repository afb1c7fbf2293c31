cmd-stats = Games, wins and right placements in this server or chat
    .name = stats
cmd-stats-player = Whose statistics (default: yours)
    .name = player
cmd-leaderboard = The best in this server or chat, this month and of all time
    .name = leaderboard
cmd-leaderboard-game = Which game
    .name = game
cmd-leaderboard-period = This month (default) or all time
    .name = period

stats-title = Statistics of { $name }
stats-none = No finished game here yet. The daily puzzle counts after midnight.
stats-row = { $name }: { $value }
stats-games = { $played ->
        [one] { $played } game
       *[other] { $played } games
    }, { $won ->
        [one] { $won } win
       *[other] { $won } wins
    }
stats-played =
    { $played ->
        [one] { $played } game
       *[other] { $played } games
    }
stats-rank = Rank { $rank } of all time, { $score }
stats-best = Best: { $score } · { $cards }
stats-share = { $percent } ({ $right }/{ $all })
stats-placements = **Right placements:** { $share }
stats-best-run = **Best run:** { $cards } { $cards ->
        [one] card
       *[other] cards
    }
stats-challenges = **Challenges won:** { $won } of { $all }
stats-streak = **Daily streak:** { $days } { $days ->
        [one] day
       *[other] days
    }
stats-by-category = By category
stats-own-decks = Own decks
stats-by-era = By era
stats-era-ancient = Before 500
stats-era-medieval = 500–1499
stats-era-early-modern = 1500–1799
stats-era-nineteenth = 1800–1899
stats-era-recent = Since 1900
button-leaderboard = Leaderboard

leaderboard-span-month = This month
leaderboard-span-all = All time
leaderboard-row = **{ $rank }.** { $name } · { $score }
leaderboard-rating = rating { $score }
leaderboard-points = { $score } { $score ->
        [one] point
       *[other] points
    }
leaderboard-own = **Your rank: { $rank } of { $people }**, { $score }
leaderboard-not-on = You are not on this leaderboard yet.
leaderboard-empty = Nobody is on this leaderboard yet.
leaderboard-about-ratings = Ratings start at 1,000. A game counts when people play it out against each other under the default rules, with the bundled decks.
leaderboard-about-points = Points add up over the daily puzzle and quizzes of two or more people, with the bundled decks.
leaderboard-previous = Previous
leaderboard-next = Next
leaderboard-my-rank = My rank
leaderboard-post = Post for all
leaderboard-not-posted = Nothing was posted: Discord keeps my answers to you private in this channel. Try another.
refused-leaderboard-read-only = Nothing was posted, since you may not write in this channel. Try another.
refused-no-such-leaderboard = There is no leaderboard for “{ $typed }”. Choose among: { $games }
