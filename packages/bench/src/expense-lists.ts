import { csvStatement, type Payment } from "@prokura/testing";
import { type Figure, figure } from "./figures";
import { paymentsOf, timed } from "./import";
import { onNewSite } from "./import-site";

const [few, many] = [500, 5000];

function listOf(payments: Payment[]): Uint8Array {
  const rows = payments.map(({ date, party, memo, amount }, at) =>
    [date, party, memo, `Kategorie ${at % 30}`, (-amount / 100).toFixed(2), "19 %"].join(";"),
  );
  return Buffer.from(["Datum;Empfänger;Beschreibung;Kategorie;Brutto;USt", ...rows].join("\n"));
}

/** From the list's arrival until it is booked, and then a statement that has each of its rows again. */
function timeList(count: number): Promise<{ list: number; statement: number }> {
  const payments = paymentsOf(count).map((one) => ({ ...one, amount: -Math.abs(one.amount) }));
  return onNewSite(async (site) => {
    await site.preview(Buffer.from(csvStatement(payments.slice(0, 10))));
    const list = await timed(async () => {
      const id = await site.preview(listOf(payments));
      await site.mapList(id);
      await site.commit(id);
    });
    const statement = await timed(async () =>
      site.commit(await site.preview(Buffer.from(csvStatement(payments)))),
    );
    await site.requireCount(count);
    return { list, statement };
  });
}

export async function* expenseListFigures(): AsyncIterable<Figure> {
  const [small, large] = [await timeList(few), await timeList(many)];
  yield figure("expense list: 5,000 rows mapped and booked, against 500", "ms", large.list, {
    baseline: small.list,
    target: 12,
  });
  yield figure("expense list: a statement of the same 5,000 merged, against 500", "ms", large.statement, {
    baseline: small.statement,
    target: 12,
  });
}
