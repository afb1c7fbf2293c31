refused-limit-person = Your limit is { $most } { $what } in { $period }. Try again { $retryAt }.
refused-limit-home = The limit here is { $most } { $what } in { $period }. Try again { $retryAt }.
refused-open-quizzes-person = You can have { $most } self-paced quizzes open here. End one, or try again { $retryAt }.
refused-open-quizzes-home = A server can have { $most } self-paced quizzes open. Try again { $retryAt }.
refused-files-waiting = Too many files are waiting. Try again { $retryAt }.

limited-games = new games, quizzes and seasons
limited-streaks = games of Streak
limited-threads = new threads
limited-posts = bot posts
limited-changes = changes
limited-reports = reports
limited-uploads = uploads
limited-photos = photos
limited-exports = exports
limited-own-data = exports of your data
