import { deadlineLaw, eventsDueBetween } from "@prokura/accounts/law";
import {
  addDays,
  type Context,
  type Day,
  dayOf,
  defineJob,
  eachLocale,
  formatDay,
  isRefusal,
  noting,
} from "@prokura/core";
import { type Letter, members, rowsOf } from "@prokura/db";
import { type Platform, queueLetter } from "@prokura/services";
import { and, eq, sql } from "drizzle-orm";
import { z } from "zod";
import { isDone } from "./columns";
import { type DatedDuty, pendingDuties } from "./duties";
import { loadSituation, type Situation } from "./situation";
import { titleOf } from "./step-names";

/** The nearest first. */
export const daysAhead = [1, 7];

export const remindOfDeadlines = defineJob({
  name: "remind-of-deadlines",
  payload: z.object({}),
  schedule: "0 7 * * *",
  concurrency: 1,
  run: (platform: Platform) => queueReminders(platform, dayOf(new Date())),
});

/** May run any number of times a day, or not for days: each reminder is queued once, as soon as it is due. */
export async function queueReminders(platform: Platform, today: Day): Promise<void> {
  if (!platform.settings.smtp) return;
  const failures: unknown[] = [];
  for (const companyId of await companiesNearADeadline(platform, today)) {
    const actor = { companyId, userId: null, via: "job", actions: [] } as const;
    await noting(platform, { actor, roles: [] }, (context) => remind(context, today)).catch((error) => {
      // A refusal means that the company or its incorporation is gone.
      if (!isRefusal(error)) failures.push(error);
    });
  }
  if (failures.length > 0) throw failures[0];
}

export async function companiesNearADeadline({ db }: Platform, today: Day): Promise<string[]> {
  const horizon = addDays(today, Math.max(...daysAhead));
  const [foundedFrom, foundedTo] = eventsDueBetween(today, horizon);
  const startsFrom = addDays(today, -deadlineLaw.accidentInsurerDays);
  const rows = await db.transaction({ readOnly: true }, (tx) =>
    rowsOf<{ id: string }>(
      tx,
      sql`select companies_with_running_deadlines(${foundedFrom}, ${foundedTo}, ${startsFrom}, ${horizon}) as id`,
    ),
  );
  return rows.map(({ id }) => id);
}

async function remind(context: Context, today: Day): Promise<void> {
  const { tx, actor, company } = context;
  if (!company.submitted.includes("incorporation")) return;
  const { companyId } = actor;
  const situation = await loadSituation(context);
  const owners = await tx
    .select({ recipientId: members.userId })
    .from(members)
    .where(and(eq(members.companyId, companyId), eq(members.role, "owner")));
  for (const duty of pendingDuties(situation)) {
    const days = daysAhead.find((ahead) => duty.day <= addDays(today, ahead));
    if (days === undefined || duty.day < today) continue;
    const letter = { ...letterAbout(duty, situation, context.url("/roadmap")), companyId };
    const topic = `deadline:${duty.id}:${duty.day}:${days}`;
    for (const owner of owners)
      await queueLetter(context, { ...letter, ...owner, topic }, { sendsMail: true });
  }
}

function letterAbout({ title, day, rule, step }: DatedDuty, situation: Situation, url: string): Letter {
  const [date, company, name] = [formatDay(day), situation.companyName, titleOf(step)];
  const lead = {
    de: `Für ${company} endet am ${date} eine Frist: ${title.de}.`,
    en: `A deadline for ${company} ends on ${date}: ${title.en}.`,
  };
  const howToEnd = isDone(situation, step)
    ? {
        de: `Ist auch das erledigt? Dann bestätigen Sie den Schritt „${name.de}“ selbst im Fahrplan, und die Erinnerungen enden:`,
        en: `Has this been done? Then confirm the step “${name.en}” yourself on the roadmap, and the reminders end:`,
      }
    : {
        de: `Schon erledigt? Haken Sie den Schritt „${name.de}“ im Fahrplan ab, und die Erinnerungen enden:`,
        en: `Done already? Mark the step “${name.en}” on the roadmap, and the reminders end:`,
      };
  return {
    subject: {
      de: `Frist am ${date}: ${title.de} (${company})`,
      en: `Due on ${date}: ${title.en} (${company})`,
    },
    text: eachLocale((locale) => `${lead[locale]}\n\n${rule[locale]}\n\n${howToEnd[locale]}\n${url}\n`),
  };
}
