import type { ReactNode } from "react";

interface Props {
  title: string;
  /** Stands above the title, as a way back does. */
  lead?: ReactNode;
  children: ReactNode;
}

export function AdminPage({ title, lead, children }: Props): ReactNode {
  return (
    <main id="main" className="mx-auto max-w-7xl px-4 pt-8 pb-24 sm:px-6">
      {lead}
      <h1 className="title">{title}</h1>
      {children}
    </main>
  );
}
