import { eachLocale, fold, locales, refuse, type Text } from "@prokura/core";

const namesIn = (locale: string): Intl.DisplayNames =>
  new Intl.DisplayNames(locale, { type: "language", fallback: "none" });
const displayNames = { de: namesIn("de"), en: namesIn("en") };

let codesByName: Map<string, string> | undefined;

/** The ISO 639-1 code for `en`, `en-GB`, `eng`, `Englisch` or `English`. */
export function languageCode(written: string): string | undefined {
  codesByName ??= new Map(namedLanguages());
  const name = fold(written);
  if (codesByName.has(name)) return codesByName.get(name);
  const isTag = /^[a-z]{2,3}(-[a-z]{2})?$/.test(name);
  return isTag ? codesByName.get(new Intl.Locale(name).language) : undefined;
}

/** ISO 639-1 codes, German always among them (§ 5 BeurkG). */
export function readLanguages(text: string): string[] {
  const codes = text
    .split(/[\s,;/|+&]+/)
    .filter((word) => !/^(und|and|-|–|)$/i.test(word))
    .map(
      (word) =>
        languageCode(word) ??
        refuse("notALanguage", {
          de: `„${word}“ ist keine bekannte Sprache. Geben Sie Name oder Kürzel an, etwa Englisch oder en.`,
          en: `"${word}" is not a language we know. Give its name or code, such as English or en.`,
        }),
    );
  return ["de", ...new Set(codes.filter((code) => code !== "de").sort())];
}

export function languageNames(codes: readonly string[]): Text {
  return eachLocale((locale) => codes.map((code) => displayNames[locale].of(code) ?? code).join(", "));
}

function namedLanguages(): [name: string, code: string][] {
  const letters = [..."abcdefghijklmnopqrstuvwxyz"];
  const codes = letters.flatMap((first) => letters.map((second) => first + second));
  const current = codes.filter((code) => new Intl.Locale(code).language === code);
  return locales.flatMap((locale) =>
    current.flatMap((code) => {
      const name = displayNames[locale].of(code)?.toLowerCase();
      if (!name) return [];
      const spellings = [code, fold(name), fold(name.replace(/[äöü]/g, "$&e"))];
      return spellings.map((spelling): [string, string] => [spelling, code]);
    }),
  );
}
