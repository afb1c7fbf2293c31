name: { en: World History, de: Weltgeschichte, fr: Histoire du monde, it: Storia del mondo }
also: [Geschichte, histoire, storia]
