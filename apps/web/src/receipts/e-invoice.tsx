import type { ReadDocument } from "@prokura/books";
import { layoutOfEInvoice, type Stated } from "@prokura/books";
import { type Localized, localize } from "@prokura/core";
import type { ReactNode } from "react";
import { currentLocale, translator } from "@/server/locale";

export async function EInvoice({ reading }: { reading: ReadDocument }): Promise<ReactNode> {
  const [t, locale] = await Promise.all([translator(), currentLocale()]);
  const { title, parties, facts, lines, moreLines, sums, payment, notes } = localize(
    layoutOfEInvoice(reading),
    locale,
  );
  return (
    <div className="@container space-y-5 whitespace-pre-line border border-line p-4 text-sm sm:p-6">
      <div>
        <h3 className="heading">{title}</h3>
        <p className="text-muted">{reading.format}</p>
      </div>
      <dl className="grid gap-4 @sm:grid-cols-2">
        {parties.map(({ label, value }) => (
          <div key={label}>
            <dt className="text-muted">{label}</dt>
            <dd className="first-line:font-semibold">{value}</dd>
          </div>
        ))}
      </dl>
      <Facts facts={facts} />
      {lines.length > 0 && (
        <table className="w-full text-left">
          <thead>
            <tr className="border-edge border-b text-muted">
              <th scope="col" className="py-1 font-normal">
                {t({ de: "Position", en: "Item" })}
              </th>
              <th scope="col" className="py-1 text-right font-normal">
                {t({ de: "Netto", en: "Net" })}
              </th>
            </tr>
          </thead>
          <tbody>
            {lines.map(({ description, detail, net }, index) => (
              <tr key={index} className="border-line border-b align-top">
                <td className="py-2">
                  {description}
                  <span className="block text-muted">{detail}</span>
                </td>
                <td className="whitespace-nowrap py-2 pl-4 text-right">{net}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {moreLines > 0 && (
        <p className="text-muted">
          {t({
            de: `Weitere Positionen, nur im Original: ${moreLines}`,
            en: `Further items, in the original only: ${moreLines}`,
          })}
        </p>
      )}
      <dl className="ml-auto @sm:w-4/5">
        {sums.map(({ label, detail, value, isTotal }, index) => (
          <div
            key={index}
            className={`flex justify-between gap-4 py-1 ${isTotal ? "border-edge border-t font-semibold" : ""}`}
          >
            <dt>
              {label}
              {detail && <span className="block text-muted">{detail}</span>}
            </dt>
            <dd className="whitespace-nowrap">{value}</dd>
          </div>
        ))}
      </dl>
      <Facts facts={payment} />
      {notes.map((note, index) => (
        <p key={index} className="text-muted">
          {note}
        </p>
      ))}
    </div>
  );
}

function Facts({ facts }: { facts: Localized<Stated>[] }): ReactNode {
  if (facts.length === 0) return null;
  return (
    <dl>
      {facts.map(({ label, value }, index) => (
        <div key={index} className="grid grid-cols-[2fr_3fr] gap-4 py-0.5">
          <dt className="text-muted">{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
