export { receiptsRoom } from "./room";
