import { type Context, eachLocale, type Text } from "@prokura/core";
import { members } from "@prokura/db";
import { queueLetter } from "@prokura/services";
import { and, desc, eq, or } from "drizzle-orm";
import { details } from "../notice-mail";
import type { Situation } from "./situation";

interface News {
  /** The founder hears of each once per submission. */
  about: string;
  headline: Text;
  text: Text;
  /** The receipt, unless said. */
  page?: string;
}

export function topicOf({ stored }: Situation, about: string): string {
  return `${stored.row.id} ${about}`;
}

/** To whoever pressed Submit or, once they have left, to the longest-standing owner. */
export async function tellFounder(context: Context, situation: Situation, news: News): Promise<void> {
  const { current, stored, sendsMail } = situation;
  const { id: caseId, companyId, title, reference } = current;
  const isSender = eq(members.userId, stored.row.submittedBy ?? "");
  const [founder] = await context.tx
    .select({ recipientId: members.userId })
    .from(members)
    .where(and(eq(members.companyId, companyId), or(isSender, eq(members.role, "owner"))))
    .orderBy(desc(isSender), members.createdAt)
    .limit(1);
  if (!founder) return;
  const { page = `submissions/${stored.row.id}` } = news;
  const letter = {
    subject: eachLocale((locale) => `${news.headline[locale]}: ${title} (${reference})`),
    text: eachLocale((locale) => `${news.text[locale]}\n\n${details[locale]}\n${context.url(`/${page}`)}\n`),
  };
  const topic = topicOf(situation, news.about);
  await queueLetter(context, { ...founder, ...letter, companyId, caseId, topic }, { sendsMail });
}
