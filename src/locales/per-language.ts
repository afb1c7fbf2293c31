import type { Language } from "../engine/cards.ts";

/** Keeps what it makes for each language, since making an Intl format or a bundle of messages takes far longer than using one. */
export function perLanguage<T>(make: (language: Language) => T): (language: Language) => T {
  const made: Partial<Record<Language, T>> = {};
  return (language) => (made[language] ??= make(language));
}
