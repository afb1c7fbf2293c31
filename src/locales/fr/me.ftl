cmd-me = Ton fuseau horaire, tes heures calmes et tes notifications ; exporter ou effacer tes données
    .name = moi
cmd-me-time-zone = Tape ta ville, ton pays ou ton fuseau horaire
    .name = fuseau-horaire
cmd-me-quiet-hours = Jusqu’à 12 heures par jour sans notification, par exemple 22h-8h, 22:30-07:00 ou aucune
    .name = heures-calmes
cmd-me-notices = Main et notifications par message privé, ou aucun message privé
    .name = notifications
notices-dm = Par message privé
notices-mention = Par mention dans le salon, sans message privé

me-title = Tes réglages
me-saved = Réglages enregistrés
me-zone = **Fuseau horaire :** { $zone } ({ $time })
me-no-zone = **Fuseau horaire :** non défini
me-quiet = **Heures calmes :** { $hours }
me-no-quiet = aucune
me-notices = **Notifications sur les serveurs :** { $notices }
me-text-only = **Images :** aucune dans ce qui n’est visible que par toi
me-quiet-needs-zone = Tes heures calmes ne comptent que si je connais ton fuseau horaire.
me-hint = Ces réglages valent partout. Pendant tes heures calmes, les parties lentes ne sonnent pas et ton temps ne s’écoule pas.
me-field-time-zone = Fuseau horaire
me-field-quiet-hours = Heures calmes

refused-time-zone-unknown = Je ne sais pas à quel fuseau horaire correspond « { $typed } ». Tape une grande ville proche, ou écris un fuseau comme `Europe/Paris`.
refused-quiet-unreadable = Je ne comprends pas « { $typed } » comme des heures calmes. Écris par exemple `22h-8h`, `22:30-07:00` ou `aucune`.
refused-quiet-too-long = Les heures calmes durent au plus 12 heures par jour, et { $hours } dépasse cette durée. Essaie `22h-8h`.

usual-cities = Paris, Bruxelles, Genève, Montréal, Londres, Casablanca, Alger, Dakar, Martinique, La Réunion, Nouméa, Tahiti
city-names = Londres = London, Bruxelles = Brussels, Genève = Geneva, Lisbonne = Lisbon, Barcelone = Barcelona, Varsovie = Warsaw, Athènes = Athens, Moscou = Moscow, Alger = Algiers, Le Caire = Cairo, Beyrouth = Beirut, Pékin = Beijing

privacy-title = Confidentialité
privacy-summary =
    Je conserve ton identifiant Discord, ton nom d’affichage, ta langue, tes réglages, tes parties et tes résultats. Je ne lis jamais tes messages.
    Une partie terminée est conservée 30 jours. Les résultats et les réglages restent jusqu’à ce que tu les effaces.
    Toutes les données d’un serveur disparaissent 30 jours après mon retrait ; celles d’un MP ou d’un groupe privé, après 90 jours sans jouer.
    Contre le spam, je compte pendant un jour au plus certaines de tes actions, comme ouvrir une partie. Ces compteurs ne sont ni exportés ni effacés.
button-times = Fuseau et heures calmes
button-stats = Mes statistiques
button-export = Exporter mes données
button-notices-dm = Autoriser les messages privés
button-notices-mention = Arrêter les MP
button-text-only = Texte seul
button-pictures = Afficher les images
button-erase = Effacer mes données
button-confirm-erase = Oui, tout effacer
button-keep-data = Garder mes données
export-ready = Voici tes données de tous les serveurs et discussions. Il manque les statistiques des parties en cours, et les compteurs contre le spam, qui durent un jour au plus.
erase-title = Effacer tes données ?
erase-warning =
    Cela supprime tes réglages, statistiques, cotes, séries et réponses aux quiz **sur tous les serveurs et dans toutes les discussions**, et retire ton nom des anciennes parties. Tu quittes tes parties en cours.
    Les messages déjà publiés restent dans les discussions. **C’est irréversible.**
erase-begun = J’efface tes données. Cela peut prendre quelques minutes.
erase-done = Tes données sont effacées. Si tu rejoues, tu repars de zéro.
erase-later = Tes données ne sont pas encore toutes effacées. Je réessaierai jusqu’à ce que ce soit fait ; tu n’as plus rien à faire.
privacy-busy = Je traite encore ta dernière demande. Attends qu’elle soit terminée.
