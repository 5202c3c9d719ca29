import { type Field, parseAmount, parsePortion, refuse, typedText, verbatim } from "@prokura/core";
import { exceeds, type Fraction, fraction, whole } from "../../law/fractions";

export function storedStake(stored: string): Fraction {
  const [over = "0", under = "1"] = stored.split("/");
  return fraction(BigInt(over), BigInt(under));
}

/** As a percentage where that is exact, or else as a fraction: never rounded. */
export function formatStake({ numerator, denominator }: Fraction): string {
  const scaled = numerator * 100n * 10n ** 12n;
  if (scaled % denominator !== 0n) {
    // Typed in again, 1/99 would be taken for a split between two people.
    return numerator + denominator === 100n
      ? `${2n * numerator}/${2n * denominator}`
      : `${numerator}/${denominator}`;
  }
  const digits = String(scaled / denominator).padStart(13, "0");
  return `${`${digits.slice(0, -12)},${digits.slice(-12)}`.replace(/,?0*$/, "")} %`;
}

const shown = (stored: string): string => formatStake(storedStake(stored));

export const stake: Field<string> = {
  label: { de: "Anteil", en: "Stake" },
  help: {
    de: "Am Kapital dieser Gesellschaft, zum Beispiel 60 %, 1/3 oder 12.500 von 25.000.",
    en: "In the capital of that entity, such as 60%, 1/3 or 12.500 of 25.000.",
  },
  control: "text",
  schema: { type: "string", description: "Such as 60% or 1/3" },
  show: (stored) => verbatim(shown(stored)),
  edit: shown,
  read(given) {
    const part = readStake(typedText(given));
    if (part.numerator > 0n && !exceeds(part, whole)) return `${part.numerator}/${part.denominator}`;
    refuse("portionOutOfRange", {
      de: "Geben Sie mehr als 0 % und höchstens 100 % ein.",
      en: "Enter more than 0% and at most 100%.",
    });
  },
};

function readStake(typed: string): Fraction {
  const isBare = /^\d+([.,]\d+)?$/.test(typed);
  // 0,6 may mean 60 %, and 12.500 may be euros.
  if (isBare && /^0[.,]\d*[1-9]|^1([.,]0+)?$|[.,]\d{3}$/.test(typed)) {
    refuse(
      "stakeUnclear",
      {
        de: `Sind ${typed} Prozent gemeint? Schreiben Sie das Zeichen % dazu, oder bei Euro das Kapital: 12.500 von 25.000.`,
        en: `Is ${typed} a percentage? Add the % sign or, for euros, the capital: 12.500 of 25.000.`,
      },
      { choices: [{ value: `${typed} %`, label: verbatim(`${typed} %`) }] },
    );
  }
  const portion = parsePortion(isBare ? `${typed} %` : typed);
  if (portion) return fraction(portion.numerator, portion.denominator);
  const [, held, capital] =
    /^(\d.*?)(?: (?:von|out of|of) | ?\/ ?(?=\d+[.,]\d{3}))(\d.*)$/i.exec(typed) ?? [];
  if (held && capital && parseAmount(capital) > 0) return fraction(parseAmount(held), parseAmount(capital));
  refuse("notAStake", {
    de: "Geben Sie den Anteil eines Inhabers an, zum Beispiel 60 %, 1/3 oder 12.500 von 25.000.",
    en: "Give one holder's stake, such as 60%, 1/3 or 12.500 of 25.000.",
  });
}
