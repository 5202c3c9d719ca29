"use client";

import type { Localized, Report } from "@prokura/core";
import type { ReactNode } from "react";
import { ReportCard } from "@/ui/report";
import { useAction } from "./use-action";

/** A report outside any form, so its buttons can only be actions. */
export function PaneReport({ report, seen }: { report: Localized<Report>; seen: number }): ReactNode {
  const run = useAction();
  return (
    <ReportCard
      report={report}
      run={async (command) => ("action" in command ? run(command.action, command.input, seen) : undefined)}
    />
  );
}
