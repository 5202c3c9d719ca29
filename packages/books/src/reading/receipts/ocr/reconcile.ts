import type { ReadDocument, ReadField } from "@prokura/db";
import type { Sheet } from "../text/sheet";
import type { Word } from "./engine";

/** Tesseract's confidence from which one look is enough, and that which one of two looks that agree must have. */
const [certain, likely] = [93, 80];

const bare = (text: string): string => text.replace(/[^\p{L}\d]/gu, "");

/** Each look is the lines of each page. Something is legible if one look is certain of it, or two agree on it. */
export function legibility(...looks: Word[][][][]): Sheet["isLegible"] {
  const readAt = (least: number): string[] =>
    looks.map((pages) =>
      pages
        .flat(2)
        .map(({ text, confidence }) => (confidence >= least ? bare(text) : "\n"))
        .join(""),
    );
  const [clear, passable, any] = [readAt(certain), readAt(likely), readAt(0)];
  return (written) => {
    const isIn = (text: string): boolean => text.includes(bare(written));
    return looks.length === 1 ? clear.some(isIn) : any.every(isIn) && passable.some(isIn);
  };
}

/** The values that stand or fall with each field. */
const partsOf: Record<ReadField, (reading: ReadDocument) => Partial<ReadDocument>> = {
  merchant: ({ seller }) => ({ seller }),
  reference: ({ number }) => ({ number }),
  issuedOn: ({ issuedOn }) => ({ issuedOn }),
  dueOn: ({ dueOn }) => ({ dueOn }),
  currency: ({ currency }) => ({ currency }),
  gross: ({ gross, due, prepaid, tip, rates, net }) => ({ gross, due, prepaid, tip, rates, net }),
  rates: ({ rates, net }) => ({ rates, net }),
  iban: ({ payment }) => ({ payment }),
};

function valueIn(reading: ReadDocument, field: ReadField): unknown {
  const { seller, number, rates, payment, issuedOn, dueOn, currency, gross } = reading;
  const taxes = rates.map(({ rate, tax }) => `${rate}:${tax}`).join() || undefined;
  return {
    merchant: seller.name,
    reference: number,
    rates: taxes,
    iban: payment.iban,
    issuedOn,
    dueOn,
    currency,
    gross,
  }[field];
}

/** Of each field the surer reading. Where both are sure and differ, neither is. */
export function reconcile(first: ReadDocument, second: ReadDocument): ReadDocument {
  const merged: ReadDocument = { ...first, unsure: [] };
  for (const field of Object.keys(partsOf) as ReadField[]) {
    // Rates are those of a total.
    const usable = [first, second].filter(({ gross }) => field !== "rates" || gross === merged.gross);
    const valued = usable.filter((reading) => valueIn(reading, field) !== undefined);
    const sure = (valued.length > 0 ? valued : usable).filter(({ unsure }) => !unsure.includes(field));
    Object.assign(merged, partsOf[field](sure[0] ?? valued[0] ?? usable[0] ?? first));
    if (new Set(sure.map((reading) => valueIn(reading, field))).size !== 1) merged.unsure.push(field);
  }
  return merged;
}
