import type { ReactNode } from "react";

/** A few labelled values side by side. */
export function Facts({ facts }: { facts: { label: string; value?: string }[] }): ReactNode {
  return (
    <dl className="my-6 flex flex-wrap gap-x-10 gap-y-3">
      {facts.map(({ label, value }) => (
        <div key={label}>
          <dt className="hint">{label}</dt>
          <dd className="font-medium">{value}</dd>
        </div>
      ))}
    </dl>
  );
}
