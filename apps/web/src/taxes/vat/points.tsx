import type { ReturnPoint } from "@prokura/books";
import type { Text } from "@prokura/core";
import type { ReactNode } from "react";
import { Lines } from "@/home/lines";
import { Section } from "../section";

interface Props {
  companyId: string;
  title: Text;
  points: ReturnPoint[];
}

/** A task list: each row leads to where it is dealt with. */
export function Points({ companyId, title, points }: Props): ReactNode {
  if (points.length === 0) return null;
  const lines = points.map(({ title, message, path }) => ({ words: title, detail: message, path }));
  return (
    <Section title={title}>
      <Lines companyId={companyId} lines={lines} none={title} />
    </Section>
  );
}
