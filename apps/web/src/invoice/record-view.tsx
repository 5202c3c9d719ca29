import type { Mark } from "@prokura/books";
import { layoutOf } from "@prokura/books/paper";
import { type Day, formatDay, localize, type Text } from "@prokura/core";
import Link from "next/link";
import type { ReactNode } from "react";
import type { Paper } from "@/editor/use-draft";
import { logoUrl } from "@/logo/logo-url";
import { currentLocale, translator } from "@/server/locale";
import { localPath } from "@/ui/post";
import { ActionButton } from "./action/action-button";
import type { Step } from "./action/use-call";
import { aboveSheet, besideSheet, quietAction, tones } from "./looks";
import { Sheet } from "./sheet";

export interface Fact {
  label: Text;
  value: Text;
  url?: string;
}

export interface Happening {
  day: Day;
  label: Text;
  url?: string;
  detail?: Text;
  amount?: string;
  control?: ReactNode;
}

interface Props {
  companyId: string;
  paper: Paper;
  standing: Mark;
  /** The one figure that matters now. */
  figure: { label: Text; amount: string };
  facts: Fact[];
  /** The primary one first, if there is one. Empty for someone who only reads. */
  steps: Step[];
  timeline: Happening[];
  /** Shown in place of the paper. */
  instead?: ReactNode;
  /** Links to its files. */
  children: ReactNode;
}

/** A document that is not being edited: where it stands, what can be done, and what has happened. */
export async function RecordView(props: Props): Promise<ReactNode> {
  const { companyId, paper, standing, figure, facts, timeline, children } = props;
  const [t, locale] = await Promise.all([translator(), currentLocale()]);
  const steps = localize(props.steps, locale);
  const buttons = (ranks: Step["rank"][]): ReactNode =>
    steps
      .filter(({ rank }) => ranks.includes(rank))
      .map(({ rank, ...step }) => (
        <ActionButton
          key={step.label}
          {...step}
          className={rank === "primary" ? "button-primary" : rank ? "button" : quietAction}
        />
      ));
  return (
    <div className={`mt-5 gap-y-8 ${besideSheet}`}>
      <div className="min-w-0">
        <div className="card">
          <p role="status" className={`font-semibold ${standing.tone ? tones[standing.tone] : ""}`}>
            {t(standing.words)}
          </p>
          <p className="mt-1 flex flex-wrap items-baseline gap-x-2">
            <span className="font-medium font-serif text-3xl">{figure.amount}</span>
            <span className="text-muted">{t(figure.label)}</span>
          </p>
          <dl className="mt-3 text-sm">
            {facts.map(({ label, value, url }, index) => (
              <div key={index} className="grid grid-cols-[2fr_3fr] gap-3 py-1">
                <dt className="text-muted">{t(label)}</dt>
                <dd>
                  <Linked url={url}>{t(value)}</Linked>
                </dd>
              </div>
            ))}
          </dl>
          <div className="mt-4 flex flex-wrap gap-2 empty:hidden">
            {buttons(["primary"])}
            {buttons(["usual"])}
          </div>
        </div>
        <div className="mt-2 flex flex-wrap gap-x-5">{buttons([undefined])}</div>
        <Timeline timeline={timeline} />
      </div>
      <section aria-label={t({ de: "Dokument", en: "Document" })} className="min-w-0">
        <div className={aboveSheet}>{children}</div>
        {props.instead ?? (
          <Sheet layout={layoutOf(paper)} logo={logoUrl(companyId, paper.seller.logoFileId)} />
        )}
      </section>
    </div>
  );
}

function Linked({ url, children }: { url?: string; children: ReactNode }): ReactNode {
  if (!url) return children;
  return (
    <Link href={localPath(url)} prefetch={false} className="link">
      {children}
    </Link>
  );
}

async function Timeline({ timeline }: Pick<Props, "timeline">): Promise<ReactNode> {
  const t = await translator();
  if (timeline.length === 0) return null;
  const title = t({ de: "Was bisher geschah", en: "What has happened" });
  return (
    <>
      <h3 className="mt-6 font-semibold">{title}</h3>
      <ol aria-label={title} className="mt-2 divide-y divide-line border-line border-y text-sm">
        {timeline
          .toSorted((one, other) => one.day.localeCompare(other.day))
          .map(({ day, label, url, detail, amount, control }, index) => (
            <li key={index} className="flex gap-3 py-2.5">
              <time dateTime={day} className="shrink-0 text-muted">
                {formatDay(day)}
              </time>
              <div className="min-w-0 flex-1">
                <Linked url={url}>{t(label)}</Linked>
                {detail && <p className="text-muted">{t(detail)}</p>}
                {control && <div>{control}</div>}
              </div>
              {amount && <span className="whitespace-nowrap">{amount}</span>}
            </li>
          ))}
      </ol>
    </>
  );
}

/** In the same tab, because only such a link waits for an editor's pending saves. */
export function FileLink({ href, children }: { href: string; children: ReactNode }): ReactNode {
  return (
    <a href={href} className={quietAction}>
      {children}
    </a>
  );
}
