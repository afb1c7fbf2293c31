name: { en: Nature, de: Natur, fr: Nature, it: Natura }
also: [natural history]
