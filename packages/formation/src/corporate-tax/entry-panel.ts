import type { Panel } from "@prokura/core";
import { loadKnown } from "../registrations/known";
import type { CorporateTax } from "./sections";

/** The court may enter the company while the draft still says that it has not. An answer is never overwritten. */
export const entryPanel: Panel<CorporateTax> = {
  at: "founding",
  async report(context, { answers: { founding }, record }) {
    if (record?.stage !== "draft" || !founding.register || founding.register === "entered") return undefined;
    const { registerNumber } = await loadKnown(context, "corporate_tax");
    if (!registerNumber) return undefined;
    return {
      title: {
        de: `Die Gesellschaft ist inzwischen eingetragen: ${registerNumber}`,
        en: `The company has since been entered: ${registerNumber}`,
      },
      buttons: [
        {
          label: { de: "In den Fragebogen übernehmen", en: "Take this into the questionnaire" },
          command: { answers: { "founding.register": "entered" } },
        },
      ],
    };
  },
};
