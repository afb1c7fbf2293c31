import { readdirSync, readFileSync } from "node:fs";
import { FluentBundle, FluentResource, type Message } from "@fluent/bundle";
import { LANGUAGES, type Language } from "../engine/cards.ts";
import { perLanguage } from "./per-language.ts";

/** Pass years as strings: a number is grouped, and German would print 1.492. */
export type Args = Readonly<Record<string, string | number>>;

export interface Translator {
  (key: string, args?: Args): string;
  readonly language: Language;
}

/** Every `.ftl` file in the language's folder, as one text. */
export function messageSource(language: Language): string {
  const folder = new URL(`./${language}/`, import.meta.url);
  return readdirSync(folder)
    .filter((name) => name.endsWith(".ftl"))
    .map((name) => readFileSync(new URL(name, folder), "utf8"))
    .join("\n");
}

function load(language: Language): Translator {
  // Isolation marks would break mentions and markdown around a placeholder.
  const bundle = new FluentBundle(language, { useIsolating: false });
  bundle.addResource(new FluentResource(messageSource(language)));
  const attributeAt = (key: string): Message["value"] | undefined => {
    const [id = "", attribute = ""] = key.split(".");
    return bundle.getMessage(id)?.attributes[attribute];
  };
  const translate = (key: string, args?: Args): string => {
    const pattern = bundle.getMessage(key)?.value ?? attributeAt(key);
    if (pattern) return bundle.formatPattern(pattern, args);
    if (language === "en") throw new Error(`No message "${key}"`);
    return translator("en")(key, args);
  };
  return Object.assign(translate, { language });
}

/** A key is a message's id, or `id.attribute`. A missing one falls back to English, and a missing argument throws. */
export const translator: (language: Language) => Translator = perLanguage(load);

/** Our language for one of Discord's locales, such as `en-GB`, if we speak it. */
export const languageOf = (locale: string | null | undefined): Language | undefined =>
  LANGUAGES.find((language) => language === locale?.slice(0, 2));
