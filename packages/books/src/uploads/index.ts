export { dismissUploads, listUploads, type ShownUpload } from "./list";
export { uploadsTopic } from "./queue";
export { type Drop, receiveUpload } from "./receive";
