import type { Localized, Text } from "@prokura/core";
import type { Receipt } from "@prokura/signoff";
import { type DeliveryWords, deliveryWords } from "../delivery-words";

const waiting = { de: "Wartet auf den Versand", en: "Waiting to be sent" };

const titles: Record<string, Text> = {
  queued: waiting,
  sending: waiting,
  not_sent: { de: "Es wurde nichts gesendet", en: "Nothing was sent" },
  failed: { de: "Nicht gesendet", en: "Not sent" },
  uncertain: { de: "Ob die E-Mail ankam, ist unklar", en: "It may or may not have arrived" },
};

export function standingWords(
  { delivery, recipient = { name: "", email: "" }, mail, sender }: Localized<Receipt>,
  at: (instant: Date) => string,
): DeliveryWords {
  if (delivery?.byHandAt && delivery.state !== "sent") {
    const when = at(delivery.byHandAt);
    return {
      tone: "good",
      title: { de: "Selbst versandt", en: "Sent by hand" },
      text: {
        de: `Das wurde hier so festgehalten (${when}). Prokura sendet es nicht mehr.`,
        en: `That is what was recorded here (${when}). Prokura will not send it.`,
      },
    };
  }
  const words = deliveryWords(delivery, recipient, at);
  const byChoice = {
    de: `${sender.name} hat gewählt, das ohne Prokura zu versenden.`,
    en: `${sender.name} chose to send this without Prokura.`,
  };
  return {
    tone: words.tone,
    title: titles[delivery?.state ?? ""] ?? words.title,
    text: mail?.isByHand ? byChoice : words.text,
  };
}
