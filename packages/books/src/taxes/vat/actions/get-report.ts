import { type Context, type Day, defineAction, type Report, type Text } from "@prokura/core";
import type { VatTerms } from "@prokura/db";
import { periodKey } from "../../../periods/period";
import { shownMoney } from "../../../terms/shown";
import { findReturnPeriod } from "../find";
import { type Kz, kennzahlFacts, kzOrder } from "../kennzahlen";
import type { ReturnPoint } from "../points/point";
import {
  correctionWords,
  dueWords,
  exemptionWords,
  payableLabel,
  paymentWords,
  returnPath,
  returnStanding,
  returnTitle,
  roundingWords,
} from "../words";
import { type VatReturn, workOutReturn } from "../work-out";
import { optionalPeriod, periodForm, periodFromSentence } from "./period";

interface ShownPoint {
  code: string;
  title: Text;
  message: Text;
  url: string;
}

/** In euros. */
interface ShownReturn extends Pick<VatReturn, "status" | "sections"> {
  period: string;
  title: Text;
  standing: Text;
  method: VatTerms["method"];
  dueOn?: Day;
  due?: Text;
  kennzahlen: { kz: Kz; label: Text; amount: number; tax?: number }[];
  outputTax: number;
  inputTax: number;
  payable: number;
  payableAs: Text;
  payment?: Text;
  changes?: { kz: Kz; submitted: number; now: number; difference: number }[];
  issues: ShownPoint[];
  warnings: ShownPoint[];
  notes: Text[];
  url: string;
}

export const getReport = defineAction({
  id: "vat.get_report",
  label: { de: "Voranmeldung berechnen", en: "Work out a VAT return" },
  summary: {
    de: "Die Umsatzsteuer-Voranmeldung eines Zeitraums berechnen und ansehen: Kennzahlen, Zahllast, was noch fehlt",
    en: "Work out and show the VAT return for one period: its figures, the amount due and what is missing",
  },
  instructions:
    "Without period: the one due next. A quarterly filer's month gives its quarter. Euros; payable is Kz 83, negative a refund. issues block Submit, warnings do not. changes: a new return is needed. The user sees the figures: do not repeat them all.",
  input: optionalPeriod,
  form: periodForm,
  fromSentence: periodFromSentence,
  writes: false,
  run: async (context, { period }) =>
    shown(context, await workOutReturn(context, await findReturnPeriod(context, period))),
  report,
});

function shown({ url }: Context, worked: VatReturn): ShownReturn {
  const { period, status, sections, figures, exemption, changes } = worked;
  const point = ({ code, title, message, path }: ReturnPoint): ShownPoint => ({
    code,
    title,
    message,
    url: url(path),
  });
  const taxOn = (kz: Kz): number | undefined =>
    (kennzahlFacts[kz].kind === "base" && (figures.lines.find((line) => line.kz === kz)?.tax ?? 0) / 100) ||
    undefined;
  return {
    period: periodKey(period),
    title: returnTitle(period),
    status,
    sections,
    standing: returnStanding(worked).words,
    method: worked.terms.method,
    ...(!exemption && { dueOn: worked.dueOn, due: dueWords(worked) }),
    kennzahlen: kzOrder.flatMap((kz) => {
      const amount = figures.kennzahlen[kz];
      if (amount === undefined || kz === "83") return [];
      return { kz, label: kennzahlFacts[kz].label, amount: amount / 100, tax: taxOn(kz) };
    }),
    outputTax: figures.outputTax / 100,
    inputTax: figures.inputTax / 100,
    payable: figures.payable / 100,
    payableAs: payableLabel(worked),
    payment: paymentWords(worked),
    ...(changes.length > 0 && {
      changes: changes.map(({ kz, submitted, now, difference }) => ({
        kz,
        submitted: submitted / 100,
        now: now / 100,
        difference: difference / 100,
      })),
    }),
    issues: worked.missing.filter(({ code }) => code !== "noReturnDue").map(point),
    warnings: worked.warnings.map(point),
    notes: [
      exemption && exemptionWords[exemption],
      changes.length > 0 && correctionWords(worked),
      figures.rounding !== 0 && roundingWords(figures.rounding),
    ].flatMap((note) => note || []),
    url: url(returnPath(period)),
  };
}

const euros = (amount: number): Text => shownMoney(amount, "EUR");

function report(result: ShownReturn): Report {
  const { period, title, url, status, standing, due, kennzahlen, payable, changes, notes } = result;
  const links = [...result.issues, ...result.warnings].map((point) => ({
    label: point.title,
    url: point.url,
    warning: point.message,
  }));
  if (!due && result.outputTax === 0 && payable === 0) return { title, url, links, remarks: notes };

  const detail = (kz: Kz): Text => {
    const change = changes?.find((one) => one.kz === kz);
    const before = change && euros(change.submitted).de;
    return before
      ? { de: `Kz ${kz}, zuvor ${before}`, en: `Kz ${kz}, before ${before}` }
      : { de: `Kz ${kz}`, en: `Kz ${kz}` };
  };
  const prepare = {
    label: { de: "Zur Vorschau", en: "Go to the preview" },
    command: { action: "vat.get_submission_link", input: { period } },
  };
  return {
    title,
    url,
    rows: [
      { label: { de: "Stand", en: "Status" }, detail: due, value: standing },
      ...kennzahlen.map(({ kz, label, amount }) => ({ label, detail: detail(kz), value: euros(amount) })),
      { label: result.payableAs, detail: detail("83"), value: euros(Math.abs(payable)), total: true },
      ...(result.payment ? [{ label: { de: "Zahlung", en: "Payment" }, value: result.payment }] : []),
    ],
    links,
    buttons: status === "ready_to_submit" ? [prepare] : undefined,
    remarks: notes,
  };
}
