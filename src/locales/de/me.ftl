cmd-me = Deine Zeitzone, Ruhezeit und Benachrichtigungen; Daten exportieren oder löschen
    .name = ich
cmd-me-time-zone = Gib deine Stadt, dein Land oder deine Zeitzone ein
    .name = zeitzone
cmd-me-quiet-hours = Bis zu 12 Stunden am Tag ohne Benachrichtigung, etwa 22-8, 22:30-07:00 oder keine
    .name = ruhezeit
cmd-me-notices = Handkarten und Benachrichtigungen per Direktnachricht, oder gar keine Direktnachrichten
    .name = benachrichtigung
notices-dm = Per Direktnachricht
notices-mention = Per Erwähnung im Kanal, ohne Direktnachrichten

me-title = Deine Einstellungen
me-saved = Einstellungen gespeichert
me-zone = **Zeitzone:** { $zone } ({ $time })
me-no-zone = **Zeitzone:** nicht festgelegt
me-quiet = **Ruhezeit:** { $hours }
me-no-quiet = keine
me-notices = **Benachrichtigung auf Servern:** { $notices }
me-text-only = **Bilder:** keine in dem, was nur du siehst
me-quiet-needs-zone = Deine Ruhezeit gilt erst, wenn ich deine Zeitzone kenne.
me-hint = Diese Einstellungen gelten überall. In der Ruhezeit melden sich langsame Spiele nicht, und deine Uhr steht still.
me-field-time-zone = Zeitzone
me-field-quiet-hours = Ruhezeit

refused-time-zone-unknown = Ich kann „{ $typed }“ keiner Zeitzone zuordnen. Gib eine große Stadt in deiner Nähe ein, oder schreib eine Zone wie `Europe/Berlin`.
refused-quiet-unreadable = Ich kann „{ $typed }“ nicht als Ruhezeit lesen. Schreib sie wie `22-8`, `22:30-07:00` oder `keine`.
refused-quiet-too-long = Die Ruhezeit dauert höchstens 12 Stunden am Tag, und { $hours } ist länger. Versuch es mit `22-8`.

usual-cities = Berlin, Wien, Zürich, Luxemburg, London, Istanbul, New York, Los Angeles, Bangkok, Tokio, Sydney
city-names = München = Munich, Muenchen = Munich, Köln = Cologne, Koeln = Cologne, Wien = Vienna, Genf = Geneva, Rom = Rome, Mailand = Milan, Prag = Prague, Warschau = Warsaw, Brüssel = Brussels, Lissabon = Lisbon, Athen = Athens, Moskau = Moscow, Kiew = Kyiv, Kairo = Cairo, Kapstadt = Cape Town, Peking = Beijing, Tokio = Tokyo

privacy-title = Datenschutz
privacy-summary =
    Ich speichere deine Discord-ID, deinen Anzeigenamen, deine Sprache, Einstellungen, Spiele und Ergebnisse. Deine Nachrichten lese ich nie.
    Ein beendetes Spiel bleibt 30 Tage gespeichert. Ergebnisse und Einstellungen bleiben, bis du sie löschst.
    Alle Daten eines Servers werden 30 Tage nach meiner Entfernung gelöscht, die einer DM oder eines Gruppenchats 90 Tage nach dem letzten Spielen.
    Gegen Spam zähle ich bis zu einen Tag lang, wie oft du etwa Spiele eröffnest. Diese Zähler werden weder exportiert noch gelöscht.
button-times = Zeitzone und Ruhezeit
button-stats = Meine Statistik
button-export = Daten exportieren
button-notices-dm = Direktnachrichten erlauben
button-notices-mention = DMs abstellen
button-text-only = Nur Text
button-pictures = Bilder zeigen
button-erase = Daten löschen
button-confirm-erase = Ja, alles löschen
button-keep-data = Daten behalten
export-ready = Hier sind deine Daten aus allen Servern und Chats. Es fehlen die Statistik laufender Spiele und die Zähler gegen Spam, die höchstens einen Tag bestehen.
erase-title = Deine Daten löschen?
erase-warning =
    Das löscht deine Einstellungen, Statistiken, Wertungen, Serien und Quizantworten **in allen Servern und Chats** und entfernt deinen Namen aus alten Spielen. Laufende Spiele verlässt du.
    Nachrichten, die schon in einem Chat stehen, bleiben dort. **Das lässt sich nicht rückgängig machen.**
erase-begun = Ich lösche deine Daten. Das kann ein paar Minuten dauern.
erase-done = Deine Daten sind gelöscht. Wenn du wieder spielst, fängst du neu an.
erase-later = Deine Daten sind noch nicht ganz gelöscht. Ich versuche es weiter, bis es geschafft ist; du musst nichts mehr tun.
privacy-busy = Ich arbeite noch an deiner letzten Anfrage. Bitte warte, bis sie fertig ist.
