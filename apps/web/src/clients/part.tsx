import Link from "next/link";
import type { ReactNode } from "react";

interface Props {
  title: string;
  link?: { href: string; label: string };
  children: ReactNode;
}

export function Part({ title, link, children }: Props): ReactNode {
  return (
    <section aria-label={title}>
      <div className="mb-2 flex items-baseline justify-between gap-4">
        <h3 className="heading">{title}</h3>
        {link && (
          <Link href={link.href} prefetch={false} className="link">
            {link.label}
          </Link>
        )}
      </div>
      {children}
    </section>
  );
}
