import {
  type Day,
  defineAction,
  formatDay,
  type Report,
  type Status,
  type Text,
  verbatim,
} from "@prokura/core";
import { z } from "zod";
import { roadmapTitle } from "../describers";
import { sentences } from "../duties";
import { loadSituation } from "../situation";
import { pickStep, titleOf } from "../step-names";
import { type Deadline, type StepId, type StepView, stepIds } from "../view";
import { outline } from "../view-roadmap";

interface Due {
  due?: Day;
  overdue?: true;
}

interface Overview {
  url: string;
  steps: (Due &
    Pick<StepView, "status"> & {
      step: StepId;
      turn?: Text;
      unconfirmed?: true;
      form?: { room: string; status: Status };
    })[];
  otherDuties: (Due & { title: Text })[];
  /** The step that was asked for, or else the first one that is open. */
  inDetail?: Pick<StepView, "summary" | "bring" | "trap" | "reports"> & { step: StepId; rule?: Text };
}

const dueOf = (deadline?: Deadline): Due => ({
  due: deadline?.day,
  overdue: deadline?.isOverdue || undefined,
});

export const getRoadmap = defineAction({
  id: "roadmap.get",
  label: { de: "Fahrplan ansehen", en: "Look at the roadmap" },
  summary: {
    de: "Den Fahrplan nach der Übergabe an den Notar mit Schritten, Fristen und Zuständigkeit anzeigen",
    en: "Show the roadmap after the hand-off to the notary, with steps, deadlines and whose turn it is",
  },
  input: z.strictObject({
    step: z
      .enum(stepIds)
      .optional()
      .describe("To explain in full; otherwise the next. deposit has the amounts"),
  }),
  form: async () => [{ ...pickStep(), optional: true }],
  writes: false,
  async run(context, input): Promise<Overview> {
    const { steps, otherDuties } = await outline(context, await loadSituation(context));
    const chosen = steps.find(({ id, status }) => (input.step ? id === input.step : status === "open"));
    return {
      url: context.url("/roadmap"),
      steps: steps.map(({ id, status, turn, deadline, mark, passedByStaff, registration }) => ({
        step: id,
        status,
        turn: status === "open" ? turn?.who : undefined,
        ...dueOf(deadline),
        unconfirmed: (mark?.byAgent && !passedByStaff && !registration?.handedIn) || undefined,
        form: registration && { room: registration.room, status: registration.status },
      })),
      otherDuties: otherDuties.map(({ title, deadline }) => ({ title, ...dueOf(deadline) })),
      inDetail: chosen && {
        step: chosen.id,
        summary: chosen.summary,
        bring: chosen.bring,
        trap: chosen.trap,
        rule: chosen.deadline?.rule,
        reports: chosen.reports,
      },
    };
  },
  report: ({ url, steps, otherDuties, inDetail }) => ({
    title: roadmapTitle,
    rows: [
      ...steps.map((one) => ({
        label: titleOf(one.step),
        detail: one.unconfirmed
          ? unconfirmed
          : one.form?.status === "ready_to_hand_in"
            ? readyToHandIn
            : one.turn,
        value: one.status !== "done" && one.due ? dueInWords(one) : statuses[one.status],
      })),
      ...otherDuties.filter(({ due }) => due).map((duty) => ({ label: duty.title, value: dueInWords(duty) })),
      ...(inDetail?.reports.flatMap(rowsUnder) ?? []),
    ],
    remarks: inDetail ? explain(inDetail) : [],
    links: [roadmapLink(url)],
  }),
});

export function roadmapLink(url: string): NonNullable<Report["links"]>[number] {
  return { label: { de: "Fahrplan öffnen", en: "Open the roadmap" }, url };
}

const statuses = {
  done: { de: "Erledigt", en: "Done" },
  open: { de: "Offen", en: "Open" },
  later: { de: "Später", en: "Later" },
};
const readyToHandIn = { de: "Bereit zur Abgabe", en: "Ready to hand in" };
const unconfirmed = { de: "Noch nicht persönlich bestätigt", en: "Not yet confirmed in person" };

export function dueInWords({ due = "", overdue }: Due): Text {
  const day = formatDay(due);
  return overdue
    ? { de: `War am ${day} fällig`, en: `Was due on ${day}` }
    : { de: `Bis ${day}`, en: `By ${day}` };
}

function rowsUnder({ title, rows = [] }: Report): NonNullable<Report["rows"]> {
  return rows.length > 0 ? [{ label: title, value: verbatim(""), total: true }, ...rows] : [];
}

function explain({ step, summary, bring, trap, rule, reports }: NonNullable<Overview["inDetail"]>): Text[] {
  const title = titleOf(step);
  return [
    sentences({ de: `${title.de}:`, en: `${title.en}:` }, summary, rule),
    {
      de: `Sie brauchen: ${bring.map(({ de }) => de).join("; ")}.`,
      en: `You need: ${bring.map(({ en }) => en).join("; ")}.`,
    },
    trap,
    ...reports.flatMap(({ remarks }) => remarks ?? []),
  ];
}
