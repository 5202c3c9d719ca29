import type { InvoiceImportPreview, SourceChange } from "@prokura/books";
import type { Localized } from "@prokura/core";
import { useParams } from "next/navigation";
import type { Reply } from "@/ui/post";
import { usePostAndRefresh } from "@/ui/use-post-and-refresh";

export type Preview = Localized<InvoiceImportPreview>;

export const previewTitleId = "import-preview";

export function useImportApi(): string {
  return `/api/companies/${useParams<{ companyId: string }>().companyId}/invoice-import`;
}

export function useChange(): (change: SourceChange) => Promise<Reply<object>> {
  const [send, api] = [usePostAndRefresh(), useImportApi()];
  return (change) => send(api, change);
}
