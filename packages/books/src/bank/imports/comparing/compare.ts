import { addDays, type Context, sum } from "@prokura/core";
import { type ImportSection, importRows, importSections, type Tally, transactions } from "@prokura/db";
import { and, eq, gte, lt, sql } from "drizzle-orm";
import { loadLock } from "../../../periods/closed";
import { openFrom } from "../../../periods/lock";
import { compareListed, forgetPairs } from "../lists/compare-listed";
import { isList } from "../lists/sources";
import { periodOf } from "../period";
import { endOfSpan, isTaken, within } from "../spans";
import { noteOn, type Step } from "../steps";
import { addedBy } from "../tally";
import { assignAccounts, byAccount } from "./assign-accounts";
import { accountIdsOf, basisOf, enteredByHand, overlapping } from "./basis";
import { compareSpan } from "./compare-span";
import { deductRunningTotals, restoreRunningTotals } from "./running-totals";

const isFromStripe = (sections: ImportSection[]): boolean =>
  sections.some(({ provider }) => provider === "Stripe");

/** Works out where each staged row goes and whether it is there already. The preview then waits for a person. */
export async function compareImport(step: Step, id: string): Promise<void> {
  // The basis comes first, so that whatever changes during the work leaves the preview out of date.
  const { sections, basis, others, isAllNew } = await step(async (context) => {
    const sections = await assignAccounts(context, id);
    const basis = await basisOf(context, sections);
    const others = (await overlapping(context, sections)).filter((other) => !isList(other));
    await forgetPairs(context, id, sections.some(isList));
    if (isFromStripe(sections)) await restoreRunningTotals(context, id);
    return {
      sections,
      basis,
      others,
      isAllNew: others.length === 0 && (await standAlone(context, sections)),
    };
  });
  const period = sections.some(isList) ? undefined : periodOf(sections);
  for (let next = period?.from; period && next && next <= period.to; ) {
    const from: string = next;
    next = await step(async (context) => {
      const end = isAllNew
        ? undefined
        : await endOfSpan(context, and(within(id), gte(importRows.bookedOn, from)));
      const days = { from, to: end?.bookedOn ?? period.to };
      for (const own of byAccount(sections)) {
        await compareSpan(
          context,
          own,
          others.filter(({ accountId }) => accountId === own[0]?.accountId),
          days,
        );
      }
      return addDays(days.to, 1);
    });
  }
  await compareListed(step, id, sections);
  await step(async (context) => {
    if (isFromStripe(sections)) await deductRunningTotals(context, id, sections, others);
    await holdBackClosed(context, id);
    const count = await storeTallies(context, id, sections);
    await noteOn(context, id, { status: "waiting", basis, count });
  });
}

/** One file for each account, and nothing entered by hand. Unless an import overlaps them, no row has to be read. */
async function standAlone({ tx }: Context, sections: ImportSection[]): Promise<boolean> {
  const period = periodOf(sections);
  if (!period || byAccount(sections).length < sections.length) return false;
  return (await tx.$count(transactions, enteredByHand(accountIdsOf(sections), period))) === 0;
}

/** They stay with the import, and are new to the next one once their month is open. */
async function holdBackClosed(context: Context, id: string): Promise<void> {
  const firstOpen = openFrom(await loadLock(context));
  if (!firstOpen) return;
  await context.tx
    .update(importRows)
    .set({ verdict: "closed" })
    .where(and(within(id), lt(importRows.bookedOn, firstOpen), isTaken));
}

async function storeTallies({ tx }: Context, id: string, sections: ImportSection[]): Promise<number> {
  const { section, verdict, amount } = importRows;
  const groups = await tx
    .select({
      section,
      verdict,
      count: sql<number>`count(*)::int`,
      moneyIn: sql<number>`sum(greatest(${amount}, 0))::bigint`,
      moneyOut: sql<number>`sum(least(${amount}, 0))::bigint`,
    })
    .from(importRows)
    .where(within(id))
    .groupBy(section, verdict);
  let count = 0;
  for (const { number } of sections) {
    const own = groups.filter((group) => group.section === number);
    const taken = own.filter((group) => group.verdict === "new" || group.verdict === "alike");
    const tally: Tally = {
      ...Object.fromEntries(own.map((group) => [group.verdict, group.count])),
      moneyIn: sum(taken.map(({ moneyIn }) => moneyIn)),
      moneyOut: sum(taken.map(({ moneyOut }) => moneyOut)),
    };
    await tx
      .update(importSections)
      .set({ tally })
      .where(and(eq(importSections.importId, id), eq(importSections.number, number)));
    count += addedBy(tally);
  }
  return count;
}
