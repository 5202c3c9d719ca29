import {
  type Kz,
  kennzahlFacts,
  kennzahlItemsPath,
  payableLabel,
  roundingWords,
  type VatLine,
  type VatReturn,
} from "@prokura/books";
import { formatMoney } from "@prokura/books/paper";
import { formatEuros, type Text } from "@prokura/core";
import Link from "next/link";
import type { ReactNode } from "react";
import { translator } from "@/server/locale";
import { Section } from "../section";

const groups = {
  sales: { de: "Ihre Umsätze", en: "Your sales" },
  purchases: { de: "Einkäufe, die Sie selbst versteuern", en: "Purchases that you tax yourself" },
  deductions: { de: "Was Sie abziehen", en: "What you deduct" },
};

const figure = "whitespace-nowrap px-2 py-2.5 text-right align-top";

interface Props {
  home: string;
  of: VatReturn;
}

/** The last column adds up to Kz 83. */
export async function Kennzahlen({ home, of }: Props): Promise<ReactNode> {
  const t = await translator();
  const { lines, kennzahlen, payable, rounding } = of.figures;
  const special = kennzahlen[39];
  const row = (kz: Kz, path: string, tax: number, base?: VatLine): ReactNode => (
    <tr key={kz} className="relative border-line border-b hover:bg-card">
      <th scope="row" className="px-2 py-2.5 text-left font-normal">
        <Link href={home + path} prefetch={false} className="link after:absolute after:inset-0">
          {t(kennzahlFacts[kz].label)}
        </Link>
        <span className="hint block">
          Kz {kz}
          {base && base.exact !== base.amount && ` · ${t(inBooks(base))}`}
        </span>
      </th>
      <td className={figure}>{base && formatEuros(base.amount)}</td>
      <td className={figure}>{tax !== 0 && formatMoney(tax)}</td>
    </tr>
  );
  const rowsOf = (group: string): ReactNode[] => [
    ...lines
      .filter(({ kz }) => kennzahlFacts[kz].group === group)
      .map((line) =>
        row(
          line.kz,
          kennzahlItemsPath(of, line.kz),
          line.tax,
          kennzahlFacts[line.kz].kind === "base" ? line : undefined,
        ),
      ),
    ...(special && group === "deductions" ? [row("39", "/taxes/settings", -special)] : []),
  ];
  const filled = Object.entries(groups)
    .map(([group, title]) => ({ title, rows: rowsOf(group) }))
    .filter(({ rows }) => rows.length > 0);
  if (filled.length === 0 && of.exemption) return null;

  return (
    <Section title={{ de: "So setzt sie sich zusammen", en: "What it is made of" }}>
      {filled.length === 0 ? (
        <p className="text-muted">{t(nil)}</p>
      ) : (
        <table className="w-full [overflow-wrap:normal] hyphens-auto">
          <thead>
            <tr className="hint">
              <td />
              {[columns.base, columns.tax].map((label) => (
                <th key={label.en} scope="col" className="px-2 text-right font-normal">
                  {t(label)}
                </th>
              ))}
            </tr>
          </thead>
          {filled.map(({ title, rows }, at) => (
            <tbody key={title.en}>
              <tr className="border-line border-b">
                <th
                  scope="rowgroup"
                  colSpan={3}
                  className={`px-2 pb-2 text-left font-semibold ${at > 0 ? "pt-6" : ""}`}
                >
                  {t(title)}
                </th>
              </tr>
              {rows}
            </tbody>
          ))}
          <tfoot>
            <tr className="border-ink border-t-2 font-semibold">
              <th scope="row" colSpan={2} className="px-2 py-2.5 text-left font-semibold">
                {t(payableLabel(of))}
                <span className="hint block font-normal">Kz 83</span>
              </th>
              <td className={figure}>{formatMoney(payable)}</td>
            </tr>
          </tfoot>
        </table>
      )}
      {filled.length > 0 && <p className="hint mt-3 px-2">{t(legend)}</p>}
      {rounding !== 0 && <p className="hint mt-2 px-2">{t(roundingWords(rounding))}</p>}
    </Section>
  );
}

const columns = { base: { de: "Netto", en: "Net" }, tax: { de: "Steuer", en: "Tax" } };

const legend = {
  de: "Kz steht für Kennzahl, die Nummer des Feldes im amtlichen Formular. Vorsteuer ist die Umsatzsteuer auf Ihre Einkäufe.",
  en: "Kz is the number of the field on the official form. Input tax is the VAT on what you bought.",
};

const nil = {
  de: "In diesem Zeitraum ist nichts mit Umsatzsteuer gebucht. Auch eine Voranmeldung über 0 € muss abgegeben werden.",
  en: "Nothing with VAT is booked in this period. Even a return of 0 € has to be filed.",
};

function inBooks({ exact }: VatLine): Text {
  return { de: `genau ${formatMoney(exact)}`, en: `exactly ${formatMoney(exact)}` };
}
