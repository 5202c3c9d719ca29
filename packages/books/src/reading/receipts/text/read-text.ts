import { cleanJson, dayOf, fold } from "@prokura/core/pure";
import type { ReadDocument, ReadField } from "@prokura/db";
import { amountsIn } from "./amounts";
import { datesOf } from "./dates";
import { numberOf } from "./number";
import { dueByTerms, paymentOf } from "./payment";
import { sellerOf } from "./seller";
import { meaningOf, type Sheet, sheetOf } from "./sheet";
import { sumsOf } from "./sums";

type Kind = "380" | "381" | "none";

/** By its title. An offer or a reminder has a total too, but is nothing to book. */
const kinds: [Kind, RegExp][] = [
  [
    "none",
    /^(?:angebot|kostenvoranschlag|auftragsbestatigung|bestellbestatigung|pro.?forma(?:.?(?:rechnung|invoice))?|(?:\d\. |letzte )?mahnung|zahlungserinnerung|quot(?:e|ation)|estimate|order confirmation|payment reminder)(?:$| (?:nr|no|#|zu|\S*\d))/,
  ],
  [
    "381",
    /^(?:(?:storno|kaufmannische )?gutschrift|storno(?:rechnung)?|rechnungskorrektur|korrekturrechnung|credit (?:note|memo)|cancellation invoice)(?:$| (?:nr|no|#|zu|\S*\d))/,
  ],
  ["380", /^(?:ihre )?\w*rechnung\b|^(?:tax )?invoice\b/],
];

/** `isLegible` is given for text that came from OCR. */
export function readText(text: string, isLegible?: Sheet["isLegible"]): ReadDocument {
  const sheet = sheetOf(text, isLegible);
  const { isSure, ...sums } = sumsOf(sheet);
  const kind = kindOf(sheet);
  const { issuedOn, dueOn, ...supply } = datesOf(sheet, dayOf(new Date()));
  const { isIbanSure, ...payment } = paymentOf(sheet, issuedOn.value);
  const seller = sellerOf(
    sheet,
    sums.rates.some(({ tax }) => tax !== 0),
  );
  const number = numberOf(sheet, kind !== undefined);
  const due = dueOn.value
    ? dueOn
    : { value: issuedOn.value && dueByTerms(sheet, issuedOn.value, payment), isSure: issuedOn.isSure };

  const certainty: Record<ReadField, boolean> = {
    merchant: seller.isSure,
    reference: number.isSure,
    issuedOn: issuedOn.isSure,
    dueOn: !due.value || due.isSure,
    ...isSure,
    gross: isSure.gross && kind !== "none",
    iban: isIbanSure,
  };
  return cleanJson({
    readBy: sheet.isRecognised ? "ocr" : "text",
    typeCode: kind === "none" ? undefined : kind,
    number: number.value,
    issuedOn: issuedOn.value,
    dueOn: due.value,
    ...supply,
    ...sums,
    seller: seller.seller,
    lines: [],
    notes: [],
    payment,
    unsure: (Object.keys(certainty) as ReadField[]).filter((field) => !certainty[field]),
  });
}

/** The first title counts, since an invoice may go on to name its offer. An item is no title. */
function kindOf({ cells, lines, text }: Sheet): Kind | undefined {
  const texts = cells
    .slice(0, 40)
    .filter((_, row) => amountsIn(lines[row] ?? "").length === 0)
    .flat()
    .map(({ text }) => fold(text));
  const named = texts.flatMap((text) => meaningOf(kinds, text) ?? []);
  return named.includes("381")
    ? "381"
    : (named[0] ?? (/rechnungs-?n|invoice n/i.test(text) ? "380" : undefined));
}
