import { reviewingRoles } from "@prokura/core";
import {
  companies,
  type Delivery,
  deliveries,
  letters,
  members,
  proposals,
  type Sql,
  users,
} from "@prokura/db";
import type { Platform } from "@prokura/services";
import { and, eq } from "drizzle-orm";
import type { Mail } from "./smtp";

const words = {
  waits: {
    subject: { de: "Freigabe erbeten", en: "Review requested" },
    body: { de: "Eine Anfrage wartet auf Ihre Freigabe.", en: "A request is waiting for your review." },
  },
  done: {
    subject: { de: "Freigegeben", en: "Signed off" },
    body: {
      de: "Ihre Anfrage wurde freigegeben und ausgeführt.",
      en: "Your request was signed off and carried out.",
    },
  },
  declined: {
    subject: { de: "Abgelehnt", en: "Declined" },
    body: {
      de: "Ihre Anfrage wurde abgelehnt. Es wurde nichts geändert.",
      en: "Your request was declined. Nothing was changed.",
    },
  },
  notDone: {
    subject: { de: "Nicht ausgeführt", en: "Not carried out" },
    body: {
      de: "Ihre Anfrage ließ sich nicht mehr ausführen. Es wurde nichts geändert.",
      en: "Your request could no longer be carried out. Nothing was changed.",
    },
  },
};
const unnamed = { de: "Unternehmen ohne Namen", en: "Unnamed company" };
export const details = {
  de: "Alles Weitere sehen Sie nach der Anmeldung:",
  en: "Sign in to see the details:",
};

/** Names the company and the kind of action. A card's title and rows hold personal values, and stay behind the login. */
export async function noticeMail(
  { catalog, settings }: Platform,
  tx: Sql,
  notice: Delivery,
): Promise<Mail | undefined> {
  const [found] = await tx
    .select({ proposal: proposals, company: companies.name, role: members.role, user: users })
    .from(deliveries)
    .innerJoin(proposals, eq(proposals.id, deliveries.proposalId))
    .innerJoin(companies, eq(companies.id, deliveries.companyId))
    .innerJoin(members, and(eq(members.companyId, companies.id), eq(members.userId, deliveries.recipientId)))
    .innerJoin(users, eq(users.id, members.userId))
    .where(eq(deliveries.id, notice.id));
  const label = found && catalog.actions.get(found.proposal.action)?.action.label;
  if (!found || !label) return undefined;

  const { id, companyId, status, requestedBy } = found.proposal;
  const { name, email, locale } = found.user;
  const isRequester = notice.recipientId === requestedBy;
  if (!isRequester && (status !== "pending" || !reviewingRoles.includes(found.role))) return undefined;
  const outcome = status === "done" || status === "declined" ? status : "notDone";
  const { subject, body } = words[isRequester ? outcome : "waits"];
  const about = `${label[locale]} (${found.company ?? unnamed[locale]})`;
  const link = `${settings.url}/companies/${companyId}/reviews/${id}`;
  return {
    to: { name, email },
    subject: `${subject[locale]}: ${about}`,
    text: `${body[locale]}\n\n${about}\n\n${details[locale]}\n${link}\n`,
  };
}

export async function letterMail(
  tx: Sql,
  { id, companyId, recipientId }: Delivery,
): Promise<Mail | undefined> {
  const [found] = await tx
    .select({ user: users, letter: letters })
    .from(members)
    .innerJoin(users, eq(users.id, members.userId))
    .innerJoin(letters, eq(letters.deliveryId, id))
    .where(and(eq(members.companyId, companyId), eq(members.userId, recipientId ?? "")));
  if (!found) return undefined;
  const { name, email, locale } = found.user;
  return { to: { name, email }, subject: found.letter.subject[locale], text: found.letter.text[locale] };
}
