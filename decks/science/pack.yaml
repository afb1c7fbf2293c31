name: { en: Science & Technology, de: Wissenschaft & Technik, fr: Sciences et techniques, it: Scienza e tecnica }
also: [technology, Wissenschaft, Technik, sciences, technique, scienza, tecnica]
