import type { Text } from "@prokura/core";
import type { Preview } from "@prokura/signoff";

const staffWords = {
  check: {
    de: "Zuerst prüft unser Service-Team die Unterlagen und gibt sie dann weiter. Es sieht, was auf dieser Seite steht, nicht aber Ihre Chats oder Bücher.",
    en: "Our service team checks the documents first and then passes them on. It sees what is on this page, but not your chats or books.",
  },
  follow: {
    de: "Unser Service-Team begleitet den Fall. Es sieht, was auf dieser Seite steht, nicht aber Ihre Chats oder Bücher.",
    en: "Our service team follows the case. It sees what is on this page, but not your chats or books.",
  },
};

/** The way that a submission will take, and who will see it. */
export function routeWords({
  sendsMail,
  staff,
  sender,
}: Pick<Preview, "sendsMail" | "staff" | "sender">): Text[] {
  if (staff === "check") return [staffWords.check];
  const way = sendsMail
    ? {
        de: `Per E-Mail. Antworten gehen an ${sender.email}.`,
        en: `By email. Replies go to ${sender.email}.`,
      }
    : {
        de: "Diese Installation versendet keine E-Mails. Sie bekommen alles auf der nächsten Seite und geben es selbst weiter.",
        en: "This installation sends no email. You get everything on the next page and pass it on yourself.",
      };
  return staff ? [way, staffWords.follow] : [way];
}
