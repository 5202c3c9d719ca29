import { eachLocale, field, holdBack, moveCase, plainForm, type Text } from "@prokura/core";
import { withdrawLetters } from "@prokura/services";
import { setAside } from "../../delivery";
import { endReviews } from "../reviews";
import type { Situation } from "../situation";
import { tellFounder } from "../tell-founder";
import { addressee } from "./send-on";
import type { Offer, Step } from "./step";

interface Ending {
  state: "returned" | "withdrawn" | "declined";
  label: Text;
  asks: Text;
  headline: Text;
  news: Text;
}

const editable = {
  de: "Ihre Angaben lassen sich wieder ändern und neu abschließen.",
  en: "You can change your answers and submit them again.",
};

export const sendBack: Step = (situation) =>
  situation.current.state === "open" && !situation.whyFinal
    ? handBack(situation, {
        state: "returned",
        label: { de: "Mit einer Frage zurückgeben", en: "Send back with a question" },
        asks: { de: "Frage an den Gründer", en: "Question for the founder" },
        headline: { de: "Eine Frage", en: "A question" },
        news: { de: "Wir haben eine Frage zu Ihren Angaben.", en: "We have a question about your answers." },
      })
    : undefined;

export const withdraw: Step = (situation) =>
  handBack(situation, {
    state: "withdrawn",
    label: { de: "Auf Wunsch des Gründers zurückziehen", en: "Withdraw at the founder's request" },
    asks: { de: "Vermerk für den Gründer", en: "Note for the founder" },
    headline: { de: "Zurückgezogen", en: "Withdrawn" },
    news: { de: "Ihr Fall ist zurückgezogen.", en: "Your case has been withdrawn." },
  });

export const decline: Step = (situation) =>
  handBack(situation, {
    state: "declined",
    label: { de: "Ablehnen", en: "Decline" },
    asks: { de: "Begründung für den Gründer", en: "Reason, for the founder" },
    headline: { de: "Abgelehnt", en: "Declined" },
    news: {
      de: "Wir können Ihren Fall nicht weiter bearbeiten.",
      en: "We cannot take your case any further.",
    },
  });

function handBack(situation: Situation, { state, label, asks, headline, news }: Ending): Offer | undefined {
  const { current, desk, stored, stands, whyFinal } = situation;
  if (current.turn === null) return undefined;
  const holder = addressee(situation)?.name;
  const sentences = [
    whyFinal ?? {
      de: "Der Gründer kann die Angaben wieder ändern.",
      en: "The founder can change the answers again.",
    },
    ...(holder ? [{ de: `${holder} erfährt davon nichts.`, en: `${holder} is not told.` }] : []),
  ];
  return {
    label,
    consequence: inOne(sentences),
    form: plainForm({ message: field.text({ label: asks, maxLength: 2000 }) }),
    async run(context, { staffId, values }) {
      const text = values.message as string | undefined;
      await holdBack(context, current.submissionId);
      await withdrawLetters(context, { caseId: current.id });
      if (stands && !whyFinal) await setAside(context, stored);
      await moveCase(context, desk, current, {
        state,
        message: text ?? null,
        event: { kind: state, staffId, detail: { text } },
      });
      await endReviews(context, current.id);
      if (!staffId) return;
      // What staff wrote may name people, and so stays behind the login.
      await tellFounder(context, situation, {
        about: state,
        headline,
        text: inOne(whyFinal ? [news] : [news, editable]),
        page: whyFinal || !stored.room.flow ? desk.page : stored.room.id,
      });
    },
  };
}

function inOne(sentences: Text[]): Text {
  return eachLocale((locale) => sentences.map((sentence) => sentence[locale]).join(" "));
}
