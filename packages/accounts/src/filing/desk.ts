import {
  type Desk,
  findFiling,
  findSubmission,
  isUnsent,
  type Proof,
  recordFiling,
  refuseAsNotFound,
  unrecordFiling,
} from "@prokura/core";

/** For what staff hand in themselves: passing the first milestone records the filing, and none sends anything. */
export function filingDesk(desk: Omit<Desk, "whyFinal">): Desk {
  return {
    ...desk,

    async onProgress(context, before, moved) {
      const { submissionId, state } = (await findFiling(context, moved.submissionId)) ?? refuseAsNotFound();
      const filed = moved.passed[desk.milestones[0]?.id ?? ""] as Partial<Proof> | undefined;
      if (filed?.handedInOn && filed.proof && state !== "filed") {
        const { handedInOn, proof } = filed;
        await recordFiling(context, submissionId, { handedInOn, proof, recordedBy: "desk" });
      }
      if (!filed && state === "filed") await unrecordFiling(context, submissionId);
      await desk.onProgress?.(context, before, moved);
    },

    async whyFinal(context, about) {
      const latest = await findSubmission(context, about, "submitted");
      const filing = latest && (await findFiling(context, latest.id));
      if (!filing || isUnsent(filing)) return undefined;
      return {
        de: "Die Angaben sind abgegeben. Ändern lassen sie sich nur noch beim Amt.",
        en: "The answers have been handed in. Only the office can change them now.",
      };
    },
  };
}
