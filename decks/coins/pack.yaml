name: { en: Coins, de: Münzen, fr: Monnaies, it: Monete }
also: [numismatics, Numismatik, numismatique, numismatica]
