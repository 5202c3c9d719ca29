import { field, holdBack, moveCase, plainForm, refuse } from "@prokura/core";
import type { Case } from "@prokura/db";
import { withdrawLetters } from "@prokura/services";
import { tellFounder } from "../tell-founder";
import { sendOn } from "./send-on";
import type { Step } from "./step";

const form = plainForm({
  name: field.text({ label: { de: "Name", en: "Name" } }),
  email: field.email({ label: { de: "E-Mail-Adresse", en: "Email address" } }),
});

export const redirect: Step = (situation) => {
  const { current, desk, stored, whyFinal, sendsMail } = situation;
  if (current.state !== "open" || whyFinal || stored.submission.goesTo) return undefined;
  const isOut =
    desk.milestones.some(({ id, sends }) => sends && id in current.passed) || !stored.row.heldForStaff;
  const { name: former } = current.recipient;
  return {
    label: { de: `${desk.recipient.de} wechseln`, en: `Change the ${desk.recipient.en.toLowerCase()}` },
    consequence: isOut
      ? {
          de: `${sendsMail ? "Die Unterlagen gehen sofort an die neue Adresse." : "Schicken Sie das Paket selbst an die neue Adresse."} Sagen Sie ${former} selbst ab, und stimmen Sie den Wechsel vorher mit dem Gründer ab.`,
          en: `${sendsMail ? "The documents go to the new address at once." : "Send the package to the new address yourself."} Tell ${former} yourself, and agree the change with the founder first.`,
        }
      : {
          de: "Noch wird nichts an die neue Adresse gesendet. Stimmen Sie den Wechsel vorher mit dem Gründer ab.",
          en: "Nothing is sent to the new address yet. Agree the change with the founder first.",
        },
    form,
    async run(context, { staffId, values }) {
      const recipient = values as Case["recipient"];
      if (recipient.email === current.recipient.email) {
        const message = { de: "Das ist die bisherige Adresse.", en: "That is the present address." };
        refuse("sameRecipient", message, { field: "email" });
      }
      const text = `${recipient.name}, ${recipient.email}`;
      await holdBack(context, current.submissionId);
      await withdrawLetters(context, { caseId: current.id });
      await moveCase(context, desk, current, {
        recipient,
        event: { kind: "redirected", staffId, detail: { text } },
      });
      if (isOut) await sendOn(context, situation, recipient);
      await tellFounder(context, situation, {
        about: `redirected ${current.version}`,
        headline: { de: `${desk.recipient.de} gewechselt`, en: `${desk.recipient.en} changed` },
        text: {
          de: `Zuständig ist jetzt ${text}, statt ${former}.`,
          en: `It is now ${text}, in place of ${former}.`,
        },
        page: desk.page,
      });
    },
  };
};
