cmd-me = Your time zone, quiet hours and turn notices; export or erase your data
    .name = me
cmd-me-time-zone = Type your city, your country or your time zone
    .name = time-zone
cmd-me-quiet-hours = Up to 12 hours a day without notices, such as 22-8, 22:30-07:00 or none
    .name = quiet-hours
cmd-me-notices = Hands and turn notices by DM, or no DMs at all
    .name = notices
notices-dm = By DM
notices-mention = By mention in the channel, with no DMs

me-title = Your settings
me-saved = Your settings are saved
me-zone = **Time zone:** { $zone } ({ $time })
me-no-zone = **Time zone:** not set
me-quiet = **Quiet hours:** { $hours }
# One of the words that the clock option reads as "none".
me-no-quiet = none
me-notices = **Turn notices in servers:** { $notices }
me-text-only = **Pictures:** none in what only you see
me-quiet-needs-zone = Your quiet hours count only once I know your time zone.
me-hint = These settings hold everywhere. In quiet hours, slow games do not ring and your clock stands still.
me-field-time-zone = Time zone
me-field-quiet-hours = Quiet hours

refused-time-zone-unknown = I cannot tell which time zone “{ $typed }” is in. Type a large city near you, or write a zone such as `Europe/Berlin`.
refused-quiet-unreadable = I cannot read “{ $typed }” as quiet hours. Write them like `22-8`, `22:30-07:00`, `10pm-8am` or `none`.
refused-quiet-too-long = Quiet hours last at most 12 hours a day, and { $hours } is longer. Try `22-8` or `10pm-8am`.

# Offered before anything is typed.
usual-cities = London, Berlin, New York, Chicago, Denver, Los Angeles, São Paulo, Kolkata, Singapore, Tokyo, Sydney, Auckland
# Names that the list of cities lacks, each with the name that it has there.
city-names = Bombay = Mumbai, Bangalore = Bengaluru, NYC = New York

privacy-title = Privacy
privacy-summary =
    I keep your Discord id, display name, language, settings, games and results. I never read your messages.
    A finished game is kept for 30 days. Results and settings stay until you erase them.
    All of a server's data goes 30 days after I am removed from it, and a DM's or group DM's 90 days after it was last played in.
    Against spam, I count for up to a day how often you do some things, such as opening games. These counts are neither exported nor erased.
button-times = Time zone and quiet hours
button-stats = My statistics
button-export = Export my data
button-notices-dm = Allow DMs
button-notices-mention = Stop DMs
button-text-only = Text only
button-pictures = Show pictures
button-erase = Erase my data
button-confirm-erase = Yes, erase everything
button-keep-data = Keep my data
export-ready = Here is your data from every server and chat. Left out are a running game's statistics, and the counts against spam, which last a day at most.
erase-title = Erase your data?
erase-warning =
    This deletes your settings, statistics, ratings, streaks and quiz answers **in every server and chat**, and takes your name out of old games. You leave the games that you are playing now.
    Messages that are already in a chat stay there. **It cannot be undone.**
erase-begun = I am erasing your data. This can take a few minutes.
erase-done = Your data is erased. If you play again, you start afresh.
erase-later = Your data is not all erased yet. I will keep trying until it is; you need do nothing more.
privacy-busy = I am still working on your last request. Please wait for it to finish.
