import { type Problem, refuse, type Text } from "@prokura/core/pure";
import { atLine } from "@prokura/services/tables";

export const downloadAgain = {
  de: "Laden Sie den Kontoauszug erneut bei Ihrer Bank herunter.",
  en: "Download the statement from your bank again.",
};

export function refuseAsCutOff(line: number): never {
  refuse("cutOff", {
    de: `Die Datei bricht in Zeile ${line} ab und ist unvollständig. ${downloadAgain.de}`,
    en: `The file breaks off in line ${line} and is incomplete. ${downloadAgain.en}`,
  });
}

const expected = {
  date: { de: "Datum", en: "date" },
  amount: { de: "Betrag", en: "amount" },
  currency: { de: "Währungskürzel", en: "currency code" },
  direction: { de: "Soll/Haben-Kennzeichen", en: "debit or credit mark" },
  entry: { de: "Umsatz", en: "transaction" },
  balance: { de: "Kontostand", en: "balance" },
} satisfies Record<string, Text>;

export function unreadable(line: number, what: keyof typeof expected, value = ""): Problem {
  const [{ de, en }, shown] = [expected[what], value.slice(0, 60)];
  const fix = {
    de: "Korrigieren Sie die Zeile, oder laden Sie den Kontoauszug erneut herunter.",
    en: "Correct the line, or download the statement again.",
  };
  const message = shown
    ? {
        de: `„${shown}“ ist nicht als ${de} lesbar. ${fix.de}`,
        en: `"${shown}" is no readable ${en}. ${fix.en}`,
      }
    : { de: `${de} fehlt. ${fix.de}`, en: `The ${en} is missing. ${fix.en}` };
  return atLine(line, { code: "unreadableRow", message });
}
