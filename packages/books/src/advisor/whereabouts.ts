import type { Context, FieldView, Report, Text } from "@prokura/core";
import { field, plainForm } from "@prokura/core";
import { z } from "zod";
import { meantBy, nameIn } from "./names";
import { clientPath, type Mandate, ownMandates, type Seat, siteUrl, tableUrl } from "./roster";

export const clientInput = z
  .string()
  .trim()
  .max(200)
  .nullish()
  .describe("Only if the user names one, as typed");

const clientForm = plainForm({
  client: field.text({ label: { de: "Mandant", en: "Client" }, optional: true }),
});

export const viewClientForm = async (): Promise<FieldView[]> => clientForm.view({});

export async function namedInSentence(context: Context, text: string): Promise<{ client?: string }> {
  return { client: nameIn(text, await ownMandates(context)) };
}

/** Without a name: the client whose workspace this is, or in a practice all of them. */
export function whoIsMeant({ company, actor }: Seat, mandates: Mandate[], typed?: string | null): Mandate[] {
  if (typed) return meantBy(mandates, typed);
  return company.isPractice ? mandates : mandates.filter(({ id }) => id === actor.companyId);
}

/** All that one client's conversation learns of the others: a count and a link. */
export interface Signpost {
  title: Text;
  matches: number;
  url: string;
}

export function signpost(context: Seat, meant: Mandate[], typed?: string | null): Signpost {
  const [only, another] = meant;
  const matches = meant.length;
  if (only && !another) {
    const title = { de: "Arbeitsbereich des Mandanten öffnen", en: "Open the client's workspace" };
    return { title, matches, url: siteUrl(context, clientPath(only.id)) };
  }
  const title = only
    ? { de: `Unter ${matches} Mandanten wählen`, en: `Choose among ${matches} clients` }
    : { de: "Kein Mandant passt. Alle zeigen", en: "No client matches. Show all" };
  return { title, matches, url: tableUrl(context, only ? typed : null) };
}

export function signpostReport({ title, url }: Signpost): Report {
  const remark = {
    de: "Jeder Mandant hat seinen eigenen Arbeitsbereich und Chat.",
    en: "Each client has a workspace and a chat of their own.",
  };
  return { title, url, remarks: [remark] };
}
