import { type Context, ourStaff, type Report, type Text, verbatim } from "@prokura/core";
import { incorporationDesk } from "../incorporation/desk";
import { factsOf, isDone, isHandedIn, isPassed } from "./columns";
import { depositsOf, depositsReport } from "./deposits";
import { detailsForm } from "./details";
import { type Duty, dutiesOf, pendingDuties } from "./duties";
import { factNamesOf, factsForm } from "./marks";
import { ownersReport } from "./owners";
import { loadRequest } from "./request";
import { loadSituation, type Situation } from "./situation";
import { titleOf } from "./step-names";
import * as authorities from "./steps/authorities";
import * as founding from "./steps/founding";
import type { Guide } from "./steps/guide";
import { type Deadline, type RoadmapView, type StepId, type StepView, stepIds } from "./view";

const guides: Record<StepId, Guide> = { ...founding, ...authorities };

/** `sendsMail`: whether the installation has a mail server, without which nobody is reminded. */
export async function viewRoadmap(
  context: Context,
  { sendsMail }: { sendsMail: boolean },
): Promise<RoadmapView> {
  const situation = await loadSituation(context);
  const { submissionId, steps, otherDuties } = await outline(context, situation);
  return {
    company: situation.companyName,
    revision: context.revision,
    submissionId,
    steps,
    otherDuties,
    details: detailsForm.view(situation.details),
    hasDatedDeadlines: pendingDuties(situation).length > 0,
    reminders: sendsMail ? reminded : notReminded,
    canReopen:
      context.catalog.actions.has("incorporation.reopen") && !(await incorporationDesk.whyFinal(context)),
  };
}

const reminded: Text = {
  de: "Die Inhaber erhalten sieben Tage und einen Tag vor jeder Frist mit Datum eine E-Mail, bis der Schritt hier abgehakt ist. Ein Haken aus dem Chat beendet die Erinnerungen nicht.",
  en: "Owners get an email seven days and one day before each dated deadline, until its step is marked as done here. A mark made in the chat does not end the reminders.",
};
const notReminded: Text = {
  de: "Diese Installation verschickt keine E-Mails, also auch keine Erinnerungen. Die Kalenderdatei erinnert Sie sieben Tage und einen Tag vor jeder Frist mit Datum.",
  en: "This installation sends no email, and so no reminders. The calendar file alerts you seven days and one day before each dated deadline.",
};

/** What the page and the chat have in common. */
export async function outline(
  context: Context,
  situation: Situation,
): Promise<Pick<RoadmapView, "submissionId" | "steps" | "otherDuties">> {
  const { submissionId, heldBy } = await loadRequest(context, situation);
  const duties = dutiesOf(situation);
  const steps: StepView[] = [];
  for (const id of stepIds) {
    const step = viewStep(
      situation,
      id,
      duties.find((duty) => duty.id === id),
    );
    const turn = step.turn && id === "notary" ? (heldBy ?? step.turn) : step.turn;
    steps.push({ ...step, turn, reports: await reportsOf(context, situation, id) });
  }
  const otherDuties = duties
    .filter(({ id, step, isSettled }) => id !== step && !isSettled)
    .map((duty) => ({
      title: duty.title,
      deadline: deadlineOf(duty, situation, false),
      markAgain:
        situation.marks[duty.step]?.inPerson || isHandedIn(situation, duty.step) ? duty.step : undefined,
    }));
  return { submissionId, steps, otherDuties };
}

function viewStep(situation: Situation, id: StepId, duty: Duty | undefined): Omit<StepView, "reports"> {
  const { summary, after, turn, bring, trap } = guides[id](situation.answers);
  const [mark, done, passedByStaff] = [situation.marks[id], isDone(situation, id), isPassed(situation, id)];
  const waits = after && !hasReached(situation, after) && !hasReached(situation, id) && !duty?.day;
  const registration = situation.registrations[id];
  const asked: string[] = passedByStaff ? [] : factNamesOf(id);
  return {
    id,
    title: titleOf(id),
    summary,
    status: done ? "done" : waits ? "later" : "open",
    mark: mark && { byAgent: !mark.inPerson, at: mark.markedOn },
    passedByStaff,
    registration,
    turn: done ? undefined : registration?.isWithStaff ? { isOwn: false, who: ourStaff } : turn,
    bring: bring.filter((item) => item !== false),
    trap,
    deadline: duty && deadlineOf(duty, situation, done),
    fields: factsForm.view(mark ?? {}).filter(({ path }) => asked.includes(path)),
  };
}

/** Up to the register each step presupposes those before it, whether or not anyone marked them. */
function hasReached(situation: Situation, step: StepId): boolean {
  return stepIds
    .slice(stepIds.indexOf(step), stepIds.indexOf("register") + 1)
    .some((id) => isDone(situation, id));
}

function deadlineOf({ day, rule }: Duty, { today }: Situation, done: boolean): Deadline {
  return { day, rule, isOverdue: !done && day !== undefined && day < today };
}

async function reportsOf(context: Context, situation: Situation, step: StepId): Promise<Report[]> {
  if (step === "deposit") return [depositsReport(depositsOf(situation.answers))];
  if (step === "transparencyRegister") return [await ownersReport(context, situation.answers)];
  const facts = factsOf(situation);
  const recorded = Object.fromEntries(factNamesOf(step).map((name) => [name, facts[name]]));
  const rows = factsForm
    .compare({}, recorded)
    .map(({ label, after }) => ({ label, value: after ?? verbatim("") }));
  const title = isPassed(situation, step)
    ? { de: "Von unserem Team erfasst", en: "Recorded by our team" }
    : { de: "Ihre Angaben", en: "What you recorded" };
  return rows.length > 0 ? [{ title, rows }] : [];
}
