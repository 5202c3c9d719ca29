import { type Context, defineAction, refuse } from "@prokura/core";
import { type Client, clients } from "@prokura/db";
import { eq } from "drizzle-orm";
import { z } from "zod";
import { bookkeepers } from "../../audience";
import { recount, restoreAndRecount } from "../../recount";
import { readClientChange } from "../../sentences/clients";
import { clientField, findAsShown, numberLine } from "../as-shown";
import { clientRef } from "../find";
import { type ClientDetails, clientForm, detailsOf, type Given, readDetails } from "../form";
import { clientReport, shownClient } from "../shown";
import { warningsAbout } from "../warnings";

type Input = Given & { client: string };

async function plan(context: Context, { client: ref, ...given }: Input): Promise<[Client, ClientDetails]> {
  const client = await findAsShown(context, ref);
  return [client, readDetails(given, detailsOf(client))];
}

export const updateClient = defineAction({
  id: "client.update",
  label: { de: "Kundendaten ändern", en: "Change a client's details" },
  summary: {
    de: "Die Daten eines Kunden ändern, etwa Anschrift, E-Mail oder Zahlungsziel",
    en: "Change a client's details, such as address, email or payment terms",
  },
  instructions: "Send only what changes; null clears a value.",
  roles: bookkeepers,
  input: z.strictObject({
    client: clientRef,
    ...(clientForm.input as z.ZodObject).shape,
  }) as z.ZodType<Input>,
  // Whom it is for is not known yet, so nothing is filled in and all may be left as it is.
  fromSentence: readClientChange,
  form: async () => [
    ...clientField(),
    ...clientForm.view({}).map((one) => ({ ...one, optional: true, value: null })),
  ],
  writes: true,
  risk: "medium",
  confirmation: "confirm",
  revert: restoreAndRecount,

  async preview(context, input) {
    const [client, after] = await plan(context, input);
    const rows = clientForm.compare(client, after);
    if (rows.length === 0) {
      refuse("nothingToChange", {
        de: `Das steht bei ${client.name} schon so.`,
        en: `The details of ${client.name} already say this.`,
      });
    }
    return {
      title: { de: `Daten von ${client.name} ändern`, en: `Change the details of ${client.name}` },
      rows: [numberLine(client), ...rows],
      consequence: {
        de: "Das gilt für Entwürfe, Angebote und neue Rechnungen. Ausgestellte Rechnungen bleiben, wie sie sind.",
        en: "This applies to drafts, offers and new invoices. Issued invoices stay as they are.",
      },
      fields: clientForm.view(after).filter(({ path }) => input[path] !== undefined),
    };
  },

  async run(context, input) {
    const [before, details] = await plan(context, input);
    await context.tx.update(clients).set(details).where(eq(clients.id, before.id));
    await recount(context, [before.id]);
    const client = { ...before, ...details };
    return { ...shownClient(context, client), warnings: await warningsAbout(context, client, before) };
  },
  report: (client) => ({ ...clientReport(client), remarks: client.warnings }),
});
