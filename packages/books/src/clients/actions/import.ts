import { type Context, defineAction, refuse, verbatim } from "@prokura/core";
import { clients, clientUploads } from "@prokura/db";
import { eq } from "drizzle-orm";
import { z } from "zod";
import { bookkeepers } from "../../audience";
import type { ImportPlan } from "../import/plan";
import { previewedPlan } from "../import/uploads";
import { restoreClients } from "../in-use";

const rowsAtOnce = 500;
const words = {
  added: { de: "Neue Kunden", en: "New clients" },
  skipped: { de: "Übersprungene Zeilen", en: "Lines skipped" },
};

function planOf(context: Context, upload: string | undefined): Promise<ImportPlan> {
  if (upload) return previewedPlan(context, upload);
  const title = { de: "Zur Seite für den Import", en: "Open the import page" };
  const message = {
    de: "Wählen Sie dort Ihre CSV-Datei. Sie sehen zuerst eine Vorschau.",
    en: "Choose your CSV file there. You see a preview first.",
  };
  refuse("fileNeeded", message, { page: { title, url: context.url("/clients/import") } });
}

export const importClients = defineAction({
  id: "client.import",
  label: { de: "Kunden importieren", en: "Import clients" },
  summary: {
    de: "Eine Kundenliste aus einer CSV-Datei importieren",
    en: "Import a list of clients from a CSV file",
  },
  instructions:
    "Call without input for the link to the page where the user chooses the file. You never see it.",
  roles: bookkeepers,
  input: z.strictObject({ upload: z.guid().optional().describe("Set by that page alone") }),
  form: async () => [],
  writes: true,
  risk: "medium",
  confirmation: "confirm",
  revert: restoreClients,

  async preview(context, { upload }) {
    const { added, skipped } = await planOf(context, upload);
    return {
      title: { de: "Kunden importieren", en: "Import the clients" },
      rows: [
        { label: words.added, after: verbatim(String(added.length)) },
        { label: words.skipped, after: verbatim(String(skipped.length)) },
      ],
      consequence: {
        de: "Sie kommen hinzu, wie die Vorschau es gezeigt hat. Vorhandene Kunden bleiben unverändert.",
        en: "They are added as the preview showed. Clients who are already there stay as they are.",
      },
    };
  },

  async run(context, { upload = "" }) {
    const { tx, actor } = context;
    const { added, skipped } = await planOf(context, upload);
    const rows = added.map(({ number, details }) => ({ ...details, number, companyId: actor.companyId }));
    for (let from = 0; from < rows.length; from += rowsAtOnce) {
      await tx.insert(clients).values(rows.slice(from, from + rowsAtOnce));
    }
    await tx.delete(clientUploads).where(eq(clientUploads.id, upload));
    return { added: added.length, skipped: skipped.length, url: context.url("/clients") };
  },
  report: ({ added, skipped, url }) => ({
    title: { de: "Kunden importiert", en: "Clients imported" },
    url,
    rows: [
      { label: words.added, value: verbatim(String(added)) },
      { label: words.skipped, value: verbatim(String(skipped)) },
    ],
  }),
});
