import { defineAction } from "@prokura/core";
import { clients } from "@prokura/db";
import { bookkeepers } from "../../audience";
import { readNewClient } from "../../sentences/clients";
import { clientForm, readDetails } from "../form";
import { restoreClients } from "../in-use";
import { lastClientNumber } from "../numbers";
import { clientReport, shownClient } from "../shown";
import { warningsAbout } from "../warnings";

export const createClient = defineAction({
  id: "client.create",
  label: { de: "Kunden anlegen", en: "Add a client" },
  summary: { de: "Einen neuen Kunden anlegen", en: "Add a new client" },
  instructions: "Only the name is needed now; issuing an invoice needs the address. Pass on any warnings.",
  roles: bookkeepers,
  input: clientForm.input,
  fromSentence: readNewClient,
  form: async () => clientForm.view({}),
  writes: true,
  risk: "low",
  confirmation: "execute",
  revert: restoreClients,

  async run(context, given) {
    const { tx, actor } = context;
    const values = {
      ...readDetails(given),
      companyId: actor.companyId,
      number: (await lastClientNumber(tx)) + 1,
    };
    const [client] = await tx.insert(clients).values(values).returning();
    if (!client) throw new Error("The client was not stored.");
    return { ...shownClient(context, client), warnings: await warningsAbout(context, client) };
  },
  report: (client) => ({ ...clientReport(client), remarks: client.warnings }),
});
