import Link from "next/link";
import type { ReactNode } from "react";
import { recordTitleId } from "@/invoice/looks";

interface Props {
  back: { href: string; label: string };
  children: string;
}

export function AssetHeading({ back, children }: Props): ReactNode {
  return (
    <>
      <Link href={back.href} prefetch={false} className="link hint">
        <span aria-hidden="true">← </span>
        {back.label}
      </Link>
      <h2 id={recordTitleId} tabIndex={-1} className="title mt-3 break-words">
        {children}
      </h2>
    </>
  );
}
