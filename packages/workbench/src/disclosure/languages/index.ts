import { english, type Words } from "../../text/english";
import { ja } from "./ja";
import { ko } from "./ko";
import { zh } from "./zh";
import { zhHant } from "./zh-hant";

export const LANGUAGES = ["en", "zh", "zh-Hant", "ja", "ko"] as const;

export type Language = (typeof LANGUAGES)[number];

/** The language that a tag such as `zh-TW` or `ja_JP` asks for, if it is one of ours. */
export function languageOf(tag: string): Language | undefined {
  try {
    const { language, script } = new Intl.Locale(tag.trim().replaceAll("_", "-")).maximize();
    return (
      LANGUAGES.find((known) => known === `${language}-${script}`) ?? LANGUAGES.find((known) => known === language)
    );
  } catch {
    return undefined;
  }
}

export function wordsIn(language: Language, unit: "roll" | "round"): Words {
  return language === "en" ? english(unit) : { zh, "zh-Hant": zhHant, ja, ko }[language];
}
