import { type Context, dayOf, defineAction, pickField, refuse, restoreRows } from "@prokura/core";
import { recurrences } from "@prokura/db";
import { and, eq, type SQL } from "drizzle-orm";
import { z } from "zod";
import { bookkeepers } from "../audience";
import { clientRef, findClient } from "../clients/find";
import { readStop } from "../sentences/clients";
import { recurrenceTitle } from "./form";
import { recurrenceReport } from "./list";
import { isRunning, labelOf, readRecurrences, type ShownRecurrence } from "./shown";

const input = z.strictObject({
  recurrence: z.guid().optional().describe("Its id"),
  client: clientRef.optional(),
});

const running = (context: Context, where?: SQL): Promise<ShownRecurrence[]> =>
  readRecurrences(context, { where: and(isRunning, where), limit: 20 });

const choicesOf = (found: ShownRecurrence[]) => found.map((one) => ({ value: one.id, label: labelOf(one) }));

async function findRunning(
  context: Context,
  { recurrence, client }: z.infer<typeof input>,
): Promise<ShownRecurrence> {
  const owner = !recurrence && client ? await findClient(context, client, { orArchived: true }) : undefined;
  const found = await running(
    context,
    recurrence ? eq(recurrences.id, recurrence) : owner && eq(recurrences.clientId, owner.id),
  );
  if (found[0] && found.length === 1) return found[0];
  if (found.length === 0) {
    refuse("notRecurring", {
      de: "Eine solche Serienrechnung läuft nicht. Sehen Sie in der Liste der Serienrechnungen nach.",
      en: "No such recurring invoice is running. Look it up in the list of recurring invoices.",
    });
  }
  const message = {
    de: "Es laufen mehrere Serienrechnungen. Welche meinen Sie?",
    en: "Several recurring invoices are running. Which one do you mean?",
  };
  refuse("ambiguousRecurrence", message, { field: "recurrence", choices: choicesOf(found) });
}

export const stopRecurring = defineAction({
  id: "invoice.stop_recurring",
  label: { de: "Serienrechnung beenden", en: "Stop a recurring invoice" },
  summary: {
    de: "Eine Serienrechnung beenden, sodass keine weiteren Entwürfe entstehen",
    en: "Stop a recurring invoice so that no further drafts are made",
  },
  roles: bookkeepers,
  input,
  fromSentence: readStop,
  form: async (context) => [
    pickField("recurrence", recurrenceTitle(), choicesOf(await running(context)), null),
  ],
  writes: true,
  risk: "low",
  confirmation: "confirm",
  revert: restoreRows,
  report: recurrenceReport,

  async preview(context, given) {
    const found = await findRunning(context, given);
    return {
      title: { de: "Serienrechnung beenden", en: "Stop the recurring invoice" },
      rows: [
        { label: recurrenceTitle(), after: labelOf(found) },
        {
          label: { de: "Stand", en: "Status" },
          before: found.status,
          after: { de: "Beendet", en: "Stopped" },
        },
      ],
      consequence: {
        de: "Es entstehen keine weiteren Entwürfe. Die bisherigen Entwürfe und Rechnungen bleiben.",
        en: "No further drafts are made. The drafts and invoices so far stay.",
      },
    };
  },

  async run(context, given) {
    const found = await findRunning(context, given);
    const isIt = eq(recurrences.id, found.id);
    await context.tx
      .update(recurrences)
      .set({ stoppedOn: dayOf(new Date()) })
      .where(isIt);
    const [shown = found] = await readRecurrences(context, { where: isIt, limit: 1 });
    return { ...shown, url: context.url("/invoices/recurring") };
  },
});
