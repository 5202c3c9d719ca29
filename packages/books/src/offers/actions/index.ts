import { convertOffer } from "./convert";
import { createOffer } from "./create";
import { deleteOffer } from "./delete";
import { getOffer } from "./get";
import { listOffers } from "./list";
import { updateOffer } from "./update";

export const offerActions = [listOffers, getOffer, createOffer, updateOffer, convertOffer, deleteOffer];
