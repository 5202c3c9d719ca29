import type { ReactNode } from "react";
import { personAt, titled, uuidOrNotFound } from "@/server/page";
import { VendorPane } from "@/vendors/vendor-pane";
import { RoomPage } from "@/workspace/room-page";

interface Props {
  params: Promise<{ companyId: string; vendorId: string }>;
  searchParams: Promise<Record<string, unknown>>;
}

const title = { de: "Lieferant", en: "Vendor" };
export const generateMetadata = titled(title);

export default async function VendorPage({ params, searchParams }: Props): Promise<ReactNode> {
  const [{ companyId, vendorId }, query] = await Promise.all([params, searchParams]);
  return (
    <RoomPage companyId={companyId} room="bills" title={title} openId={uuidOrNotFound(vendorId)} isWide>
      <VendorPane person={await personAt(companyId)} vendorId={vendorId} isEditing={query.view === "edit"} />
    </RoomPage>
  );
}
