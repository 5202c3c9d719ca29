import { defineAction } from "@prokura/core";
import { z } from "zod";
import { meantBy } from "../names";
import { ownMandates } from "../roster";
import { clientInput, namedInSentence, signpost, signpostReport, viewClientForm } from "../whereabouts";

export const switchClient = defineAction({
  id: "advisor.switch_client",
  label: { de: "Mandanten wechseln", en: "Switch client" },
  summary: {
    de: "In den Arbeitsbereich eines bestimmten Mandanten wechseln",
    en: "Switch to one client company's own workspace",
  },
  instructions: "Returns a link. This chat stays where it is: the user goes on in the one behind the link.",
  input: z.strictObject({ client: clientInput }),
  form: viewClientForm,
  fromSentence: async (context, { text }) => ({ input: await namedInSentence(context, text) }),
  writes: false,
  report: signpostReport,

  async run(context, { client }) {
    const all = await ownMandates(context);
    return signpost(context, client ? meantBy(all, client) : all, client);
  },
});
