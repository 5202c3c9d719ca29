import type { HomeDeadline, HomeLine } from "@prokura/books";
import { type Context, flowsBegun, isEntitled, latestFiling, type Status, type Text } from "@prokura/core";
import { roadmap, viewRoadmap } from "@prokura/formation";
import { roomsOpenTo } from "@/server/workspace";

const unfinished: Partial<Record<Status, Text>> = {
  data_collection: { de: "Angaben fehlen noch", en: "answers are still missing" },
  ready_to_submit: { de: "ausgefüllt, aber nicht abgeschlossen", en: "filled in, but not finished" },
  ready_to_hand_in: { de: "noch nicht abgegeben", en: "not handed in yet" },
};

/** What is left of founding the business, as far as this person may see it. */
export async function foundingLines(
  context: Context,
): Promise<{ tasks: HomeLine[]; deadlines: HomeDeadline[] }> {
  const tasks = await registrations(context);
  if (!isEntitled(roadmap, context)) return { tasks, deadlines: [] };
  const { steps, otherDuties } = await viewRoadmap(context, { sendsMail: false });
  const path = "/roadmap";
  const next = steps.find(({ status, turn }) => status === "open" && turn?.isOwn);
  if (next) {
    const { de, en } = next.title;
    tasks.push({
      words: { de: `Nächster Schritt im Fahrplan: ${de}`, en: `Next on the roadmap: ${en}` },
      path,
    });
  }
  const deadlines = [...steps.filter(({ status }) => status !== "done"), ...otherDuties].flatMap(
    ({ title, deadline }) => {
      if (!deadline?.day) return [];
      const detail = deadline.isOverdue
        ? { de: "Die gesetzliche Frist ist verstrichen", en: "The legal deadline has passed" }
        : { de: "Gesetzliche Frist", en: "Legal deadline" };
      return [{ day: deadline.day, words: title, detail, path, isUrgent: deadline.isOverdue }];
    },
  );
  return { tasks, deadlines };
}

async function registrations(context: Context): Promise<HomeLine[]> {
  const lines: HomeLine[] = [];
  for (const { id, title, flow } of roomsOpenTo(context)) {
    if (!flow || !flowsBegun(context.company).includes(flow.declaration.id)) continue;
    const { status } = await flow.state(context);
    const standing = unfinished[status];
    const filing =
      status === "ready_to_hand_in" ? await latestFiling(context, flow.declaration.id) : undefined;
    if (!standing || filing?.way === "desk") continue;
    lines.push({
      words: { de: `${title.de}: ${standing.de}`, en: `${title.en}: ${standing.en}` },
      path: filing ? `/submissions/${filing.submissionId}` : `/${id}`,
    });
  }
  return lines;
}
