import { monthOf, periodBefore, periodKey } from "@prokura/books/period";
import { addDays, formatDay } from "@prokura/core";
import type { Person } from "@prokura/signoff";
import type { Cast } from "./cast";
import { daysAgo } from "./founding";
import { bankAccount, drop } from "./spending";
import type { Stage } from "./stage";

/** For the GmbH an asset, a payroll, an outlay and a sale through Stripe. The freelancer has only just moved in. */
export async function fillLedger(stage: Stage, { owner, freelancer }: Cast): Promise<void> {
  await buyAsset(stage, owner.company);
  await payWages(stage, owner.company);
  await stage.act(owner.company, "transaction.create", {
    ...{ bookedOn: daysAgo(5), party: "DB Fernverkehr AG", memo: "Fahrkarte zur Messe" },
    ...{ amount: 96.3, category: "fares", paidPrivately: true },
  });
  await sellThroughStripe(stage, owner.company);
  await moveIn(stage, freelancer.company);
}

/** Money out is negative. */
type Payment = [account: string, age: number, party: string, memo: string, euros: number, category: string];

/** Returns its number. */
async function enter(
  { act }: Stage,
  company: Person,
  payment: Payment,
  more = {},
): Promise<string | undefined> {
  const [account, age, party, memo, euros, category] = payment;
  const money = { amount: Math.abs(euros), direction: euros < 0 ? "out" : "in" };
  const input = { account, bookedOn: daysAgo(age), party, memo, category, ...money, ...more };
  const result = await act(company, "transaction.create", input);
  return (result as { data?: { transactions: { transaction: string }[] } }).data?.transactions[0]
    ?.transaction;
}

async function buyAsset(stage: Stage, company: Person): Promise<void> {
  const purchase = await enter(stage, company, [
    bankAccount,
    16,
    "Beispiel Optik GmbH",
    "Wärmebildkamera",
    -2856,
    "equipment",
  ]);
  await stage.act(company, "asset.create", { name: "Wärmebildkamera", kind: "camera", purchase });
}

async function payWages(stage: Stage, company: Person): Promise<void> {
  const month = periodBefore(monthOf(daysAgo(0)));
  await stage.act(company, "ledger.book_payroll", {
    month: periodKey(month),
    ...{ grossWages: 1800, employerShare: 370, wageTax: 85, socialSecurity: 740, netPay: 1345 },
  });
  const paid = { bookedOn: month.to };
  await enter(stage, company, [bankAccount, 0, "Willi Muster", "Gehalt", -1345, "salaries"], paid);
  await enter(
    stage,
    company,
    [bankAccount, 0, "Beispiel Krankenkasse", "Beiträge", -740, "socialSecurity"],
    paid,
  );
}

/** 119 € sold and 117 € paid out, which owes 19 € of VAT. */
async function sellThroughStripe(stage: Stage, company: Person): Promise<void> {
  await stage.act(company, "bank.add_account", { name: "Stripe", kind: "provider" });
  const payments: Payment[] = [
    ["Stripe", 7, "Erika Beispiel", "Onlineshop: Messfühler", 119, "sales"],
    ["Stripe", 7, "Stripe", "Transaktionsgebühr", -2, "bankFees"],
    ["Stripe", 4, "Stripe", "Auszahlung", -117, "transfer"],
    [bankAccount, 3, "Stripe", "Auszahlung", 117, "transfer"],
  ];
  for (const payment of payments) await enter(stage, company, payment);
}

/** The list of earlier expenses waits at its mapping step. */
async function moveIn(stage: Stage, company: Person): Promise<void> {
  const startsOn = monthOf(daysAgo(15)).from;
  await stage.act(company, "ledger.set_opening", {
    startsOn,
    accounts: { [bankAccount]: 3250 },
    turnoverLastYear: 16_400,
    turnoverThisYear: 1200 * (Number(startsOn.slice(5, 7)) - 1),
  });
  const phone: Payment = [bankAccount, 5, "Beispiel Mobilfunk AG", "Handyvertrag", -39.9, "phone"];
  await enter(stage, company, phone, { businessShare: 60 });
  const before = (days: number): string => formatDay(addDays(startsOn, -days));
  const rows = [
    "Meine Ausgaben",
    "Datum;Bezahlt an;Wofür;Kategorie;Brutto;MwSt;Anteil",
    `${before(40)};Muster Buchhandlung;Rechtswörterbuch;Bücher;74,90;4,90;`,
    `${before(26)};Beispiel Mobilfunk AG;Handyvertrag;Handy;39,90;6,37;60 %`,
    `${before(12)};Muster Papierhaus GmbH;Toner;Büromaterial;59,50;9,50;`,
    "Summe;;;;174,30;20,77;",
  ];
  await drop(stage, company, "Ausgaben.csv", Buffer.from(rows.join("\r\n")), "expenses");
}
