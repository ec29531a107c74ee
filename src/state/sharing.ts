export { seal as fileTextOf } from "../transfer/envelope.ts";
export { linkPath, type SharedItem, sharedItemIn } from "../transfer/shared-item.ts";
