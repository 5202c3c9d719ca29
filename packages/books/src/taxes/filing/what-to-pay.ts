import { type Cents, type Day, formatDay, type Report, type Text, verbatim } from "@prokura/core";
import { formatMoney } from "../../paper/money";
import type { Balance } from "./allot";

export interface Due {
  balance: Balance;
  /** Kz 83 of the return that this one corrects. */
  corrected?: Cents;
  dueOn: Day;
  reference?: string;
}

const statuses: Record<Balance["status"], [paying: Text, refunded?: Text]> = {
  nil: [{ de: "Nichts zu zahlen", en: "Nothing to pay" }],
  open: [
    { de: "Zahlung offen", en: "Payment open" },
    { de: "Erstattung offen", en: "Refund open" },
  ],
  partlyPaid: [
    { de: "Teilweise bezahlt", en: "Partly paid" },
    { de: "Teilweise erstattet", en: "Partly refunded" },
  ],
  paid: [
    { de: "Bezahlt", en: "Paid" },
    { de: "Erstattet", en: "Refunded" },
  ],
  overpaid: [
    { de: "Zu viel bezahlt", en: "Overpaid" },
    { de: "Zu viel erstattet", en: "Too much refunded" },
  ],
};

export function balanceWords({ status, payable, open }: Balance): Text {
  const [paying, refunded = paying] = statuses[status];
  return (status === "overpaid" ? open > 0 : payable < 0) ? refunded : paying;
}

const remarks = {
  account: {
    de: "Die IBAN Ihres Finanzamts kennt Prokura nicht; sie steht auf jedem seiner Schreiben. Haben Sie ihm ein SEPA-Lastschriftmandat erteilt, überweisen Sie nichts: Es bucht selbst ab.",
    en: "Prokura does not know your tax office's IBAN; it is on each of its letters. If you have given it a SEPA direct debit mandate, transfer nothing: it collects the amount itself.",
  },
  late: {
    de: "Die Frist ist abgelaufen. Zahlen Sie sofort mit der Abgabe, sonst entstehen Säumniszuschläge (§ 240 AO).",
    en: "The deadline has passed. Pay as soon as you hand it in, or surcharges for late payment arise (§ 240 AO).",
  },
  refund: {
    de: "Das Finanzamt erstattet auf das Konto, das es von Ihnen kennt, sobald es zugestimmt hat (§ 168 AO). Es kann den Betrag auch mit anderen Steuern verrechnen.",
    en: "The tax office refunds it to the account that it has for you, once it has agreed (§ 168 AO). It may also set it off against other taxes.",
  },
  unseen: {
    de: "Zur früheren Anmeldung ist hier nicht die ganze Zahlung gebucht. Ist sie erledigt, zählt nur der Unterschied.",
    en: "Not all of the earlier return's payment is booked here. If it is settled, only the difference counts.",
  },
};

export function whatToPay({ balance, corrected, dueOn, reference }: Due, today: Day): Report {
  const { payable, paid, open } = balance;
  const money = (label: Text, amount: Cents, total?: boolean) => ({
    label,
    value: verbatim(formatMoney(amount)),
    total,
  });
  const rows: NonNullable<Report["rows"]> = [];
  if (corrected !== undefined || paid !== 0)
    rows.push(money({ de: "Laut Voranmeldung", en: "As in the return" }, payable));
  if (corrected !== undefined)
    rows.push(
      money(
        {
          de: "Davon Unterschied zur früheren Anmeldung",
          en: "Of that, the difference to the earlier return",
        },
        payable - corrected,
      ),
    );
  if (paid !== 0)
    rows.push(
      money(
        paid > 0 ? { de: "Gezahlt", en: "Paid so far" } : { de: "Erstattet", en: "Refunded so far" },
        Math.abs(paid),
      ),
    );
  rows.push(
    money(
      open < 0 ? { de: "Sie erhalten", en: "You get back" } : { de: "Zu zahlen", en: "To pay" },
      Math.abs(open),
      true,
    ),
  );
  if (open > 0) rows.push({ label: { de: "Fällig am", en: "Due on" }, value: verbatim(formatDay(dueOn)) });
  if (open > 0 && reference)
    rows.push({ label: { de: "Verwendungszweck", en: "Reference" }, value: verbatim(reference) });
  return {
    title: { de: "Zahlung", en: "Payment" },
    rows,
    remarks: [
      open !== 0 && corrected !== undefined && paid !== corrected && remarks.unseen,
      open > 0 && today > dueOn && remarks.late,
      open > 0 && remarks.account,
      open < 0 && remarks.refund,
    ].filter((remark) => remark !== false),
  };
}
