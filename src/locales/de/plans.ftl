## Planning a quiz

cmd-quiz-title = Ein Name dafür, etwa Quizabend am Freitag
    .name = titel
cmd-quiz-rotate = Jede Woche ein anderes Thema: eine Liste wie Rom, Japan, Weltraum, oder alle
    .name = themenfolge
cmd-quiz-ping = Eine Rolle, die zum Start erwähnt wird
    .name = ping
cmd-quiz-event = Bei den Events des Servers zeigen, die alle Mitglieder sehen (Standard: ja)
    .name = event
plan-events-hint = Damit es bei den Events des Servers steht, [erlaube mir, Events zu erstellen]({ $link }), und nutze dann `/quiz planen` noch einmal ohne Optionen.
plan-will-be-skipped = Fällt aus.
plan-warning-channel =
    { $count ->
        [one] ⚠️ Ein geplantes Quiz fällt aus, weil sein Kanal für Spiele gesperrt ist:
       *[other] ⚠️ { $count } geplante Quizrunden fallen aus, weil ihre Kanäle für Spiele gesperrt sind:
    }
plan-warning-deck =
    { $count ->
        [one] ⚠️ Ein geplantes Quiz nutzt dieses Deck und würde ausfallen:
       *[other] ⚠️ { $count } geplante Quizrunden nutzen dieses Deck und würden ausfallen:
    }

## Calling people

plan-weekly = Jede Woche
plan-rotates = Jede Woche ein neues Thema. Danach: { $theme }
plan-cancelled = Abgesagt: { $name }, { $time }.
plan-call-live = ⏰ { $name } beginnt gleich!
plan-call-open = ⏰ { $name } ist eröffnet!
plan-button-remind = Erinnere mich
plan-button-forget = Nicht mehr erinnern
plan-reminder-once = ⏰ Ich erwähne dich hier, wenn es losgeht.
plan-reminder-weekly = ⏰ Ich erwähne dich hier jede Woche, wenn es losgeht.
plan-reminder-off = Ich erinnere dich nicht an dieses Quiz.

## Refusals

refused-plan-gone = Dieses Quiz hat schon begonnen oder wurde abgesagt.
refused-plan-channel-closed = Sein Kanal ist in `/einrichten` für Spiele gesperrt.
refused-plan-deck-gone = Sein Deck wurde gelöscht.
refused-plan-too-few = Es braucht { $needed } Karten und hat nur { $cards }.
refused-reminders-full = Ich kann höchstens { $max } Leute an ein Quiz erinnern, und so viele haben schon darum gebeten.
refused-ping-not-yours = Du darfst „{ $role }“ hier nicht erwähnen, also tue ich es auch nicht. Wähl eine Rolle, die alle erwähnen dürfen.
refused-ping-not-mine = Ich darf „{ $role }“ hier nicht erwähnen. Wähl eine Rolle, die alle erwähnen dürfen, oder erlaube mir in diesem Kanal, alle Rollen zu erwähnen.
refused-rotation-clash = `themenfolge` ersetzt `thema` und wiederholt das Quiz jede Woche. Lass `thema` und `wöchentlich` weg.
refused-rotation-short = Nenne bei `themenfolge` mindestens zwei Themen, mit Kommas dazwischen, oder `alle`.
refused-rotation-too-few = Mit diesen Optionen hat „{ $theme }“ { deck-cards }, das Quiz braucht { $needed }. Lass das Thema weg oder fass die anderen Optionen weiter.
refused-rotation-none-fit = Mit diesen Optionen haben weniger als zwei Themen genug Karten. Senke `karten` oder fass die anderen Optionen weiter.
