import { type Context, defineAction } from "@prokura/core";
import { type Client, clients } from "@prokura/db";
import { eq } from "drizzle-orm";
import { z } from "zod";
import { bookkeepers } from "../../audience";
import { readDeleteClient } from "../../sentences/clients";
import { clientField, findAsShown, numberLine } from "../as-shown";
import { clientRef } from "../find";
import { clientForm } from "../form";
import { requireUnused, restoreClients } from "../in-use";

export const afterDeleting = {
  de: "Der Kunde wird aus der Liste gelöscht. Seine Angaben bleiben im Verlauf, wo sich das zurücknehmen lässt.",
  en: "The client is deleted from the list. Their details stay in the history, where this can be undone.",
};

async function deletable(context: Context, ref: string): Promise<Client> {
  const client = await findAsShown(context, ref);
  await requireUnused(context, [client.id]);
  return client;
}

export const deleteClient = defineAction({
  id: "client.delete",
  label: { de: "Kunden löschen", en: "Delete a client" },
  summary: { de: "Einen Kunden endgültig löschen", en: "Delete a client permanently" },
  instructions: "Only one without invoices or offers; any other can be archived.",
  roles: bookkeepers,
  input: z.strictObject({ client: clientRef }),
  fromSentence: readDeleteClient,
  form: async () => clientField(),
  writes: true,
  risk: "medium",
  confirmation: "confirm",
  revert: restoreClients,

  async preview(context, input) {
    const client = await deletable(context, input.client);
    return {
      title: { de: `${client.name} löschen`, en: `Delete ${client.name}` },
      rows: [
        numberLine(client),
        ...clientForm.compare({ name: client.name, city: client.city, email: client.email }, {}),
      ],
      consequence: afterDeleting,
    };
  },

  async run(context, input) {
    const { id, number, name } = await deletable(context, input.client);
    await context.tx.delete(clients).where(eq(clients.id, id));
    return { deleted: { number, name }, url: context.url("/clients") };
  },
  report: ({ deleted: { name }, url }) => ({
    title: { de: `${name} ist gelöscht`, en: `${name} is deleted` },
    url,
  }),
});
