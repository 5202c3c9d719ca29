import { dismissDelivery } from "@prokura/signoff/desk";
import { staffRoute } from "@/server/staff";

export const POST = staffRoute<{ deliveryId: string }>(({ platform, staff, params }) =>
  dismissDelivery(platform, staff, params.deliveryId),
);
