import { eachLocale, type Milestone, moveCase, type Text } from "@prokura/core";
import type { Situation } from "../situation";
import { tellFounder } from "../tell-founder";
import { addressee, sendOn } from "./send-on";
import type { Offer, Step } from "./step";

export const advance: Step = (situation) => {
  const { current, desk } = situation;
  const milestone = desk.milestones.find(({ id }) => !(id in current.passed));
  if (current.state !== "open" || !milestone) return undefined;
  return {
    ...wordsFor(situation, milestone),
    form: milestone.form,
    async run(context, { staffId, values }) {
      const { id, label } = milestone;
      const passed = { ...current.passed, [id]: values };
      desk.check?.(passed);
      const moved = await moveCase(context, desk, current, {
        state: milestone.next ? "open" : "completed",
        milestone: id,
        passed,
        message: null,
        event: { kind: "advanced", staffId, detail: { milestone: id } },
      });
      await desk.onProgress?.(context, current.passed, moved);
      if (isOvertaken(situation, milestone)) return;
      if (milestone.sends) await sendOn(context, situation, current.recipient);
      await tellFounder(context, situation, {
        about: id,
        headline: label,
        text: milestone.news(moved),
        page: desk.page,
      });
    },
  };
};

/** The founder has recorded a later step, so the recipient has the submission and nobody needs telling. */
function isOvertaken({ whyFinal }: Situation, { sends }: Milestone): boolean {
  return sends === true && whyFinal !== undefined;
}

function wordsFor(situation: Situation, milestone: Milestone): Pick<Offer, "label" | "consequence"> {
  const { label, sends } = milestone;
  const record = { de: `Festhalten: ${label.de}`, en: `Record: ${label.en}` };
  if (isOvertaken(situation, milestone)) {
    const consequence = {
      de: "Der Gründer hat schon einen späteren Schritt festgehalten. Es wird nichts gesendet.",
      en: "The founder has recorded a later step already. Nothing is sent.",
    };
    return { label: record, consequence };
  }
  const { sendsMail, current, delivery } = situation;
  const { name, email } = current.recipient;
  const isToSend = sends && addressee(situation)?.email !== email;
  const news = sendsMail
    ? {
        de: "Der Gründer erhält dazu eine E-Mail, höchstens einmal.",
        en: "The founder gets an email about it, once at most.",
      }
    : {
        de: "Ohne Mailserver sieht der Gründer das nur in Prokura.",
        en: "With no mail server, the founder sees this in Prokura only.",
      };
  const then = (first: Text): Text => eachLocale((locale) => `${first[locale]} ${news[locale]}`);
  if (isToSend && sendsMail) {
    return {
      label: { de: `An ${name} senden`, en: `Send to ${name}` },
      consequence: then({
        de: `Die Unterlagen gehen per E-Mail an ${email}. Das lässt sich nicht zurückholen.`,
        en: `The documents go to ${email} by email, which cannot be recalled.`,
      }),
    };
  }
  const byHand = {
    de: `Laden Sie zuerst das Paket herunter und schicken Sie es selbst an ${email}.`,
    en: `First download the package and send it to ${email} yourself.`,
  };
  const byFounder = {
    de: `Prokura hat nichts gesendet: Der Gründer gibt das Paket selbst an ${name}. Halten Sie das erst fest, wenn er es getan hat.`,
    en: `Prokura has sent nothing: the founder hands the package to ${name}. Record this only once they have.`,
  };
  const isFounders = sends && delivery?.state === "not_sent";
  return { label: record, consequence: isToSend ? then(byHand) : isFounders ? then(byFounder) : news };
}
