cmd-season = A race for points that ends with a champion
    .name = season
cmd-season-standings = Who leads the season, and where you stand
    .name = standings
cmd-season-history = Earlier seasons and the hall of fame
    .name = history
cmd-season-start = Start a season, and announce it in this channel
    .name = start
cmd-season-end = End the season, and post its podium
    .name = end
cmd-season-name = What the season is called
    .name = name
cmd-season-ends = Its length or last day, such as 6 weeks or 2031-03-31 (default: until you end it)
    .name = ends
cmd-season-monthly = End with each month, and begin again
    .name = monthly
cmd-season-games = What counts (default: everything)
    .name = games
cmd-season-own-decks = Count the server's own decks too, for all who cannot read their answers
    .name = own-decks
cmd-season-role = The role that passes to the champion
    .name = role
season-games-all = Everything
season-games-quizzes-and-daily = Quizzes and the daily puzzle
season-games-daily = Only the daily puzzle
season-games-quizzes = Only quizzes
season-games-games = Chronology and Anno Domini
season-games-chronology = Only Chronology
season-games-annodomini = Only Anno Domini

season-begun = 🏆 A season begins: { $season }
season-ends = It ends { $relative }, on { $time }.
season-open-ended = Its end is not set yet.
season-ended = It ended on { $time }.
season-prize = The champion gets { $role }.
season-scoring-daily = The daily puzzle gives 1 point for each right card, after midnight.
season-scoring-weekly =
    Each week, { $counts ->
        [quizzes] your best quiz gives
        [games] your best game gives
        [chronology] your best Chronology game gives
        [annodomini] your best Anno Domini game gives
       *[all] your best quiz and your best game each give
    } { $each } points for each person you beat (less in a crowd, and at most { $most } in all).
season-own-decks = The server's own decks count, except for those who look after them and their teams.
season-no-points = Nobody has points yet.
season-won =
    { $count ->
        [one] 🏆 { $champions } wins { $season }!
       *[other] 🏆 { $champions } share the title of { $season }!
    }
season-over-empty = { $season } is over, and nobody scored.
season-role-given = The role { $role } goes with the title.
season-next = Now running: { $season }.
season-podium-alt = The podium of { $season }, as listed in the message
season-titles = Most titles: { $titles }
season-open = Open a season
season-no-history = No season has ended here yet. `/leaderboard` has earlier months.
season-live-note = This message keeps itself up to date.
season-live-posted = Posted. It follows this season and the next ones, until you delete it.
season-started = The season has begun.
season-daily-left-out = The daily puzzle gives no points while it draws on decks that this season does not count. Change the default decks in `/setup`, or start again with `own-decks`.
season-not-started = No season was started. Choose another role, or none.
season-not-posted = Discord would not let me post here. Check my permissions and AutoMod.
season-end-question = End { $season } now? Its podium is posted, and today's daily puzzle no longer counts for it.
season-done-now = The season has ended. Its podium follows within the hour, where it was announced.
season-done-last = This month is played out, and no season follows it.
season-button-standings = Standings
season-button-running = Season
season-button-final = Final standings
season-button-history = Hall of fame
season-button-live = Post and keep up to date
season-button-role = Give the role now
season-button-end = Yes, end it now
season-button-last = End after this month
season-button-keep = Keep it running

role-gone = The season's role has been deleted.
role-not-givable = Discord lets nobody hand out { $role }.
role-moderates = I do not hand out { $role }: it can moderate the server or a channel, or run quizzes.
role-beyond-you = You could not give { $role } yourself: that takes **Manage Roles** and a higher role.
role-no-permission = To give { $role } I need **Manage Roles**. Someone who manages the server can [allow that]({ $link }).
role-beyond-me = I cannot give { $role }, because it is above my own role. Move mine above it in the server's settings.
role-refused = Discord would not let me hand over { $role }.

refused-no-season = This server has had no season yet. Someone who manages it can use `/season start`.
refused-no-season-running = That season is over, or none is running. `/season start` begins one.
refused-season-running = A season is running already. End it first with `/season end`.
refused-season-curators-only = Seasons are run by those who manage the server, and by the role that they chose. Ask one of them.
refused-season-no-name = A season needs a name. Type one in `name`.
refused-season-monthly-with-end = A monthly season ends with its month. Leave out `ends` or `monthly`.
refused-season-end-unreadable = I cannot read “{ $typed }” as an end. Write it like `6 weeks`, `2031-03-31` or `31.3.2031 20:00`.
refused-season-end-range = A season lasts from an hour to a year, and “{ $typed }” is outside that. Try `6 weeks`.
refused-season-not-latest = Another season has ended since, so this one no longer hands out its role.
