import { type Day, formatDay, listOf, type OpenPoint, type Text } from "@prokura/core";
import type { Issued } from "../invoices/payments/claim";
import { statusWords } from "../invoices/words";
import { present } from "../paper/layout/voice";
import { isUnderWay, type Sending } from "../sending/sendings";
import type { Demand, History } from "./demand";

/** Why there is nothing to remind of. */
export function notOverdue({ id, status, dueOn }: Issued): OpenPoint {
  const path = `invoices/${id}`;
  if (status === "open" && dueOn) {
    const message = {
      de: `Die Rechnung ist noch nicht überfällig: Der Kunde hat bis zum ${formatDay(dueOn)} Zeit.`,
      en: `The invoice is not overdue yet: the client has until ${formatDay(dueOn)}.`,
    };
    return { code: "notOverdue", path, message };
  }
  const { de, en } = statusWords[status];
  const message = {
    de: `Darauf ist nichts offen (${de.toLowerCase()}), also gibt es nichts anzumahnen.`,
    en: `Nothing is open on it (${en.toLowerCase()}), so there is nothing to remind of.`,
  };
  return { code: "nothingOpen", path, message };
}

function baseRateNeeded(halfYears: Day[]): OpenPoint {
  const days = listOf(halfYears.map(formatDay));
  const message = {
    de: `Für die Zinsen fehlt der Basiszinssatz ab ${days.de}. Die Bundesbank gibt ihn bekannt: Tragen Sie ihn in den Rechnungseinstellungen ein, oder mahnen Sie unter „Ändern“ ohne Zinsen.`,
    en: `The interest needs the base rate from ${days.en}. The Bundesbank announces it: enter it in the invoice settings, or choose no interest under “Change”.`,
  };
  return { code: "baseRate", path: "invoices/settings", message };
}

export function obstaclesTo(
  { unknownRates, payBy, day }: Demand,
  { invoice, sendings }: History,
): OpenPoint[] {
  return present([
    sendings.some((one) => one.kind === "reminder" && isUnderWay(one)) && {
      code: "underWay",
      path: `invoices/${invoice.id}`,
      message: {
        de: "Die vorige Mahnung wartet noch auf den Versand. Erst danach steht fest, welche Stufe folgt.",
        en: "The previous reminder is still waiting to be sent. Only then is it certain which stage follows.",
      },
    },
    unknownRates.length > 0 && baseRateNeeded(unknownRates),
    payBy <= day && {
      code: "payBy",
      path: "",
      message: {
        de: `Die Frist (${formatDay(payBy)}) muss in der Zukunft liegen. Setzen Sie unter „Ändern“ eine neue.`,
        en: `The deadline (${formatDay(payBy)}) must lie ahead. Set a new one under “Change”.`,
      },
    },
  ]);
}

function uncounted({ label, status }: Sending): Text {
  return {
    de: `${label.de}: ${status.de}. Sie zählt deshalb nicht. Hat der Kunde sie doch erhalten, halten Sie das auf ihrem Beleg fest.`,
    en: `${label.en}: ${status.en}. So it does not count. If the client did get it, record that on its receipt.`,
  };
}

export function cautionsOn(
  { day, wantsInterest, inDefault, periods }: Demand,
  { invoice, sendings }: History,
): Text[] {
  const reminders = sendings.filter(({ kind }) => kind === "reminder");
  const [latest, lastSent] = [reminders.at(-1), reminders.findLast(({ sentOn }) => sentOn)];
  const running = lastSent?.payBy && lastSent.payBy >= day && formatDay(lastSent.payBy);
  return present([
    !lastSent &&
      !sendings.some(({ kind, sentOn }) => kind === "invoice" && sentOn) && {
        de: "Prokura hat diese Rechnung nicht versandt. Mahnen Sie nur, wenn der Kunde sie auf anderem Weg erhalten hat.",
        en: "Prokura has not sent this invoice. Remind the client only if they got it some other way.",
      },
    latest && !latest.sentOn && !isUnderWay(latest) && uncounted(latest),
    running && {
      de: `Die Frist aus dem vorigen Schreiben läuft noch bis zum ${running}.`,
      en: `The deadline in the previous letter still runs until ${running}.`,
    },
    lastSent?.stage === 3 && {
      de: "Die letzte Mahnung ist schon versandt. Als Nächstes kommt meist der gerichtliche Mahnbescheid.",
      en: "The final notice has been sent already. What usually follows is a court order for payment (Mahnbescheid).",
    },
    wantsInterest &&
      !inDefault && {
        de: "Der Kunde ist noch nicht im Verzug (§ 286 BGB), daher verlangt dieses Schreiben weder Zinsen noch eine Pauschale.",
        en: "The client is not in default yet (§ 286 BGB), so this letter claims neither interest nor a fee.",
      },
    periods.length > 0 &&
      invoice.paper.buyer.country !== "DE" && {
        de: "Die Zinsen folgen deutschem Recht. Prüfen Sie, ob es für den Vertrag mit diesem Kunden gilt.",
        en: "The interest follows German law. Check that it governs your contract with this client.",
      },
  ]);
}
