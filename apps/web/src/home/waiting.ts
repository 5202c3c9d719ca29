import { counted } from "@prokura/books";
import { type Text, verbatim } from "@prokura/core";
import type { CardView, Inbox } from "@prokura/signoff";
import type { ShownLine } from "./lines";

/** What the inbox holds for this person in this company. */
export function waitingLines({ cards, previews }: Inbox, companyId: string): ShownLine[] {
  const own = cards.filter(
    (card) => card.companyId === companyId && card.status === "pending" && card.mayApprove,
  );
  function lineFor(gate: CardView["gate"], one: Text, many: Text): ShownLine[] {
    const waiting = own.filter((card) => card.gate === gate);
    const detail = waiting.length === 1 ? waiting[0]?.title : undefined;
    return waiting.length > 0 ? [{ words: counted(waiting.length, one, many), detail, href: "/inbox" }] : [];
  }
  return [
    ...lineFor(
      "review",
      { de: "Eine Anfrage wartet auf Ihre Freigabe", en: "One request is waiting for your review" },
      { de: "Anfragen warten auf Ihre Freigabe", en: "requests are waiting for your review" },
    ),
    ...lineFor(
      "confirm",
      { de: "Eine Karte wartet auf Ihre Bestätigung", en: "One card is waiting for your confirmation" },
      { de: "Karten warten auf Ihre Bestätigung", en: "cards are waiting for your confirmation" },
    ),
    ...previews
      .filter((preview) => preview.companyId === companyId)
      .map(({ id, title, recipient, isSeveral }) => ({
        words: { de: `Bereit zum Absenden: ${title.de}`, en: `Ready to submit: ${title.en}` },
        detail: recipient ? verbatim(recipient) : undefined,
        path: isSeveral ? "/send" : `/submissions/${id}`,
      })),
  ];
}
