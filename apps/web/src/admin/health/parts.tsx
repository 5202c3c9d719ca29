import type { Verdict } from "@prokura/agent";
import type { Text } from "@prokura/core";
import Link from "next/link";
import type { ReactNode } from "react";
import { AdminPage } from "@/admin/admin-page";
import { verdictWords } from "./verdict-words";
import { wording } from "./wording";

export const healthPath = "/admin/health";
export const tracesPath = `${healthPath}/traces`;
export const sharedPath = `${healthPath}/shared`;

export function withQuery(path: string, query: Record<string, string | number | undefined>): string {
  const given = Object.entries(query).flatMap(([name, value]) => (value ? [[name, String(value)]] : []));
  return given.length > 0 ? `${path}?${new URLSearchParams(given)}` : path;
}

/** Never prefetched: opening a shared conversation is recorded as a look. */
export function To({ href, children }: { href: string; children: ReactNode }): ReactNode {
  return (
    <Link href={href} prefetch={false} className="link">
      {children}
    </Link>
  );
}

interface TabsProps {
  label: string;
  tabs: { href: string; words: string; isCurrent?: boolean }[];
}

export function Tabs({ label, tabs }: TabsProps): ReactNode {
  return (
    <nav aria-label={label} className="-mx-2.5 flex flex-wrap">
      {tabs.map(({ href, words, isCurrent }) => (
        <Link
          key={words}
          href={href}
          prefetch={false}
          aria-current={isCurrent ? "page" : undefined}
          className="nav-item rounded-base aria-[current=page]:bg-card"
        >
          {words}
        </Link>
      ))}
    </nav>
  );
}

export const views = {
  [healthPath]: { de: "Zustand des Agenten", en: "Agent health" },
  [tracesPath]: { de: "Traces", en: "Traces" },
  [sharedPath]: { de: "Geteilte Chats", en: "Shared chats" },
} satisfies Record<string, Text>;

export async function HealthPage({
  path,
  children,
}: {
  path: keyof typeof views;
  children: ReactNode;
}): Promise<ReactNode> {
  const { t } = await wording();
  const tabs = Object.entries(views).map(([href, words]) => ({
    href,
    words: t(words),
    isCurrent: href === path,
  }));
  return (
    <AdminPage
      title={t(views[path])}
      lead={
        <div className="-mt-4 mb-4 px-2.5">
          <Tabs label="Agent" tabs={tabs} />
        </div>
      }
    >
      {children}
    </AdminPage>
  );
}

export async function Section({
  title,
  hint,
  children,
}: {
  title: Text;
  hint?: Text;
  children: ReactNode;
}): Promise<ReactNode> {
  const { t } = await wording();
  return (
    <section className="mt-12">
      <h2 className="heading">{t(title)}</h2>
      {hint && <p className="hint mt-1 max-w-3xl">{t(hint)}</p>}
      <div className="mt-4">{children}</div>
    </section>
  );
}

export async function Empty({ words }: { words: Text }): Promise<ReactNode> {
  return <p className="card max-w-3xl text-muted">{(await wording()).t(words)}</p>;
}

export async function VerdictMark({ verdict }: { verdict: Verdict }): Promise<ReactNode> {
  const { short, tone } = verdictWords[verdict];
  return (
    <>
      <span aria-hidden="true" className={`mr-2 inline-block size-2 rounded-full bg-current ${tone}`} />
      {(await wording()).t(short)}
    </>
  );
}

export async function ActionName({ id, href }: { id: string; href?: string }): Promise<ReactNode> {
  const { t, label } = await wording();
  const words = label(id) ?? t({ de: "Nicht im Katalog", en: "Not in the catalog" });
  return (
    <>
      {href ? <To href={href}>{words}</To> : words}
      <span className="hint block">{id}</span>
    </>
  );
}

interface PagerProps {
  path: string;
  query: { before?: string };
  older?: string;
}

export async function Pager({ path, query, older }: PagerProps): Promise<ReactNode> {
  const { t } = await wording();
  return (
    <p className="mt-6 flex gap-6 empty:hidden">
      {query.before && (
        <To href={withQuery(path, { ...query, before: undefined })}>
          {t({ de: "Zu den neuesten", en: "Back to the latest" })}
        </To>
      )}
      {older && (
        <To href={withQuery(path, { ...query, before: older })}>{t({ de: "Ältere", en: "Older" })}</To>
      )}
    </p>
  );
}
