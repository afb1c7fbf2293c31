## Comment un fichier a été lu

import-reading-column =
    { $role ->
       *[text] Événement
        [date] Date
        [month] Mois
        [day] Jour
        [era] Avant ou après J.-C.
        [end] Fin
        [endMonth] Mois de fin
        [endDay] Jour de fin
        [artist] Artiste, pour les titres identiques
        [category] Catégorie
        [note] Note
        [source] Source
        [picture] Photo
        [byDay] Au jour près
    } : colonne « { $name } »
import-reading-unused = Colonnes non utilisées : { $names }
import-reading-skipped = Lignes de titre ignorées : { $lines }
import-reading-date = « { $written } » → { $date }
import-summary = Cartes : { $cards }. Erreurs : { $errors }. Avertissements : { $warnings }.

## Le fichier dans son ensemble

import-no-file = Impossible de lire { $file } ({ $reason }). Vérifie le chemin.
import-empty = Le fichier ne contient aucune carte. Mets un événement par ligne, avec son texte et sa date.
import-damaged = Le fichier est endommagé ou incomplet ({ $reason }). Enregistre-le de nouveau et réessaie.
import-not-a-deck = Ce type de fichier ne peut pas servir de paquet. Enregistre-le ou exporte-le en CSV, XLSX ou texte brut.
import-old-excel = C’est un ancien fichier Office (.xls) ou un fichier protégé. Enregistre-le en XLSX ou CSV, sans mot de passe.
import-password = Le fichier ZIP a un mot de passe. Recrée-le sans mot de passe.
import-no-sheet = Le fichier ZIP ne contient aucun tableau. Ajoute un fichier CSV ou XLSX qui liste les événements et leurs photos.
import-syntax = Ce n’est pas du { $format } valide à partir du caractère { $column } de la ligne. Vérifie guillemets, virgules, crochets et indentation.
import-encoding = « { $text } » semble altéré, sans doute à cause de l’encodage. Vérifie les cartes ou enregistre en « CSV UTF-8 ».
import-encoding-unsure = « { $text } » pourrait aussi être « { $other } » : le fichier n’indique pas son encodage. Le premier a été retenu. Si c’est faux, enregistre en « CSV UTF-8 ».
import-part-skipped = « { $name } » n’a pas été lu : un paquet vient d’une seule feuille ou liste. Déplaces-y ses lignes pour en faire des cartes.

## Limites

import-too-large = Le fichier dépasse la limite de { $limit } Mo. Divise le paquet ou réduis les photos.
import-too-many-cards = Le fichier a trop de lignes : la limite est de { $limit } cartes. Divise-le en plusieurs paquets.
import-too-wide = Les événements vont de gauche à droite, sur trop de colonnes. Transpose le tableau, pour que chaque événement ait sa ligne.
import-too-many-pictures = Le paquet a trop de photos : la limite est de { $limit }. Divise-le en plusieurs paquets.
import-too-many-files = Le fichier ZIP contient plus de { $limit } fichiers. N’y mets que le tableau et ses photos.
import-swells = Décompressé, le fichier dépasse la limite de { $limit } Mo. Ne garde que les lignes et photos du paquet, ou enregistre en CSV.
import-too-complex = Le fichier a trop de valeurs, d’alias ou de niveaux. Enregistre les cartes en liste simple ou en CSV.
import-too-slow = La lecture du fichier a pris plus de { $seconds } secondes. Divise le paquet ou réduis les photos.
import-stopped = La lecture du fichier s’est interrompue, sans doute faute de mémoire. Enregistre-le en CSV ou réduis les photos.

## Colonnes et lignes

import-no-date-column = Aucune colonne ne contient de dates. Ajoutes-en une intitulée « Date » ou « Année ».
import-no-text-column = Aucune colonne ne contient le texte des événements. Ajoutes-en une intitulée « Événement ».
import-no-such-column = Il n’y a pas de colonne « { $name } ». Les colonnes sont : { $names }.
import-column-twice = La colonne « { $name } » a été choisie deux fois. Le recto, la date et la note ont chacun besoin de la leur.
import-date-column =
    { $rivals ->
        [0] La colonne « { $name } » sert de date, d’après son contenu.
       *[other] « { $name } » et « { $other } » pourraient être la date. La première a été prise.
    } Si c’en est une autre, choisis-la ou intitule-la « Date ».
import-text-column =
    { $rivals ->
        [0] La colonne « { $name } » sert de recto, faute d’une autre.
       *[other] « { $name } » et « { $other } » pourraient être le recto. La première a été prise.
    } Si c’en est une autre, choisis-la ou intitule-la « Événement ».
import-header-guessed = « { $text } » a été pris pour l’en-tête. Si c’est une carte, donne-lui une date.
import-title-guessed = « { $text } » a été pris pour un titre. Si c’est une carte, donne-lui une date.
import-above-header = « { $text } » précède l’en-tête et a été ignoré. Si c’est une carte, place-la dessous.
import-beside-table = « { $text } » est hors du tableau et a été ignoré. Si c’est une carte, déplace-la dans le tableau.
import-cells-joined = La ligne a plus de cellules que le tableau de colonnes ; certaines ont été réunies. Mets entre guillemets une cellule qui contient le séparateur.
import-cells-unused = « { $text } » dépasse la dernière colonne et n’a pas été utilisé. Mets entre guillemets une cellule qui contient le séparateur.
import-open-quote = Ce texte semble déborder sur les lignes suivantes. Vérifie que son guillemet est fermé.
import-row-empty = La ligne n’a ni texte ni date et a été ignorée. Complète-la ou supprime-la.
import-row-aside = « { $text } » semble décrire le fichier et a été ignoré. Si c’est une carte, formule-la autrement.
import-no-text = La ligne n’a pas de texte. Écris ce qui s’est passé.
import-text-elsewhere = « { $name } » est vide ici, et « { $other } » n’est pas utilisée. Déplace le texte ou choisis cette colonne comme recto.
import-text-stood-in = Le recto est vide ici : « { $text } », de la colonne « { $other } », le remplace. Remplis-le si c’est faux.
import-text-too-long = « { $text } » est trop long pour une carte. Limite-le à { $limit } caractères et mets le reste dans une colonne « Note ».
import-text-replaced = Le texte dépasse { $limit } caractères : il devient la note, et « { $text } » figure au recto. Raccourcis-le s’il doit être au recto.
import-note-shortened = La note a été coupée à { $limit } caractères. Raccourcis-la pour choisir ce qui reste.
import-category-shortened = La catégorie a été coupée à { $limit } caractères. Donne-lui un nom plus court.
import-translation-shortened = Une traduction a été coupée à { $limit } caractères. Raccourcis-la pour choisir ce qui reste.
import-source-too-long = La source a été ignorée. Limite-la à { $limit } caractères.

## Dates inutilisables

import-date-missing = « { $text } » n’a pas de date. Ajoutes-en une ou supprime la ligne.
import-date-in-text = « { $text } » n’a pas de date séparée du texte. Mets-la dans sa colonne, ou avant un tiret : 1969 – Premier pas sur la Lune.
import-date-unknown = « { $written } » n’est pas une date. Écris par exemple 1492, 44 av. J.-C., 1914–1918 ou 20 juillet 1969.
import-date-month = « { $written } » n’est pas une date : « { $word } » n’est un mois ni en français, ni en anglais, ni en allemand, ni en italien. Corrige-le ou n’indique que l’année.
import-date-swapped = « { $written } » n’est pas une date, mais le texte « { $text } » en est une. Si les deux sont inversés, échange-les.
import-date-zero = Il n’y a pas d’an 0. Écris 1 av. J.-C. ou 1 apr. J.-C.
import-date-month-or-span = « { $written } » peut être un mois ou une période. Écris le nom du mois, ou les deux années en entier.
import-date-backwards = « { $written } » finit avant de commencer. Inverse les deux dates ou ajoute « av. J.-C. ».
import-date-two-digits = « { $written } » ne précise pas le siècle. Écris l’année en entier, ou ajoute « apr. J.-C. » ou « av. J.-C. ».
import-date-no-such-day = « { $written } » n’existe pas dans le calendrier. Vérifie le jour et le mois, ou ne donne que l’année.
import-date-too-far = « { $written } » est trop lointain pour une année. Si c’est un numéro de jour ou un horodatage, mets-le au format date ; s’il est passé, ajoute « av. J.-C. ».
import-date-era = « { $written } » ne dit pas clairement ce qui est avant ou après J.-C. Précise-le pour chaque année.

## Dates lues, mais peut-être mal comprises

import-doubt-century = « { $written } » a été lu comme un siècle : { $date }. Pour la décennie, écris sa première et sa dernière année.
import-doubt-decade = « { $written } » a été lu comme une décennie : { $date }. Pour le siècle, écris sa première et sa dernière année.
import-doubt-short = « { $written } » a été lu ainsi : { $date }. Pour un autre siècle, écris l’année en entier.
import-doubt-order = Dans « { $written } », le jour et le mois sont interchangeables ; seule l’année est gardée. Écris le nom du mois pour garder le jour.
import-doubt-open = « { $written } » est une période ouverte, lue ainsi : { $date }. Écris les deux années si c’est faux.
import-doubt-several = « { $written } » donne deux dates, lues comme la période { $date }. N’en garde qu’une si c’est faux.
import-doubt-split = La ligne a été lue comme « { $text } », daté « { $written } ». Si c’est faux, mets la date entre parenthèses après le texte.
import-doubt-ago = « { $written } » a été compté depuis l’an 2000 : { $date }. Écris l’année elle-même pour être précis.
import-doubt-month = « { $written } » a été lu comme un mois, { $date }, comme d’autres dans sa colonne. Pour une période, écris les deux années en entier.
import-doubt-sign = « { $written } » a été lu comme { $date }. Si la fin est aussi avant notre ère, écris les deux années sans signe moins, suivies de av. J.-C.
import-doubt-era = « { $written } » a été lu comme une date de notre ère, mais figure parmi des dates avant notre ère. Ajoute av. J.-C. ou apr. J.-C.
import-doubt-brackets = « { $written } » a été lu sans tenir compte des parenthèses : { $date }. Retire-les, et écris « av. J.-C. » au besoin.
import-doubt-future = « { $written } » est dans le futur. Vérifie s’il s’agit d’une coquille ou s’il manque « av. J.-C. ».
import-doubt-serial = « { $written } » a été lu comme une année, mais sa colonne semble contenir des numéros de jour. Mets-la alors au format date et réenregistre.
import-doubt-timestamp = « { $written } » a été lu comme une année des temps géologiques. Si c’est un horodatage, mets-le au format date et réenregistre.
import-day-unused = « { $written } » n’est ni un jour ni un mois de cette année ; seule l’année est gardée. Vérifie le jour et le mois.
import-end-unused = La fin « { $written } » n’est pas une date ; seul le début est gardé. Écris une année ou laisse la cellule vide.
import-dates-differ = Une autre colonne indique « { $written } », mais la date retenue est { $date }. Accorde les deux.
import-year-as-date = Une cellule au format date affiche { $written }. Si tu as saisi l’année { $number }, mets-la au format nombre.

## Le paquet en jeu

import-spoiler = « { $text } » trahit son année. Retire { $year } du texte.
import-spoiler-century = « { $text } » trahit son siècle. Retire « { $year } » du texte.
import-twice = « { $text } » figure aussi à la ligne { $other } et n’est gardé qu’une fois. Supprime le doublon.
import-two-dates = « { $text } » a une autre date à la ligne { $other }. Supprime la ligne fausse ou formule-les différemment.
import-ties = Presque toutes les dates sont à égalité : presque tout ordre est juste. Ajoute d’autres années, ou donne les jours et joue le paquet au jour près.
import-ties-by-day = Presque toutes les dates sont à égalité si seules les années comptent. Joue le paquet au jour près.

## Photos : la carte reste toujours

import-picture-missing = La photo « { $name } » est introuvable. Envoie un fichier ZIP avec le tableau et ses photos, chacune sous un nom distinct.
import-picture-address = La photo est une adresse web, et rien n’est téléchargé. Mets le fichier de la photo dans un ZIP avec le tableau.
import-picture-unreadable = La photo « { $name } » est illisible. Enregistre-la en JPEG ou PNG.
import-picture-huge = La photo « { $name } » est trop grande : la limite est de { $limit } mégapixels. Réduis-la.
import-picture-budget = La photo « { $name } » a été ignorée, car les photos ont trop de pixels au total. Réduis-les.

## Le modèle : une carte par ligne, des barres entre les cellules

import-template-name = modele-de-paquet
import-template =
    Événement | Date | Catégorie | Note | Source | Photo
    Jules César est assassiné | 44 av. J.-C. | Histoire | La note apparaît quand la carte est révélée. | |
    Gutenberg construit sa presse | vers 1450 | Inventions | | |
    Michel-Ange peint le plafond de la Sixtine | 1508–1512 | Art | | |
    Des hommes se posent sur la Lune | 20/07/1969 | Histoire | | |
