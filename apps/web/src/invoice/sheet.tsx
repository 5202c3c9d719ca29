import type { Layout } from "@prokura/books/paper";
import type { ReactNode } from "react";
import { QrCode } from "@/ui/qr-code";

interface Props {
  layout: Layout;
  /** The address of the seller's logo. */
  logo?: string;
}

const quiet = "text-[#625c56]";
const smallPrint = `text-[0.75em] ${quiet}`;
const cells = {
  position: "w-0 whitespace-nowrap",
  description: "min-w-[7em] pl-[0.8em] [overflow-wrap:anywhere]",
  figure: "w-0 whitespace-pre pl-[0.8em] text-right",
};

/**
 * A document as its PDF sets it, on one long page. It scales with its width, but where the type would get too small
 * to read, the margins give way instead. Paper is white in the dark theme too.
 */
export function Sheet({ layout, logo }: Props): ReactNode {
  const { language, mark, title, subtitle, intro, notes, payment, giroCode, closing } = layout;
  return (
    <div className="@container">
      <div
        lang={language}
        className="flex min-h-[141cqw] flex-col whitespace-pre-line border border-line bg-white p-[4.5cqw] text-[#1c1917] text-[max(1.75cqw,0.625rem)]/[1.42] @xl:pr-[9.4cqw] @xl:pl-[11.9cqw]"
      >
        <p className="min-h-[1.5em] font-semibold">{mark}</p>
        <Letterhead layout={layout} logo={logo} />
        <p className="mt-[2.4em] font-semibold text-[1.52em]/tight">{title}</p>
        {subtitle && <p className={`mt-[0.2em] text-[1.19em] ${quiet}`}>{subtitle}</p>}
        <Paragraphs texts={intro} />
        <Lines layout={layout} />
        <Sums layout={layout} />
        <Paragraphs texts={notes} />
        <div className="flex items-start justify-between gap-[2em]">
          <div>
            <Paragraphs texts={payment} />
          </div>
          {giroCode && (
            <div className="mt-[1.6em] w-[7.3em] shrink-0">
              <QrCode text={giroCode.content} label={giroCode.caption} border={0} ecc="M" />
              <p aria-hidden="true" className={`mt-[0.8em] ${smallPrint}`}>
                {giroCode.caption}
              </p>
            </div>
          )}
        </div>
        <Paragraphs texts={closing ? [closing] : []} />
        <Footer layout={layout} />
      </div>
    </div>
  );
}

function Paragraphs({ texts }: { texts: string[] }): ReactNode {
  return texts.map((text, index) => (
    <p key={index} className="mt-[1em]">
      {text}
    </p>
  ));
}

function Letterhead({ layout: { name, sender, recipient, facts }, logo }: Props): ReactNode {
  return (
    <>
      <div className="flex min-h-[3.5em] justify-end @xl:min-h-[9em]">
        {logo ? (
          <img src={logo} alt={name} className="h-[5.9em] w-[16.2em] object-contain object-top-right" />
        ) : (
          <p className="text-right font-semibold text-[1.52em]/tight">{name}</p>
        )}
      </div>
      <div className="grid grid-cols-[1fr_auto] gap-[1.5em]">
        <div className="pt-[2em]">
          <p className={smallPrint}>{sender}</p>
          <p className="mt-[0.3em] min-h-[5.7em]">{recipient.join("\n")}</p>
        </div>
        <dl className="max-w-[50cqw] text-[0.9em] @xl:w-[33.5cqw]">
          {facts.map(({ label, value }) => (
            <div key={label} className="flex justify-between gap-[1em]">
              <dt className={`shrink-0 ${quiet}`}>{label}</dt>
              <dd className="text-right">{value}</dd>
            </div>
          ))}
        </dl>
      </div>
    </>
  );
}

function Lines({ layout: { columns, lines } }: Props): ReactNode {
  const look = (index: number): string => `py-[0.4em] align-top ${cells[columns[index]?.kind ?? "figure"]}`;
  return (
    <table className="mt-[1em] w-full text-left text-[0.95em] @max-md:text-[0.85em]">
      <thead>
        <tr className={`border-[#8a847d] border-b text-[0.9em] ${quiet}`}>
          {columns.map(({ title }, index) => (
            <th key={title} scope="col" className={`font-semibold ${look(index)}`}>
              {title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {lines.map((line, place) => (
          <tr key={place} className="border-[#dedad4] border-b">
            {line.map((text, index) => (
              <td key={index} className={look(index)}>
                {text}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Sums({ layout: { sums } }: Props): ReactNode {
  return (
    <dl className="mt-[0.5em] ml-auto w-4/5 text-[0.95em] @xl:w-[64%]">
      {sums.map(({ label, detail, value, isTotal }, index) => (
        <div
          key={index}
          className={`flex justify-between gap-[1em] ${isTotal ? "mt-[0.3em] border-[#8a847d] border-t py-[0.4em] font-semibold" : "py-[0.15em]"}`}
        >
          <dt>
            {label}
            {detail && <span className={`block font-normal text-[0.85em] ${quiet}`}>{detail}</span>}
          </dt>
          <dd className="whitespace-nowrap">{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function Footer({ layout }: Props): ReactNode {
  return (
    <div className={`mt-auto pt-[4em] ${smallPrint}`}>
      <div className="grid grid-cols-2 gap-x-[1.6em] gap-y-[0.6em] border-[#dedad4] border-t pt-[0.8em] @md:auto-cols-fr @md:grid-flow-col @md:grid-cols-none">
        {layout.footer.map((lines, index) => (
          <p key={index}>{lines.join("\n")}</p>
        ))}
      </div>
      <p>{layout.smallPrint}</p>
    </div>
  );
}
