name: { en: Lifestyle, de: Lebensart, fr: Art de vivre, it: Stile di vita }
also: [everyday life, Alltag, vie quotidienne, vita quotidiana]
