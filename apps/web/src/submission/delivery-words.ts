import type { Text } from "@prokura/core";
import type { Receipt } from "@prokura/signoff";

export interface DeliveryWords {
  title: Text;
  text: Text;
  tone: "good" | "warn" | "bad" | "waiting";
}

/** Says only what happened. That a mail server took a message is all we can know of it. */
export function deliveryWords(
  delivery: Receipt["delivery"],
  { name, email }: { name: string; email: string },
  at: (instant: Date) => string,
): DeliveryWords {
  if (!delivery) {
    return {
      tone: "good",
      title: { de: "An unser Service-Team übergeben", en: "Handed to our service team" },
      text: {
        de: `Prokura hat nichts an ${name} gesendet. Das Team prüft die Unterlagen und gibt sie selbst weiter.`,
        en: `Prokura has sent nothing to ${name}. The team checks the documents and passes them on.`,
      },
    };
  }
  const { state, cause } = delivery;
  const when = at(delivery.updatedAt);
  switch (state) {
    case "sent":
      return {
        tone: "good",
        title: { de: `An ${name} gesendet`, en: `Sent to ${name}` },
        text: {
          de: `Der Mailserver hat die Nachricht an ${email} angenommen (${when}). Ob sie gelesen wurde, erfahren wir nicht.`,
          en: `The mail server accepted the message to ${email} (${when}). We cannot tell whether it has been read.`,
        },
      };
    case "queued":
    case "sending":
      return {
        tone: "waiting",
        title: { de: "Abgeschlossen, wartet auf den Versand", en: "Submitted, waiting to be sent" },
        text: cause
          ? {
              de: `Der Mailserver nimmt die Nachricht gerade nicht an (${cause}). Wir versuchen es weiter.`,
              en: `The mail server is not taking the message right now (${cause}). We will keep trying.`,
            }
          : {
              de: `Die Nachricht an ${email} geht gleich hinaus. Diese Seite aktualisiert sich von selbst.`,
              en: `The message to ${email} is about to go out. This page updates by itself.`,
            },
      };
    case "not_sent":
      return {
        tone: "warn",
        title: { de: "Abgeschlossen. Es wurde nichts gesendet", en: "Submitted. Nothing was sent" },
        text: cause
          ? {
              de: `Die Nachricht wurde zurückgehalten, daher hat ${email} nichts erhalten.`,
              en: `The message was held back, so ${email} has received nothing.`,
            }
          : {
              de: `In dieser Installation war kein Mailversand eingerichtet, daher hat ${email} nichts erhalten.`,
              en: `No mail server was set up in this installation, so ${email} has received nothing.`,
            },
      };
    case "failed":
      return {
        tone: "bad",
        title: { de: "Abgeschlossen, aber nicht gesendet", en: "Submitted, but not sent" },
        text: {
          de: `Der Mailserver hat die Nachricht an ${email} nicht angenommen (${cause}). Prüfen Sie, ob die Adresse stimmt.`,
          en: `The mail server did not take the message to ${email} (${cause}). Check that the address is right.`,
        },
      };
    case "uncertain":
      return {
        tone: "warn",
        title: {
          de: "Abgeschlossen. Ob es ankam, ist unklar",
          en: "Submitted. It may or may not have arrived",
        },
        text: {
          de: `Die Verbindung brach beim Senden an ${email} ab. Fragen Sie dort nach, bevor Sie noch einmal senden.`,
          en: `The connection broke while sending to ${email}. Ask them before you send it again.`,
        },
      };
  }
}
