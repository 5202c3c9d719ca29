import { logoLimits } from "@prokura/services/pdf";
import type { ReactNode } from "react";
import { LogoControls } from "./logo-controls";
import { logoUrl } from "./logo-url";

interface Props {
  companyId: string;
  /** `logoFileId` of the invoice settings. */
  fileId?: string | null;
  mayWrite: boolean;
}

/** A server component. It saves by itself, so it belongs beside the settings' form and not in it. */
export function LogoField({ companyId, fileId, mayWrite }: Props): ReactNode {
  return (
    <LogoControls
      api={`/api/companies/${companyId}/logo`}
      src={logoUrl(companyId, fileId)}
      limits={logoLimits}
      mayWrite={mayWrite}
    />
  );
}
