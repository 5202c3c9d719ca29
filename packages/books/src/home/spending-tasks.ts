import { addDays, type Context, type Day, formatDay, sum, type Text, verbatim } from "@prokura/core";
import { bills, imports, receipts } from "@prokura/db";
import { and, between, eq, gt, inArray, lte, type SQL, sql } from "drizzle-orm";
import { missingByMonth } from "../bank/list/missing";
import type { TransactionTotals } from "../bank/list/totals";
import { formatMoney } from "../paper";
import { counted, type HomeLine } from "./line";

/** A transfer takes a day or two, and people do not look every day. */
const daysOfNotice = 7;

function lineFor(count: number, one: Text, many: Text, rest: Omit<HomeLine, "words">): HomeLine[] {
  return count > 0 ? [{ words: counted(count, one, many), ...rest }] : [];
}

export async function bankTasks(context: Context, { unchecked }: TransactionTotals): Promise<HomeLine[]> {
  const { tx, actor } = context;
  const waiting = await tx
    .select({ id: imports.id, name: imports.name })
    .from(imports)
    .where(and(eq(imports.companyId, actor.companyId), inArray(imports.status, ["mapping", "waiting"])));
  const only = waiting.length === 1 ? waiting[0] : undefined;
  const missing = await missingByMonth(context);
  const atStake = sum(missing.map(({ inputTax }) => inputTax));
  const tax = formatMoney(atStake);
  return [
    ...lineFor(
      waiting.length,
      { de: "Ein Kontoauszug wartet auf den Import", en: "One statement is waiting to be imported" },
      { de: "Kontoauszüge warten auf den Import", en: "statements are waiting to be imported" },
      only ? { detail: verbatim(only.name), path: `/bank/imports/${only.id}` } : { path: "/bank/imports" },
    ),
    ...lineFor(
      unchecked.count,
      { de: "Ein Umsatz ist zu prüfen", en: "One transaction is waiting for review" },
      { de: "Umsätze sind zu prüfen", en: "transactions are waiting for review" },
      { path: "/bank/review" },
    ),
    ...lineFor(
      sum(missing.map(({ count }) => count)),
      { de: "Ein Beleg fehlt", en: "One receipt is missing" },
      { de: "Belege fehlen", en: "receipts are missing" },
      {
        detail:
          atStake > 0
            ? { de: `${tax} Vorsteuer hängen daran`, en: `${tax} of input tax is at stake` }
            : undefined,
        path: "/receipts/missing",
      },
    ),
    ...lineFor(
      await tx.$count(
        receipts,
        and(eq(receipts.companyId, actor.companyId), sql`${receipts.unsure} <> '{}'`),
      ),
      { de: "Ein Beleg hat unsichere Angaben", en: "One receipt has values to check" },
      { de: "Belege haben unsichere Angaben", en: "receipts have values to check" },
      { path: "/receipts?status=unsure" },
    ),
  ];
}

export async function billTasks({ tx, actor }: Context, today: Day): Promise<HomeLine[]> {
  const soon = addDays(today, daysOfNotice);
  const isOurs = eq(bills.companyId, actor.companyId);
  const isToPay = and(isOurs, eq(bills.status, "open"), gt(bills.open, 0), eq(bills.isCollected, false));
  async function earliest(day: SQL, where: SQL): Promise<{ count: number; first: Day }> {
    const columns = {
      count: sql<number>`count(*)::int`,
      first: sql<Day>`coalesce(min(${day}), ${today})::text`,
    };
    const [found] = await tx.select(columns).from(bills).where(and(isToPay, where));
    return found ?? { count: 0, first: today };
  }
  const due = await earliest(sql`due_on`, lte(bills.dueOn, soon));
  const discount = await earliest(sql`cash_discount_until`, between(bills.cashDiscountUntil, today, soon));
  const from = (day: Day): Text => ({
    de: `Frühester Termin: ${formatDay(day)}`,
    en: `Earliest date: ${formatDay(day)}`,
  });
  return [
    ...lineFor(
      due.count,
      { de: "Eine Eingangsrechnung ist zu bezahlen", en: "One bill is to be paid" },
      { de: "Eingangsrechnungen sind zu bezahlen", en: "bills are to be paid" },
      { detail: from(due.first), path: "/bills?status=open", isUrgent: due.first < today },
    ),
    ...lineFor(
      discount.count,
      { de: "Eine Skontofrist läuft bald ab", en: "One cash discount runs out soon" },
      { de: "Skontofristen laufen bald ab", en: "cash discounts run out soon" },
      { detail: from(discount.first), path: "/bills?status=open" },
    ),
    ...lineFor(
      await tx.$count(bills, and(isOurs, eq(bills.status, "draft"))),
      { de: "Eine Eingangsrechnung ist noch nicht bestätigt", en: "One bill has not been confirmed yet" },
      { de: "Eingangsrechnungen sind noch nicht bestätigt", en: "bills have not been confirmed yet" },
      { path: "/bills?status=draft" },
    ),
  ];
}
