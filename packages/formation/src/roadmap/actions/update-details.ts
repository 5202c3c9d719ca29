import { defineAction, restoreRows } from "@prokura/core";
import { roadmapDetails } from "@prokura/db";
import { loadFounding } from "../columns";
import { detailsForm, loadDetails } from "../details";
import { runningDeadlines, runningReport } from "./outcome";

export const updateDetails = defineAction({
  id: "roadmap.update_details",
  label: { de: "Angaben für die Fristen ändern", en: "Update what the deadlines depend on" },
  summary: {
    de: "Den Beginn der Geschäftstätigkeit oder das Bundesland für die Fristen des Fahrplans angeben",
    en: "Set the start of business or the Land, from which the roadmap's deadlines are worked out",
  },
  input: detailsForm.input,
  async form(context) {
    const { recordId } = await loadFounding(context);
    return detailsForm.view(await loadDetails(context, recordId));
  },
  writes: true,
  risk: "low",
  confirmation: "execute",
  revert: restoreRows,
  async run(context, given) {
    const { recordId } = await loadFounding(context);
    const before = await loadDetails(context, recordId);
    const after = detailsForm.read(given, before);
    const details = { businessStartsOn: after.businessStartsOn ?? null, land: after.land ?? null };
    if (detailsForm.compare(before, after).length > 0) {
      await context.tx
        .insert(roadmapDetails)
        .values({ companyId: context.actor.companyId, recordId, ...details })
        .onConflictDoUpdate({ target: roadmapDetails.recordId, set: details });
    }
    return { ...details, ...(await runningDeadlines(context)) };
  },
  report: (running) => runningReport({ de: "Laufende Fristen", en: "Running deadlines" }, running),
});
