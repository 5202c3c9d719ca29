import { monthOf, monthsIn, type Period, periodKey } from "@prokura/books/period";
import { addDays } from "@prokura/core";
import type { Person } from "@prokura/signoff";
import type { Cast } from "./cast";
import { daysAgo } from "./founding";
import { handIn } from "./registrations";
import { bankAccount } from "./spending";
import type { Stage } from "./stage";

/** In days: of the GmbH's first supply, and of its oldest transaction that is left for a person to check. */
const ages = { firstSupply: 91, oldestUnchecked: 20 };

const datevAdvisor = 1001;

/**
 * The GmbH has filed, paid and closed its months up to the first with anything unchecked. That one stays open, and
 * what it lacks is what the advisor sees.
 */
export async function fillTaxes(stage: Stage, { owner, freelancer }: Cast): Promise<void> {
  const { act } = stage;
  const startsOn = monthOf(daysAgo(ages.firstSupply)).from;
  const fromYear = Number(startsOn.slice(0, 4));
  const shared = { fromYear, datevAdvisor };
  await act(freelancer.company, "tax.update_settings", {
    ...shared,
    datevClient: 2,
    method: "ist",
    chart: "skr04",
  });
  await act(owner.company, "tax.update_settings", {
    ...{ ...shared, datevClient: 1, startsOn },
    ...{ method: "soll", frequency: "monthly", tradeTaxRate: 450 },
  });

  const name = "Messen und Fachtage";
  await act(owner.company, "chart.create_account", { name, category: "advertising" });
  await act(owner.company, "bill.update", { bill: "0117", category: name });

  const done = { from: startsOn, to: addDays(monthOf(daysAgo(ages.oldestUnchecked)).from, -1) };
  for (const month of monthsIn(done)) await fileAndPay(stage.withoutDesk(), owner.company, monthOf(month));
  await act(owner.company, "period.close", { period: periodKey(monthOf(done.to)) });
}

async function fileAndPay(stage: Stage, company: Person, month: Period): Promise<void> {
  const period = periodKey(month);
  const { data } = (await stage.act(company, "vat.get_report", { period })) as { data?: { payable: number } };
  await handIn(stage, company, await stage.submit(company, "vat.get_submission_link", { period }));
  if (!data?.payable) return;
  await stage.act(company, "transaction.create", {
    account: bankAccount,
    bookedOn: addDays(month.to, 9),
    party: "Finanzamt Dresden-Süd",
    memo: `USt ${period.split("-").reverse().join("/")}`,
    amount: Math.abs(data.payable),
    direction: data.payable > 0 ? "out" : "in",
    category: "vatPayments",
  });
}
