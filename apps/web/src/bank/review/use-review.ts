import { purposeIn, undivided, vatsFor } from "@prokura/books/categories";
import type { Text } from "@prokura/core";
import { useState } from "react";
import { useText } from "@/ui/locale";
import type { Problems } from "@/ui/post";
import type { Picked } from "../category-picker";
import { canConfirm, canShare, hasRest, isChecked, type ReviewRow } from "../row";
import { ruleFrom } from "../rule-from";
import type { Vat } from "../types";
import { categorising, confirming, matching } from "./changes";
import type { Command } from "./keys";
import { type Saves, useSaves } from "./use-saves";

export interface Asking {
  for: "pick" | "split" | "share" | "noReceipt" | "always" | "help";
  row: ReviewRow;
  /** The letter that began a search. */
  begun?: string;
}

export interface Review extends Saves {
  /** A new object each time that its row is to take the focus. */
  cursor: { id?: string; takesFocus?: boolean };
  asking?: Asking;
  /** What the last key did, or why it did nothing. */
  news?: string;
  problems?: Problems;
  /** The row that was given a category last, while nothing else has been done since. */
  corrected?: ReviewRow;
  say(news: Text): void;
  follow(id: string): void;
  moveTo(row: ReviewRow | undefined): void;
  /** Closes the dialog and goes to the next row that is not checked. */
  moveOn(row: ReviewRow): void;
  pick(row: ReviewRow, picked: Picked): void;
  close(): void;
  perform(command: Command, begun?: string): void;
}

const words = {
  allPaid: {
    de: "Der ganze Betrag ist schon einer Rechnung zugeordnet.",
    en: "Its whole amount is matched to an invoice or a bill already.",
  },
  noVat: {
    de: "Dafür braucht der Umsatz genau eine Kategorie, die Umsatzsteuer kennt.",
    en: "For that it needs just one category, and one that can bear VAT.",
  },
  noShare: {
    de: "Dafür braucht der Umsatz genau eine Kategorie, und zwar eine Ausgabe.",
    en: "For that it needs just one category, and that an expense.",
  },
  noOffer: { de: "Dazu ist keine Zuordnung vorgeschlagen.", en: "No match is suggested for it." },
  noGap: { de: "Dazu fehlt kein Beleg.", en: "It lacks no receipt." },
  noRule: {
    de: "Eine Regel braucht eine Gegenpartei und genau eine Kategorie.",
    en: "A rule needs a party and just one category.",
  },
  noneBooked: { de: "Es wartet kein gebuchter Umsatz.", en: "No booked transaction is waiting." },
  noStep: { de: "Hier gibt es nichts zurückzunehmen.", en: "There is nothing to undo here." },
};

/** One whose correction has failed still shows the category that was meant to go. */
export const isWaitingBooked = ({ status, failure }: Saves["rows"][number]): boolean =>
  status === "booked" && !failure;

/** What the keys and buttons of a review do. */
export function useReview(drawn: ReviewRow[], drawnAt: number, isSmallBusiness: boolean): Review {
  const t = useText();
  const saves = useSaves(drawn, drawnAt);
  const { rows, save } = saves;
  const [given, setCursor] = useState<Review["cursor"]>({
    id: rows.find((row) => !isChecked(row))?.id,
    takesFocus: true,
  });
  const [asking, setAsking] = useState<Asking>();
  const [last, setLast] = useState<{ news?: Text; correctedId?: string; problems?: Problems }>({});
  const at = Math.max(
    rows.findIndex(({ id }) => id === given.id),
    0,
  );
  const row = rows[at];
  const corrected = rows.find(({ id, failure }) => id === last.correctedId && !failure);

  const say = (news: Text): void => setLast({ news });
  const moveTo = (to: ReviewRow | undefined): void => setCursor({ id: (to ?? row)?.id, takesFocus: true });

  function moveOn(from: ReviewRow): void {
    const place = rows.findIndex(({ id }) => id === from.id);
    setAsking(undefined);
    setLast({});
    moveTo([...rows.slice(place + 1), ...rows.slice(0, place)].find((one) => !isChecked(one)));
  }

  function pick(chosen: ReviewRow, picked: Picked): void {
    void save(categorising(chosen, picked, isSmallBusiness));
    moveOn(chosen);
    setLast({ correctedId: chosen.id });
  }

  function perform(command: Command, begun?: string): void {
    if (!row) return;
    const ifRest = (work: () => void): void => (hasRest(row) ? work() : say(words.allPaid));
    const ask = (what: Asking["for"], about = row): void => setAsking({ for: what, row: about, begun });
    const withVat = (vat: Vat): void => {
      const [part, another] = undivided(row.parts);
      if (!part || another || vatsFor(part.category).length === 1) say(words.noVat);
      else pick(row, { ...purposeIn(part), vat });
    };
    const commands: Record<Command, () => void> = {
      down: () => moveTo(rows[at + 1]),
      up: () => moveTo(rows[at - 1]),
      confirm() {
        if (!canConfirm(row) && !isChecked(row)) return commands.pick();
        if (canConfirm(row)) void save(confirming([row]));
        moveOn(row);
      },
      pick: () => ifRest(() => ask("pick")),
      vat19: () => withVat("vat19"),
      vat7: () => withVat("vat7"),
      noVat: () => withVat("none"),
      private: () => ifRest(() => (row.caution ? commands.pick() : pick(row, { category: "private" }))),
      match() {
        if (!row.offer) return say(words.noOffer);
        void save(matching(row, row.offer));
        if (row.offer.isReceipt) moveTo(row);
        else moveOn(row);
      },
      split: () => ifRest(() => ask("split")),
      share: () => (canShare(row) ? ask("share") : say(words.noShare)),
      noReceipt: () => (row.lacksReceipt ? ask("noReceipt") : say(words.noGap)),
      always: () => (ruleFrom(corrected ?? row) ? ask("always", corrected) : say(words.noRule)),
      // As a click, it waits for the saves.
      open: () => document.getElementById(row.id)?.querySelector("a")?.click(),
      undo() {
        const undone = saves.undo();
        say(
          undone
            ? { de: "Der letzte Schritt wird zurückgenommen.", en: "Undoing the last step." }
            : words.noStep,
        );
        moveTo(undone?.rows[0]);
        void undone?.saved.then(({ problems }) =>
          setLast((now) =>
            problems
              ? { problems: undone.rows.length === 0 ? problems : undefined }
              : { ...now, news: { de: "Zurückgenommen.", en: "Undone." } },
          ),
        );
      },
      confirmBooked() {
        const booked = rows.filter(isWaitingBooked);
        if (booked.length === 0) return say(words.noneBooked);
        void save(confirming(booked));
        setLast({});
        moveTo(rows.find((one) => !isChecked(one) && !booked.includes(one)));
      },
      help: () => ask("help"),
    };
    commands[command]();
  }

  return {
    ...saves,
    cursor: row?.id === given.id ? given : { id: row?.id },
    asking,
    news: last.news && t(last.news),
    problems: last.problems,
    corrected,
    follow: (id) => setCursor((now) => (now.id === id ? now : { id })),
    moveTo,
    say,
    moveOn,
    pick,
    close() {
      setAsking(undefined);
      moveTo(row);
    },
    perform,
  };
}
