import {
  type Context,
  type deeds,
  findCase,
  findFiling,
  isClosed,
  isUnsent,
  moveCase,
  type Proof,
  recordFiling,
  recordTaxNumber,
  type Submission,
  unrecordFiling,
  updateFiling,
} from "@prokura/core";
import type { Case, Filing } from "@prokura/db";
import { isBuiltOn, setAside, stillStands } from "../delivery";
import type { Offer } from "../desk/steps/step";
import { recordNotArrived, sendAgain } from "../elster/steps";
import type { Signed, Stored } from "../stored-submission";

/** All that decides what the founder can do on a filing's receipt. */
export interface FilingSituation extends Stored {
  submission: Extract<Submission, { goesTo: string }>;
  filing: Filing;
  /** Its answers have not been reopened since. */
  stands: boolean;
  isBuiltOn: boolean;
  staffCase?: Case;
}

export async function filingSituation(
  context: Context,
  stored: Stored,
): Promise<FilingSituation | undefined> {
  const { row, submission } = stored;
  if (!submission.goesTo) return undefined;
  const filing = await findFiling(context, row.id);
  const staffCase = row.handedOver ? await findCase(context, row) : undefined;
  const standing = {
    stands: await stillStands(context, stored),
    isBuiltOn: await isBuiltOn(context, stored),
  };
  return filing && { ...stored, submission, filing, staffCase, ...standing };
}

type FilingOffer = Omit<Offer, "run"> & {
  run(context: Context, values: Record<string, unknown>): Promise<void>;
};
export type FilingStep = (situation: FilingSituation) => FilingOffer | undefined;

function recording({ submission, row }: FilingSituation): Pick<FilingOffer, "form" | "run"> {
  return {
    form: submission.proofForm,
    run: (context, values) => recordFiling(context, row.id, { ...values, recordedBy: "self" } as Proof),
  };
}

const record: FilingStep = (situation) => {
  const { filing } = situation;
  if (filing.way === "desk" || !(isUnsent(filing) || filing.state === "uncertain")) return undefined;
  const condition =
    filing.state === "uncertain"
      ? {
          de: "Tragen Sie das erst ein, wenn das Finanzamt Ihnen den Eingang bestätigt und das Transferticket genannt hat.",
          en: "Record this only once the tax office has confirmed receipt and told you the Transferticket.",
        }
      : {
          de: "Tragen Sie das erst ein, wenn das Amt die Angaben hat.",
          en: "Record this only once the office has the answers.",
        };
  const then = situation.room.flow
    ? {
        de: "Danach lassen sich die Angaben hier nicht mehr ändern.",
        en: "After that the answers can no longer be changed here.",
      }
    : {
        de: "Danach braucht jede Änderung eine Berichtigung.",
        en: "After that, any change needs a correction.",
      };
  return {
    label: { de: "Abgabe festhalten", en: "Record it as handed in" },
    consequence: {
      de: `${condition.de} ${then.de}`,
      en: `${condition.en} ${then.en}`,
    },
    ...recording(situation),
  };
};

const correct: FilingStep = (situation) => {
  if (situation.filing.recordedBy !== "self") return undefined;
  return {
    label: { de: "Eintrag berichtigen", en: "Correct the record" },
    consequence: {
      de: "Das ändert nur, was hier festgehalten ist. Der Verlauf zeigt beide Fassungen.",
      en: "This changes only what is recorded here. The history shows both versions.",
    },
    ...recording(situation),
  };
};

const takeBack: FilingStep = ({ filing, isBuiltOn }) => {
  if (filing.recordedBy !== "self" || filing.taxNumber || isBuiltOn) return undefined;
  return {
    label: { de: "Eintrag zurücknehmen", en: "Take the record back" },
    consequence: {
      de: "Nur, wenn Sie doch noch nichts abgegeben haben. Was das Amt schon hat, holt das nicht zurück.",
      en: "Only if you have not handed it in after all. This recalls nothing that the office already has.",
    },
    async run(context) {
      await unrecordFiling(context, filing.submissionId);
      // What went out through ELSTER may have arrived, which a person has to settle before it goes again.
      if (filing.attempts > 0)
        await updateFiling(context, filing.submissionId, { state: "uncertain", cause: "takenBack" });
    },
  };
};

const reopen: FilingStep = (situation) => {
  const {
    filing,
    staffCase,
    submission: { desk },
  } = situation;
  if (!isUnsent(filing)) return undefined;
  const caution =
    filing.way === "desk"
      ? {
          de: " Fragen Sie vorher unser Team: Es gibt sie vielleicht gerade ab.",
          en: " Ask our team first: they may be filing it right now.",
        }
      : { de: "", en: "" };
  return {
    label: situation.room.flow
      ? { de: "Angaben wieder öffnen", en: "Reopen the answers" }
      : { de: "Diese Fassung zurückziehen", en: "Withdraw this version" },
    consequence: {
      de: `Solange nichts abgegeben ist, können Sie die Angaben ändern und neu abschließen. Diese Fassung und ihre Dateien gelten dann nicht mehr.${caution.de}`,
      en: `Until it is handed in, you can change the answers and finish them again. This version and its files then no longer stand.${caution.en}`,
    },
    async run(context) {
      await setAside(context, situation);
      if (!desk || !staffCase || isClosed(staffCase)) return;
      await moveCase(context, desk, staffCase, {
        state: "returned",
        message: null,
        event: { kind: "reopened" },
      });
    },
  };
};

const setTaxNumber: FilingStep = (situation) => {
  const { filing, submission, row } = situation;
  if (filing.state !== "filed" || !submission.taxNumberForm) return undefined;
  return {
    label: filing.taxNumber
      ? { de: "Steuernummer berichtigen", en: "Correct the Steuernummer" }
      : { de: "Steuernummer speichern", en: "Save the Steuernummer" },
    consequence: {
      de: "Sie steht im Schreiben des Finanzamts und wird in die Einstellungen des Unternehmens übernommen.",
      en: "It is in the tax office's letter, and goes into the company's settings.",
    },
    form: submission.taxNumberForm((row.snapshot as Signed).data),
    async run(context, values) {
      await recordTaxNumber(context, filing, values.taxNumber as string);
      await completeCase(context, situation, values);
    },
  };
};

/** The letter comes to the founder, and with it staff have nothing left to wait for. */
async function completeCase(
  context: Context,
  { staffCase, submission: { desk } }: FilingSituation,
  values: Record<string, unknown>,
): Promise<void> {
  const milestone = desk?.milestones.at(-1)?.id;
  if (!desk || !milestone || (staffCase?.state !== "open" && staffCase?.state !== "completed")) return;
  await moveCase(context, desk, staffCase, {
    state: "completed",
    milestone,
    passed: { ...staffCase.passed, [milestone]: values },
    message: null,
    event: { kind: "advanced", detail: { milestone } },
  });
}

const removeTaxNumber: FilingStep = ({ filing }) => {
  if (!filing.taxNumber || filing.way === "desk") return undefined;
  return {
    label: { de: "Steuernummer entfernen", en: "Remove the Steuernummer" },
    consequence: {
      de: "Sie wird auch aus den Einstellungen entfernt, wenn dort dieselbe steht.",
      en: "It is also removed from the settings, if they hold the same one.",
    },
    run: (context) => recordTaxNumber(context, filing, null),
  };
};

/** In the order of the page. Each is named after the entry that it leaves in the company's history. */
const steps = {
  "filing.record": record,
  "filing.not_arrived": recordNotArrived,
  "filing.send_again": sendAgain,
  "filing.set_tax_number": setTaxNumber,
  "filing.remove_tax_number": removeTaxNumber,
  "filing.correct": correct,
  "filing.take_back": takeBack,
  "filing.reopen": reopen,
} satisfies Partial<Record<keyof typeof deeds, FilingStep>>;

export type FilingStepId = keyof typeof steps;
export const filingStepIds = Object.keys(steps) as FilingStepId[];

export function filingOffer(situation: FilingSituation, id: FilingStepId): FilingOffer | undefined {
  return situation.stands ? steps[id](situation) : undefined;
}
