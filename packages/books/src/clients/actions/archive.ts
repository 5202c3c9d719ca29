import {
  type Context,
  dayOf,
  defineAction,
  field,
  plainForm,
  refuse,
  restoreRows,
  type Text,
  verbatim,
} from "@prokura/core";
import { type Client, clients } from "@prokura/db";
import { eq } from "drizzle-orm";
import { z } from "zod";
import { bookkeepers } from "../../audience";
import { formatMoney } from "../../paper";
import { readArchive } from "../../sentences/clients";
import { clientField, findAsShown, numberLine } from "../as-shown";
import { clientRef } from "../find";
import { owedBy } from "../standing";

const direction = plainForm({
  to: field.choice({
    label: { de: "Wohin", en: "Where to" },
    default: { value: "archive" },
    options: {
      archive: { label: { de: "Ins Archiv", en: "Into the archive" } },
      back: {
        label: { de: "Zurück in die Liste", en: "Back into the list" },
        cues: ["zurück", "wieder", "reaktivier", "back", "restore", "unarchive", "reactivate"],
      },
    },
  }),
});

const input = z.strictObject({ client: clientRef, to: z.enum(["archive", "back"]).optional() });

const states = { active: { de: "Aktiv", en: "Active" }, archived: { de: "Archiviert", en: "Archived" } };

export const archiveWords = {
  archive: {
    de: "Der Kunde verschwindet aus Liste und Auswahl und bekommt keine neuen Rechnungen oder Angebote. Seine Belege bleiben erhalten.",
    en: "The client leaves the list and gets no new invoices or offers. Their documents are kept.",
  },
  back: {
    de: "Der Kunde steht wieder in der Liste und kann neue Rechnungen und Angebote bekommen.",
    en: "The client is listed again, and can get new invoices and offers.",
  },
} satisfies Record<string, Text>;

async function plan(
  context: Context,
  { client: ref, to }: z.infer<typeof input>,
): Promise<[Client, boolean]> {
  const client = await findAsShown(context, ref);
  const { name, archivedOn } = client;
  const archives = to !== "back";
  if (archives === (archivedOn !== null)) {
    refuse("nothingToChange", {
      de: `${name} ist ${archives ? "schon" : "nicht"} archiviert.`,
      en: `${name} is ${archives ? "already" : "not"} archived.`,
    });
  }
  return [client, archives];
}

export const archiveClient = defineAction({
  id: "client.archive",
  label: { de: "Kunden archivieren oder zurückholen", en: "Archive a client or bring them back" },
  summary: {
    de: "Einen Kunden archivieren: Er verschwindet aus der Auswahl, seine Belege bleiben erhalten",
    en: "Archive a client so that they are hidden while their records are kept",
  },
  instructions: "to=back brings an archived client back.",
  roles: bookkeepers,
  collidesWith: {
    "client.delete": {
      de: "Den Kunden nur ausblenden oder ganz löschen?",
      en: "Just hide the client, or delete them altogether?",
    },
  },
  input,
  fromSentence: readArchive,
  form: async () => [...clientField(), ...direction.view({})],
  writes: true,
  risk: "medium",
  confirmation: "confirm",
  revert: restoreRows,

  async preview(context, given) {
    const [client, archives] = await plan(context, given);
    const { id, name } = client;
    const open = (await owedBy(context, [id])).get(id)?.open;
    const [before, after] = archives ? [states.active, states.archived] : [states.archived, states.active];
    return {
      title: archives
        ? { de: `${name} archivieren`, en: `Archive ${name}` }
        : { de: `${name} zurückholen`, en: `Bring back ${name}` },
      rows: [
        numberLine(client),
        { label: verbatim("Status"), before, after },
        ...(open
          ? [{ label: { de: "Bleibt offen", en: "Stays open" }, after: verbatim(formatMoney(open)) }]
          : []),
      ],
      consequence: archives ? archiveWords.archive : archiveWords.back,
    };
  },

  async run(context, given) {
    const [{ id, number, name }, archived] = await plan(context, given);
    await context.tx
      .update(clients)
      .set({ archivedOn: archived ? dayOf(new Date()) : null })
      .where(eq(clients.id, id));
    return { number, name, archived, url: context.url(`/clients/${id}`) };
  },
  report: ({ name, archived, url }) => ({
    title: verbatim(name),
    url,
    rows: [{ label: verbatim("Status"), value: archived ? states.archived : states.active }],
  }),
});
