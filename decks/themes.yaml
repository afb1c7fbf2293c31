# The themes that a card may name, in the groups that players browse. A group has at most 25, as a menu does.
# `about` says what belongs under a theme, and `also` lists other words by which people ask for it.

eras:
  antiquity:
    about: From the first cities to about AD 500, anywhere in the world
    name: { en: Antiquity, de: Antike, fr: Antiquité, it: Antichità }
    also: [ancient world, ancient history, ancient, Altertum, monde antique, mondo antico]
  egypt:
    about: Ancient Egypt down to Cleopatra, and its rediscovery
    name: { en: Ancient Egypt, de: Altes Ägypten, fr: Égypte antique, it: Antico Egitto }
    also: [Egyptians, pharaohs, Ägypten, Ägypter, Pharaonen, Égypte, Égyptiens, pharaons, Egitto, egizi, faraoni]
  greece:
    about: The ancient Greek world, Alexander and his heirs included, and its rediscovery
    name: { en: Ancient Greece, de: Antikes Griechenland, fr: Grèce antique, it: Antica Grecia }
    also: [Greeks, Greek, Griechenland, Griechen, Grèce, Grecs, Grecia, greci]
  rome:
    about: Ancient Rome down to the fall of the West, and its rediscovery
    name: { en: Ancient Rome, de: Antikes Rom, fr: Rome antique, it: Antica Roma }
    also:
      [
        Romans,
        Roman,
        Roman Empire,
        Rom,
        Römer,
        Altes Rom,
        Römisches Reich,
        Romains,
        Empire romain,
        Roma,
        romani,
        Impero romano,
      ]
  middle-ages:
    about: About 500 to 1500 in Europe, Byzantium and the Islamic world
    name: { en: Middle Ages, de: Mittelalter, fr: Moyen Âge, it: Medioevo }
    also: [medieval, knights, Ritter, chevaliers, medievale, cavalieri]
  renaissance:
    about: Europe from about 1400 to 1620, with the Reformation
    name: { en: Renaissance, de: Renaissance, fr: Renaissance, it: Rinascimento }
    also: [Reformation, Réforme, Riforma]
  exploration:
    about: Voyages, expeditions and first ascents
    name: { en: Exploration, de: Entdeckungsreisen, fr: Explorations, it: Esplorazioni }
    also: [explorers, expeditions, Entdecker, Expeditionen, explorateurs, esploratori]
  revolutions:
    about: Revolutions, revolts and struggles for independence, and Napoleon
    name: { en: Revolutions, de: Revolutionen, fr: Révolutions, it: Rivoluzioni }
    also:
      [
        revolution,
        independence,
        Unabhängigkeit,
        Napoleon,
        Napoleone,
        French Revolution,
        Französische Revolution,
        Révolution française,
        Rivoluzione francese,
        rivoluzione,
        indipendenza,
      ]
  industry:
    about: The age of steam, factories and electricity, about 1760 to 1914
    name: { en: Industrial Age, de: Industriezeitalter, fr: Ère industrielle, it: Età industriale }
    also:
      [
        Industrial Revolution,
        Industrie,
        Industrialisierung,
        industrielle Revolution,
        révolution industrielle,
        industria,
        rivoluzione industriale,
      ]
  ww1:
    about: The First World War, its outbreak, home fronts and peace, 1914 to 1919
    name: { en: First World War, de: Erster Weltkrieg, fr: Première Guerre mondiale, it: Prima guerra mondiale }
    also:
      [
        WWI,
        World War 1,
        World War I,
        World War One,
        1st World War,
        Great War,
        1. Weltkrieg,
        WK1,
        1. WK,
        Grande Guerre,
        1re Guerre mondiale,
        1ère Guerre mondiale,
        14-18,
        I guerra mondiale,
        1a guerra mondiale,
        Grande guerra,
      ]
    byDay: true
  ww2:
    about: The Second World War, its approach, home fronts and end, 1937 to 1946
    name: { en: Second World War, de: Zweiter Weltkrieg, fr: Seconde Guerre mondiale, it: Seconda guerra mondiale }
    also:
      [
        WWII,
        World War 2,
        World War II,
        World War Two,
        2nd World War,
        2. Weltkrieg,
        WK2,
        2. WK,
        Deuxième Guerre mondiale,
        2ème Guerre mondiale,
        2nde Guerre mondiale,
        39-45,
        II guerra mondiale,
        2a guerra mondiale,
        2e Guerre mondiale,
      ]
    byDay: true
  cold-war:
    about: The contest of East and West, 1945 to 1991
    name: { en: Cold War, de: Kalter Krieg, fr: Guerre froide, it: Guerra fredda }
    also: [Iron Curtain, Eiserner Vorhang, rideau de fer, cortina di ferro]

places:
  africa:
    about: Africa, Egypt included
    name: { en: Africa, de: Afrika, fr: Afrique, it: Africa }
    also: [African]
  britain:
    about: Britain and Ireland
    name:
      {
        en: Britain & Ireland,
        de: Großbritannien & Irland,
        fr: Grande-Bretagne et Irlande,
        it: Gran Bretagna e Irlanda,
      }
    also:
      [
        Great Britain,
        UK,
        United Kingdom,
        England,
        Scotland,
        Wales,
        Ireland,
        Großbritannien,
        Irland,
        Grande-Bretagne,
        Royaume-Uni,
        Angleterre,
        Irlande,
        Gran Bretagna,
        Regno Unito,
        Inghilterra,
        Schottland,
        Écosse,
        Scozia,
        Irlanda,
      ]
  china:
    about: China, with Hong Kong and Taiwan
    name: { en: China, de: China, fr: Chine, it: Cina }
    also: [Chinese]
  france:
    about: France
    name: { en: France, de: Frankreich, fr: France, it: Francia }
    also: [French]
  germany:
    about: Germany and Austria
    name: { en: Germany & Austria, de: Deutschland & Österreich, fr: Allemagne et Autriche, it: Germania e Austria }
    also: [German, Austria, Deutschland, Österreich, Allemagne, Autriche, Germania]
  india:
    about: India and the rest of South Asia
    name: { en: India, de: Indien, fr: Inde, it: India }
    also: [Indian]
  italy:
    about: Italy after ancient Rome
    name: { en: Italy, de: Italien, fr: Italie, it: Italia }
    also: [Italian]
  japan:
    about: Japan
    name: { en: Japan, de: Japan, fr: Japon, it: Giappone }
    also: [Japanese]
  latin-america:
    about: Latin America and the Caribbean
    name: { en: Latin America, de: Lateinamerika, fr: Amérique latine, it: America latina }
    also: [South America, Caribbean, Südamerika, Karibik, Amérique du Sud, Caraïbes, Sudamerica, Caraibi]
  middle-east:
    about: The Middle East, from Turkey to Iran and Arabia
    name: { en: Middle East, de: Naher Osten, fr: Moyen-Orient, it: Medio Oriente }
    also: [Near East, Nahost, Proche-Orient, Vicino Oriente]
  oceania:
    about: Australia, New Zealand and the Pacific
    name: { en: Oceania, de: Ozeanien, fr: Océanie, it: Oceania }
    also: [Australia, New Zealand, Pacific, Australien, Neuseeland, Australie, Nouvelle-Zélande, Nuova Zelanda]
  russia:
    about: Russia and the Soviet Union
    name: { en: Russia, de: Russland, fr: Russie, it: Russia }
    also: [Soviet Union, USSR, Sowjetunion, UdSSR, URSS, Union soviétique, Unione Sovietica]
  spain:
    about: Spain and Portugal
    name: { en: Spain & Portugal, de: Spanien & Portugal, fr: Espagne et Portugal, it: Spagna e Portogallo }
    also: [Portugal, Spanien, Espagne, Spagna, Portogallo]
  switzerland:
    about: Switzerland
    name: { en: Switzerland, de: Schweiz, fr: Suisse, it: Svizzera }
    also: [Swiss, Schweizer, Helvetia]
  usa:
    about: The United States and the colonies before it
    name: { en: United States, de: USA, fr: États-Unis, it: Stati Uniti }
    also: [US, America, Amerika, Vereinigte Staaten, Amérique]

subjects:
  animals:
    about: Animals, living and extinct
    name: { en: Animals, de: Tiere, fr: Animaux, it: Animali }
    also: [wildlife, fauna, faune]
  architecture:
    about: Buildings, bridges, tunnels and monuments
    name: { en: Architecture, de: Architektur, fr: Architecture, it: Architettura }
    also: [buildings, Bauwerke, bâtiments, edifici]
  art:
    about: Painting, sculpture, photography and design
    name: { en: Art, de: Kunst, fr: Art, it: Arte }
    also: [painting, Malerei, peinture, pittura]
  battles:
    about: Battles, sieges and wars
    name: { en: Wars & Battles, de: Kriege & Schlachten, fr: Guerres et batailles, it: Guerre e battaglie }
    also: [war, wars, military, Krieg, Kriege, Schlachten, guerre, guerres, batailles, guerra, battaglie]
  books:
    about: Books, writers, plays, comics and newspapers
    name: { en: Books, de: Bücher, fr: Livres, it: Libri }
    also: [literature, Literatur, littérature, letteratura]
  classical-music:
    about: Classical and early music, opera and ballet
    name: { en: Classical Music, de: Klassische Musik, fr: Musique classique, it: Musica classica }
    also: [opera, Klassik, Oper]
  computing:
    about: Computers, the internet and video games
    name: { en: Computing, de: Computer, fr: Informatique, it: Informatica }
    also: [computers, internet, Informatik, ordinateurs]
  crime:
    about: Crimes, hoaxes, trials and spies
    name: { en: Crimes & Trials, de: Verbrechen & Prozesse, fr: Crimes et procès, it: Crimini e processi }
    also: [crimes, Verbrechen, crimini]
  disasters:
    about: Natural disasters, epidemics, fires and wrecks
    name: { en: Disasters, de: Katastrophen, fr: Catastrophes, it: Catastrofi }
    also: [epidemics, Seuchen, épidémies, disastri, epidemie]
  film:
    about: Cinema
    name: { en: Film, de: Film, fr: Cinéma, it: Cinema }
    also: [films, movies, Filme, Kino]
  food:
    about: Food and drink
    name: { en: Food & Drink, de: Essen & Trinken, fr: Cuisine et boissons, it: Cibi e bevande }
    also: [drink, cooking, Essen, Küche, cuisine, nourriture, gastronomie, cibo, cucina]
  football:
    about: Association football
    name: { en: Football, de: Fußball, fr: Football, it: Calcio }
    also: [soccer, foot]
  games:
    about: Board, card and video games, puzzles and toys
    name: { en: Games & Toys, de: Spiele & Spielzeug, fr: Jeux et jouets, it: Giochi e giocattoli }
    also: [toys, video games, board games, Spiele, Videospiele, jeux, jeux vidéo, giochi, videogiochi]
  inventions:
    about: Inventions
    name: { en: Inventions, de: Erfindungen, fr: Inventions, it: Invenzioni }
    also: [inventors, Erfinder, inventeurs, inventori]
  medicine:
    about: Medicine and health
    name: { en: Medicine, de: Medizin, fr: Médecine, it: Medicina }
    also: [health, Gesundheit, santé, salute]
  money:
    about: Coins, banks and trade
    name: { en: Money, de: Geld, fr: Argent, it: Denaro }
    also: [economy, trade, Wirtschaft, Handel, économie, commerce, soldi, economia]
  olympics:
    about: The Olympic and Paralympic Games, ancient and modern
    name: { en: Olympic Games, de: Olympische Spiele, fr: Jeux olympiques, it: Olimpiadi }
    also: [Olympia, JO, Giochi olimpici]
  pop-music:
    about: Pop, rock, jazz and other popular music
    name: { en: Pop & Rock, de: Pop & Rock, fr: Pop et rock, it: Pop e rock }
    also: [pop, rock, jazz, Popmusik, musique pop, musica pop]
  religion:
    about: Religions and their founders, leaders and holy places
    name: { en: Religion, de: Religion, fr: Religion, it: Religione }
    also: [religions, Religionen, religioni]
  royals:
    about: Kings, queens and emperors
    name: { en: Kings & Queens, de: Könige & Königinnen, fr: Rois et reines, it: Re e regine }
    also: [kings, queens, royalty, monarchs, Könige, Kaiser, rois, reines, reali, sovrani]
  space:
    about: Astronomy and spaceflight
    name: { en: Space, de: Weltraum, fr: Espace, it: Spazio }
    also: [astronomy, spaceflight, Weltall, Raumfahrt, Astronomie, astronomia]
  television:
    about: Television and radio
    name: { en: TV & Radio, de: Fernsehen & Radio, fr: Télévision et radio, it: Televisione e radio }
    also: [TV, radio, Fernsehen, télé, televisione]
  transport:
    about: Ships, railways, cars and aircraft
    name: { en: Transport, de: Verkehr, fr: Transports, it: Trasporti }
    also: [cars, trains, ships, aviation, Autos, Eisenbahn, Luftfahrt, voitures, automobili, treni]
  women:
    about: Events with a woman at their centre, and women's rights
    name: { en: Women, de: Frauen, fr: Femmes, it: Donne }
    also: [women's history, woman, Frau, femme, donna]
