import type { ReactNode } from "react";

interface Props {
  title: string;
  subtitle: string;
  /** The links to its files. */
  children: ReactNode;
}

export function ReportHeading({ title, subtitle, children }: Props): ReactNode {
  return (
    <div className="mt-6 flex flex-wrap items-start justify-between gap-x-4 gap-y-2">
      <h2 className="title">
        {title} <span className="block font-normal font-sans text-base text-muted">{subtitle}</span>
      </h2>
      <div className="flex flex-wrap gap-2">{children}</div>
    </div>
  );
}
