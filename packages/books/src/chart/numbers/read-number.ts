import { refuse, type Text, verbatim } from "@prokura/core";
import { categories } from "../../categories";
import { type ChartAccount, chartAccounts } from "../accounts";
import type { OwnAccount } from "../own";
import { accountNumberText } from "../standard";
import { chartNames } from "../words";
import { anchorOf, classOf, faultOf, freeNumber, type Spot } from "./numbers";

type Among = Spot & { others: readonly OwnAccount[] };

const notFourDigits = {
  de: "Ein Sachkonto hat vier Ziffern. Fünfstellige Nummern gehören Kunden und Lieferanten.",
  en: "A ledger account has four digits. Numbers with five belong to clients and vendors.",
};

function faultWords(number: number, spot: Among): Text | undefined {
  const [shown, chart, { title }] = [
    accountNumberText(number),
    chartNames[spot.chart],
    categories[spot.category],
  ];
  switch (faultOf(number, spot)) {
    case "taken": {
      const holds = ({ numbers }: ChartAccount): boolean => numbers[spot.chart] === number;
      const holder = chartAccounts(spot.others).find(holds)?.title ?? categories.private.title;
      return {
        de: `${shown} ist im ${chart} schon das Konto „${holder.de}“.`,
        en: `In ${chart}, ${shown} is already the account “${holder.en}”.`,
      };
    }
    case "wrongClass": {
      const first = classOf(anchorOf(spot));
      return {
        de: `Ein Konto für „${title.de}“ beginnt im ${chart} mit ${first}.`,
        en: `In ${chart}, an account for “${title.en}” begins with ${first}.`,
      };
    }
    case "reserved":
      return {
        de: `${shown} ist im ${chart} nach unserer Kenntnis reserviert oder ein Automatikkonto, auf dem DATEV selbst Umsatzsteuer rechnet.`,
        en: `As far as we know, ${chart} reserves ${shown}, or makes it an automatic account on which DATEV works out VAT by itself.`,
      };
    default:
      return undefined;
  }
}

/** The number that was typed, or else a free one. A refusal offers the free one. */
export function readNumber(typed: string | undefined, spot: Among, field: string): number {
  const free = freeNumber(spot);
  if (typed === undefined) {
    const full = { de: "Dafür ist keine Nummer mehr frei.", en: "No number is left for that." };
    return free ?? refuse("noFreeNumber", full, { field });
  }
  // A number of class 0 loses its first digit where it is sent as a figure.
  const shape = classOf(anchorOf(spot)) === 0 ? /^\d{3,4}$/ : /^\d{4}$/;
  const digits = typed.replace(/^(?:(?:sach)?konto|account|nr\.?|no\.?|#)|[ .]/gi, "");
  const number = shape.test(digits) ? Number(digits) : 0;
  const fault = number === 0 ? notFourDigits : faultWords(number, spot);
  if (!fault) return number;
  const choices = (free ? [accountNumberText(free)] : []).map((value) => ({ value, label: verbatim(value) }));
  const offer = choices[0]?.value;
  const message = offer
    ? { de: `${fault.de} Frei ist ${offer}.`, en: `${fault.en} ${offer} is free.` }
    : fault;
  refuse(number === 0 ? "notAnAccountNumber" : "numberUnfit", message, { field, choices });
}
