import { type Context, type Day, formatDay, type Report, type Text, verbatim } from "@prokura/core";
import { shownMoney } from "../terms/shown";
import { deedFields } from "./form";
import { loadFounding } from "./load";
import { openingSheet } from "./opening-sheet";
import { type FoundingStanding, standingOf } from "./standing";
import { foundingPath, foundingWords } from "./words";

/** For the model, in euros. */
export interface ShownFounding {
  founding?: {
    notarisedOn: Day;
    capital: number;
    paidIn: number;
    stillOwed: number;
    shareholders: { name: string; nominal: number; paid: number }[];
    costCap: number;
    costsBorne: number;
    costsLeftToFounders: number;
    openingBalanceSheet: { label: Text; amount: number }[];
    pdf: string;
  };
  note: Text;
  url: string;
}

export async function readFounding(context: Context): Promise<FoundingStanding | undefined> {
  const founding = await loadFounding(context);
  return founding && standingOf(context, founding);
}

export async function shownFounding(context: Context): Promise<ShownFounding> {
  const [standing, url] = [await readFounding(context), context.url(foundingPath)];
  if (!standing) return { note: foundingWords.notRecorded, url };
  const { deed, paidIn, owed, shareholders, borne, excess } = standing;
  const lines = openingSheet(standing).tables.flatMap(({ rows }) => rows);
  const founding = {
    notarisedOn: deed.notarisedOn,
    capital: deed.capital / 100,
    paidIn: paidIn / 100,
    stillOwed: owed / 100,
    shareholders: shareholders.map(({ name, nominal, paid }) => ({
      name,
      nominal: nominal / 100,
      paid: paid / 100,
    })),
    costCap: deed.costCap / 100,
    costsBorne: borne / 100,
    costsLeftToFounders: excess / 100,
    openingBalanceSheet: lines.map(({ label, figures }) => ({
      label,
      amount: (figures[0]?.amount ?? 0) / 100,
    })),
    pdf: context.url(`${foundingPath}/download`),
  };
  return { founding, note: foundingWords.notFiled, url };
}

export function foundingReport({ founding, note, url }: ShownFounding): Report {
  const shared = { title: foundingWords.title, url, remarks: [note] };
  if (!founding) return shared;
  const row = (label: Text, amount: number): { label: Text; value: Text } => ({
    label,
    value: shownMoney(amount, "EUR"),
  });
  return {
    ...shared,
    rows: [
      { label: deedFields.notarisedOn.label, value: verbatim(formatDay(founding.notarisedOn)) },
      row(deedFields.capital.label, founding.capital),
      row(foundingWords.paidIn, founding.paidIn),
      row(foundingWords.owed, founding.stillOwed),
      row(foundingWords.borne, founding.costsBorne),
      row(foundingWords.excess, founding.costsLeftToFounders),
    ],
    links: [
      { label: { de: "Eröffnungsbilanz als PDF", en: "Opening balance sheet as a PDF" }, url: founding.pdf },
    ],
  };
}
